//! Where everything goes in the window.

mod footer;
mod header;
mod menu;
mod pad;
mod page;
mod round;
mod sheet;
mod table;
mod theme;
mod timeline;

use snake_app::{Input, Point, Pointers, Rect, Surface, View};

use crate::paint::{Scene, Typesetter};
use sheet::{Anchor, Sheet};

/// The window size, in points, at which one unit of the layout is one point.
const NATURAL_SIZE: (f32, f32) = (640.0, 760.0);
/// A smaller window crowds the board before it shrinks the text any further.
const SMALLEST_ZOOM: f32 = 0.75;

/// With less than this below a round's figures, its menu may cover them.
const ROOM_FOR_A_CARD: f32 = 400.0;

/// The size of a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Pixels for each of the points in which the mouse is reported: 2 on most HiDPI displays.
    pub density: f32,
}

impl Viewport {
    pub(crate) fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }
}

/// What the player is in the middle of, which the app has not heard.
#[derive(Default)]
pub struct Feedback {
    /// The pointers that are steering.
    pub pointers: Pointers,
    /// Whether a finger has touched the window, which shows that there is a touch screen.
    pub touched: bool,
    /// The text that an input method is composing.
    pub composition: String,
}

/// Where things are, in pixels.
#[derive(Default)]
pub(crate) struct Places {
    pub(crate) targets: Vec<(Rect, Target)>,
    pub(crate) caret: Option<Rect>,
}

/// What a part of the window does when it is pressed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    /// Sends this when it is clicked. Pointing at it selects the menu item, if it is part of one.
    Button { click: Input, item: Option<usize> },
    /// Steers. A pad is measured in pixels.
    Steering(Surface),
    /// Seeks. The track, in pixels, runs from the start to this many ticks.
    Timeline { track: Rect, ticks: u64 },
}

impl Target {
    /// What a pointer at this pixel asks of a timeline.
    pub(crate) fn seek(&self, at: Point) -> Option<Input> {
        let Self::Timeline { track, ticks } = *self else { return None };
        let share = f64::from((at.x - track.x) / track.width).clamp(0.0, 1.0);
        Some(Input::Seek((share * ticks as f64).round() as u64))
    }
}

pub(crate) fn arrange(
    typesetter: &mut Typesetter,
    view: &View,
    viewport: Viewport,
    feedback: &Feedback,
) -> (Scene, Places) {
    let window = viewport.rect();
    let zoom = (window.width / NATURAL_SIZE.0).min(window.height / NATURAL_SIZE.1);
    let mut sheet =
        Sheet::new(typesetter, feedback, window, zoom.max(SMALLEST_ZOOM * viewport.density));
    let mut area = sheet.window();
    area.height -= footer::draw(&mut sheet, &view.hints);

    let round =
        view.play.as_ref().map(|play| round::draw(&mut sheet, play, area, view.page.is_some()));
    // A notice lies over the top of a round, because the board must not move under the player.
    let notice_height = view.notice.as_ref().map_or(0.0, |text| notice(&mut sheet, text));
    if let Some(page) = &view.page {
        let figures = round.filter(|end| area.height - end >= ROOM_FOR_A_CARD).unwrap_or(0.0);
        let y = figures.max(notice_height);
        let area = Rect { y, height: area.height - y, ..area };
        page::draw(
            &mut sheet,
            page,
            area.grown(-theme::GAP),
            view.play.as_ref().map(|play| &play.board),
        );
    }
    sheet.finish()
}

/// Returns how far down the window it reaches.
fn notice(sheet: &mut Sheet, text: &str) -> f32 {
    let window = sheet.window();
    let label = sheet.label(text, theme::NOTICE, (window.width - 5.0 * theme::GAP).min(720.0));
    let (width, height) = (label.width + 3.0 * theme::GAP, label.height + theme::GAP);
    let banner = Rect::new((window.width - width) / 2.0, theme::GAP / 2.0, width, height);
    sheet.panel(banner, 10.0, theme::BRASS);
    sheet.place(&label, banner, Anchor::Centre);
    banner.bottom()
}

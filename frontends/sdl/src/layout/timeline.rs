//! The bar under a round that is being watched.

use snake_app::{Rect, Timeline};

use super::sheet::{Anchor, Sheet};
use super::{Target, theme};

pub(super) const HEIGHT: f32 = 50.0;

pub(super) fn draw(sheet: &mut Sheet, timeline: &Timeline, area: Rect) {
    let track = Rect { y: area.y + 14.0, height: 6.0, ..area }.narrowed(8.0);
    let x = |tick: u64| track.x + track.width * (tick as f32 / timeline.ticks.max(1) as f32);
    let around = |tick| Rect::new(x(tick), track.centre().y, 0.0, 0.0).grown(8.0);
    sheet.panel(track, 3.0, theme::HEDGE_LIGHT);
    sheet.panel(Rect { width: x(timeline.tick) - track.x, ..track }, 3.0, theme::BRASS);
    sheet.panel(around(timeline.tick), 8.0, theme::PAPER);
    if let Some(mark) = timeline.mark {
        sheet.panel(around(mark).narrowed(6.0), 2.0, theme::ALARM);
    }
    let ticks = timeline.ticks;
    sheet.target(track.grown(15.0), Target::Timeline { track: sheet.pixels(track), ticks });

    let mut line = Rect { y: area.y + 28.0, height: 20.0, ..track };
    let count = format!("{} / {ticks}", timeline.tick);
    // The caption's room is fixed, so that it is not set anew for each count.
    sheet.write(&count, theme::CAPTION, line, Anchor::Right);
    line.width -= 16.0 * ticks.to_string().len() as f32 + 2.0 * theme::GAP;
    if let Some(caption) = &timeline.caption {
        sheet.write(caption, theme::NOTE.coloured(theme::BRASS), line, Anchor::Left);
    }
}

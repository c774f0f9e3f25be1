//! A round: the figures, the garden, the prompt and the arrow pads.

use snake_app::{Colour, Play, PlayKind, Point, Rect, Surface};

use super::sheet::{Anchor, Sheet};
use super::theme::{self, GAP};
use super::{Target, header, pad, timeline};

/// The side of an arrow pad, where there is room.
const PAD: f32 = 200.0;

/// `covered` is whether a page will lie in front of it. Returns where the figures end.
pub(super) fn draw(sheet: &mut Sheet, play: &Play, area: Rect, covered: bool) -> f32 {
    let (top, bar) =
        (header::height(play), play.timeline.as_ref().map_or(4.0, |_| timeline::HEIGHT));
    let between = Rect { y: area.y + top, height: area.height - top - bar, ..area }.narrowed(GAP);
    let (lawn_area, pads) = share(between, top, play.pads(sheet.feedback.touched));
    let garden = sheet.board(&play.board, lawn_area, true);
    // At least this wide, and as nearly in line with the garden as the window allows.
    let band = |least: f32, y, height| {
        let width = garden.width.max(least).min(between.width);
        let x = (garden.centre().x - width / 2.0).min(between.right() - width).max(between.x);
        Rect::new(x, y, width, height).narrowed(4.0)
    };
    let least = match play.kind {
        _ if pads.len() > 2 => 0.0,
        PlayKind::Melee => 110.0 * play.stats.len() as f32,
        _ => 440.0,
    };
    header::draw(sheet, play, band(least, garden.y - top, top));
    if let Some(timeline) = &play.timeline {
        timeline::draw(sheet, timeline, band(540.0, garden.bottom(), bar));
    }
    if covered {
        return garden.y;
    }

    for (x, y) in [(0.0, 0.0), (0.5, 0.0), (0.0, 0.5), (0.5, 0.5)] {
        if let Some(colour) = play.swiper(Point { x, y }) {
            let Rect { width, height, .. } = area;
            let quarter = Rect::new(x * width, y * height, width / 2.0, height / 2.0);
            sheet.target(quarter, Target::Steering(Surface::Garden(colour)));
        }
    }
    for (colour, place) in pads {
        pad::draw(sheet, place, colour);
    }
    if let Some(prompt) = &play.prompt {
        let label = sheet.label(
            prompt,
            theme::ITEM.coloured(theme::PAPER).centred(3),
            garden.width - 5.0 * GAP,
        );
        let (width, height) = (label.width + 3.0 * GAP, label.height + 1.5 * GAP);
        let middle = garden.y + garden.height * play.prompt_height() as f32 / 100.0;
        let pill = Rect::new(garden.centre().x - width / 2.0, middle - height / 2.0, width, height);
        sheet.panel(pill, 21.0, theme::HEDGE.opacity(0.85));
        sheet.place(&label, pill, Anchor::Centre);
    }
    garden.y
}

/// Divides the room between the garden and the pads: below it in a tall window, at its sides in a wide one.
/// A third and a fourth pad go at the top, clear of the `header`.
fn share(area: Rect, header: f32, pads: &[Colour]) -> (Rect, Vec<(Colour, Rect)>) {
    if pads.is_empty() {
        return (area, Vec::new());
    }
    let (columns, rows) = (pads.len().min(2) as f32, pads.len().div_ceil(2) as f32);
    let (garden, side, y, inset) = if area.height > area.width {
        let side = PAD.min(area.width / columns - GAP).min(area.height / (1.0 + 2.0 * rows));
        let y = area.y + (rows - 1.0) * (side + GAP);
        let garden = Rect { y, height: area.height - rows * (side + GAP), ..area };
        (garden, side, area.bottom() - side, (area.width / columns - side) / 2.0)
    } else {
        let side = PAD.min(area.height / rows - GAP).min(area.width / 4.0);
        let spare = (area.width - area.height) / 2.0 - side - GAP;
        let garden = if pads.len() == 1 && spare < 0.0 {
            Rect { width: area.width - side - GAP, ..area }
        } else {
            area.narrowed(side + GAP)
        };
        let down = if rows > 1.0 { 1.0 } else { 0.7 };
        (garden, side, area.y + down * (area.height - side), spare.max(0.0) / 2.0)
    };
    let (left, right) = (area.x + inset, area.right() - inset - side);
    let first = if pads.len() == 1 { right } else { left };
    let top = area.y - header + GAP;
    let corners = [(first, y), (right, y), (left, top), (right, top)];
    (garden, pads.iter().copied().zip(corners.map(|(x, y)| Rect::new(x, y, side, side))).collect())
}

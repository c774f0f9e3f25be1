//! A round: the figures, the garden, the prompt and the arrow pads.

use snake_app::{Colour, Play, Rect, Surface};

use super::sheet::{Anchor, Sheet, narrowed};
use super::theme::{self, GAP};
use super::{Target, pad};

const HEADER: f32 = 66.0;
/// A duel has its title on a line of its own.
const TITLE_LINE: f32 = 20.0;
/// The side of an arrow pad, where there is room.
const PAD: f32 = 200.0;

/// `covered` is whether a page will lie in front of it.
pub(super) fn draw(sheet: &mut Sheet, play: &Play, area: Rect, covered: bool) {
    let top = if is_duel(play) { HEADER + TITLE_LINE } else { HEADER };
    let below_header =
        narrowed(Rect { y: area.y + top, height: area.height - top - 4.0, ..area }, GAP);
    let (lawn_area, pads) = share(below_header, play.pads(sheet.feedback.touched));
    let garden = sheet.board(&play.board, lawn_area, true);
    let width = garden.width.max(440.0).min(below_header.width);
    let x = (garden.centre().x - width / 2.0).min(below_header.right() - width).max(below_header.x);
    header(sheet, play, narrowed(Rect::new(x, garden.y - HEADER, width, HEADER), 4.0));
    if covered {
        return;
    }

    for across in [0.0, 0.5] {
        if let Some(colour) = play.swiper(across) {
            let half = Rect { x: across * area.width, width: area.width / 2.0, ..area };
            sheet.target(half, Target::Steering(Surface::Garden(colour)));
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
}

/// Divides the room between the garden and the pads: below it in a tall window, at its sides in a wide one.
fn share(area: Rect, pads: &[Colour]) -> (Rect, Vec<(Colour, Rect)>) {
    if pads.is_empty() {
        return (area, Vec::new());
    }
    let count = pads.len() as f32;
    let (garden, side, y, inset) = if area.height > area.width {
        let side = PAD.min(area.width / count - GAP).min(area.height / 3.0);
        let inset = (area.width / count - side) / 2.0;
        (Rect { height: area.height - side - GAP, ..area }, side, area.bottom() - side, inset)
    } else {
        let side = PAD.min(area.height).min(area.width / 4.0);
        let spare = (area.width - area.height) / 2.0 - side - GAP;
        let garden = if pads.len() == 1 && spare < 0.0 {
            Rect { width: area.width - side - GAP, ..area }
        } else {
            narrowed(area, side + GAP)
        };
        (garden, side, area.y + 0.7 * (area.height - side), spare.max(0.0) / 2.0)
    };
    let places = [area.right() - inset - side, area.x + inset].map(|x| Rect::new(x, y, side, side));
    (garden, pads.iter().rev().copied().zip(places).collect())
}

/// A duel spreads its figures across the top. Otherwise they keep to the left, with the title at the right.
fn header(sheet: &mut Sheet, play: &Play, bar: Rect) {
    let is_duel = is_duel(play);
    let share = bar.width / play.stats.len().max(1) as f32;
    let mut x = bar.x;
    for (index, stat) in play.stats.iter().enumerate() {
        let anchor = match index {
            _ if !is_duel => Anchor::Left,
            0 => Anchor::Left,
            _ if index + 1 == play.stats.len() => Anchor::Right,
            _ => Anchor::Centre,
        };
        let tint = stat.colour.filter(|_| is_duel).map_or(theme::PAPER, theme::tint);
        let label = sheet.write(
            &stat.label,
            theme::CAPTION,
            Rect::new(x, bar.y + 8.0, share, 18.0),
            anchor,
        );
        let figure = Rect::new(x, bar.y + 24.0, share, 36.0);
        let value = sheet.write(&stat.value, theme::FIGURE.coloured(tint), figure, anchor);
        x += if is_duel { share } else { label.max(value).max(52.0) + 2.0 * GAP };
    }
    let (place, anchor) = if is_duel {
        (Rect { y: bar.y - TITLE_LINE + 6.0, height: TITLE_LINE, ..bar }, Anchor::Centre)
    } else {
        (Rect::new(x, bar.y + 30.0, bar.right() - x, 32.0), Anchor::Right)
    };
    sheet.write(&play.title, theme::NOTE.coloured(theme::MIST), place, anchor);
}

fn is_duel(play: &Play) -> bool {
    play.board.snakes.len() > 1
}

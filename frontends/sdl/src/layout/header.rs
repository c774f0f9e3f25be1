//! The title and the figures above a garden.

use snake_app::{Play, PlayKind, Rect, Stat, art};

use super::sheet::{Anchor, Sheet};
use super::theme::{self, GAP};
use crate::paint::Font;

const FIGURES: f32 = 66.0;
/// With several snakes the title has a line of its own.
const TITLE_LINE: f32 = 20.0;
/// The height of the snake beside a score.
const SWATCH: f32 = 15.0;

pub(super) fn height(play: &Play) -> f32 {
    if play.kind == PlayKind::Solo { FIGURES } else { FIGURES + TITLE_LINE }
}

/// Several snakes spread their figures across the top. One keeps them to the left, with the title at the right.
pub(super) fn draw(sheet: &mut Sheet, play: &Play, area: Rect) {
    let share = area.width / play.stats.len().max(1) as f32;
    let mut column = Rect::new(area.x, area.bottom() - FIGURES, share, FIGURES);
    let (title, font) = (play.title.join(" · "), theme::NOTE.coloured(theme::MIST));
    if play.kind == PlayKind::Solo {
        for stat in &play.stats {
            let (label, value) = rows(column);
            let label = sheet.write(&stat.label, theme::CAPTION, label, Anchor::Left);
            let value = sheet.write(&stat.value.to_string(), theme::FIGURE, value, Anchor::Left);
            column.x += label.max(value).max(52.0) + 2.0 * GAP;
        }
        let rest = Rect::new(column.x, column.y + 30.0, area.right() - column.x, 32.0);
        sheet.write(&title, font, rest, Anchor::Right);
    } else {
        sheet.write(
            &title,
            font,
            Rect { y: area.y + 6.0, height: TITLE_LINE, ..area },
            Anchor::Centre,
        );
        for stat in &play.stats {
            rival(sheet, stat, column);
            column.x += share;
        }
    }
}

/// The places of a label and of its figure.
fn rows(column: Rect) -> (Rect, Rect) {
    let row = |down, height| Rect { y: column.y + down, height, ..column };
    (row(8.0, 18.0), row(24.0, 36.0))
}

/// A name with its tally, over its snake and its score. In a narrow column the snake shrinks.
fn rival(sheet: &mut Sheet, stat: &Stat, column: Rect) {
    let (label, mut line) = rows(column);
    let tally =
        stat.rounds_won.filter(|&won| won > 0).map(|won| format!(" ({won})")).unwrap_or_default();
    let tally = sheet.label(&tally, theme::CAPTION.coloured(theme::BRASS), label.width);
    let name = sheet.label(&stat.label, theme::CAPTION, label.width - tally.width - 4.0);
    let label = label.narrowed((label.width - name.width - tally.width) / 2.0);
    sheet.place(&name, label, Anchor::Left);
    sheet.place(&tally, label, Anchor::Right);

    let ink = stat.colour.map_or(theme::PAPER, art::tint);
    let font =
        Font { size: if line.width < 90.0 { 20 } else { 28 }, ..theme::FIGURE.coloured(ink) };
    let value = sheet.label(&stat.value.to_string(), font, line.width);
    let Some(colour) = stat.colour else { return sheet.place(&value, line, Anchor::Centre) };
    let height = SWATCH.min(line.width / 6.0);
    line = line.narrowed((line.width - value.width - 3.2 * height) / 2.0);
    sheet.swatch(colour, Rect::new(line.x, line.centre().y - height / 2.0, 3.0 * height, height));
    sheet.place(&value, line, Anchor::Right);
    if stat.is_out {
        sheet.panel(Rect { y: label.y, height: 52.0, ..column }, 0.0, theme::HEDGE.opacity(0.6));
    }
}

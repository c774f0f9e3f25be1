//! The key hints along the bottom. One that has a command is also a button.

use snake_app::{Direction, Hint, Input, Point, Rect, art};

use super::sheet::{Anchor, Sheet, Text};
use super::theme::{self, GAP};

const ROW: f32 = 44.0;
/// The room for one arrow key.
const ARROW: f32 = 14.0;

/// The keys of a hint.
enum Keys {
    Named(Text),
    /// These are drawn, as the built-in font has no arrows.
    Arrows(Vec<Direction>),
}

impl Keys {
    fn new(sheet: &mut Sheet, hint: &Hint) -> Self {
        let arrow = |key| match key {
            '↑' => Some(Direction::Up),
            '↓' => Some(Direction::Down),
            '←' => Some(Direction::Left),
            '→' => Some(Direction::Right),
            _ => None,
        };
        let font = theme::NOTE.bold().coloured(hint.colour.map_or(theme::BRASS, art::tint));
        let arrows: Option<_> = hint.keys.chars().map(arrow).collect();
        arrows.map_or_else(
            || Self::Named(sheet.label(hint.keys, font, sheet.window().width)),
            Self::Arrows,
        )
    }

    fn width(&self) -> f32 {
        match self {
            Self::Named(text) => text.width,
            Self::Arrows(arrows) => arrows.len() as f32 * ARROW,
        }
    }

    fn draw(&self, sheet: &mut Sheet, within: Rect) {
        match self {
            Self::Named(text) => sheet.place(text, within, Anchor::Left),
            Self::Arrows(arrows) => {
                for (index, &direction) in arrows.iter().enumerate() {
                    let centre =
                        Point::new(within.x + (index as f32 + 0.5) * ARROW, within.centre().y);
                    sheet.chevron(centre, direction, 4.5, theme::BRASS);
                }
            }
        }
    }
}

/// Returns the height that it takes.
pub(super) fn draw(sheet: &mut Sheet, hints: &[Hint]) -> f32 {
    let window = sheet.window();
    let (mut rows, mut row, mut used) = (Vec::new(), Vec::new(), 0.0);
    for hint in hints {
        let keys = Keys::new(sheet, hint);
        let ink = if hint.command.is_some() { theme::PAPER } else { theme::MIST };
        let label = sheet.label(hint.label, theme::NOTE.coloured(ink), window.width);
        let width = keys.width() + label.width + 3.0 * GAP;
        if used > 0.0 && used + width > window.width {
            rows.push(std::mem::take(&mut row));
            used = 0.0;
        }
        used += width;
        row.push((hint.command, keys, label, width));
    }
    rows.push(row);

    let height = rows.len() as f32 * ROW;
    for (index, row) in rows.iter().enumerate() {
        let mut x = (window.width - row.iter().map(|(.., width)| width).sum::<f32>()) / 2.0;
        for (command, keys, label, width) in row {
            let place =
                Rect::new(x, window.height - height + index as f32 * ROW - 3.0, *width, ROW);
            if let Some(command) = *command {
                sheet.panel(place.narrowed(-2.0).grown(-6.0), ROW, theme::HEDGE_LIGHT);
                sheet.button(place, Input::Command(command), None);
            }
            keys.draw(sheet, place.narrowed(1.25 * GAP));
            sheet.place(label, place.narrowed(1.25 * GAP), Anchor::Right);
            x += width;
        }
    }
    height
}

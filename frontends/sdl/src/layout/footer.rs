//! The key hints along the bottom. One that has a command is also a button.

use snake_app::{Hint, Input, Rect};

use super::sheet::{Anchor, Sheet, narrowed};
use super::theme::{self, GAP};

const ROW: f32 = 44.0;

/// Returns the height that it takes.
pub(super) fn draw(sheet: &mut Sheet, hints: &[Hint]) -> f32 {
    let window = sheet.window();
    let (mut rows, mut row, mut used) = (Vec::new(), Vec::new(), 0.0);
    for hint in hints {
        let keys = sheet.label(hint.keys, theme::CAPTION.bold().coloured(theme::BRASS), window.width);
        let ink = if hint.command.is_some() { theme::PAPER } else { theme::MIST };
        let label = sheet.label(hint.label, theme::NOTE.coloured(ink), window.width);
        let width = keys.width + label.width + 3.0 * GAP;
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
            let place = Rect::new(x, window.height - height + index as f32 * ROW - 3.0, *width, ROW);
            if let Some(command) = *command {
                sheet.panel(narrowed(place, -2.0).grown(-6.0), ROW, theme::HEDGE_LIGHT);
                sheet.button(place, Input::Command(command), None);
            }
            sheet.place(keys, narrowed(place, 1.25 * GAP), Anchor::Left);
            sheet.place(label, narrowed(place, 1.25 * GAP), Anchor::Right);
            x += width;
        }
    }
    height
}

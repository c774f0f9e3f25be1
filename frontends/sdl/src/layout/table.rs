//! A table of scores or keys.

use snake_app::{Rect, Table};

use super::sheet::{Anchor, Sheet};
use super::theme::{self, GAP};
use crate::paint::Font;

const ROW: f32 = 30.0;

/// Draws from the top of `column`, and returns where it ends.
pub(super) fn draw(sheet: &mut Sheet, table: &Table, column: Rect) -> f32 {
    let inner = column.narrowed(GAP);
    let lines = || [&table.header].into_iter().chain(&table.rows).enumerate();
    let font = |line: usize, cell: usize| match line {
        0 => theme::NOTE.bold(),
        _ => Font { lines: 2, bold: cell == 0, ..theme::BODY },
    };

    let mut widths = vec![0.0_f32; table.header.len()];
    for (line, cells) in lines() {
        for (cell, (text, width)) in cells.iter().zip(&mut widths).enumerate() {
            *width = width.max(sheet.label(text, font(line, cell), inner.width).width + GAP);
        }
    }
    // Spare room is shared out. If there is too little, the widest column gives way, so figures stay whole.
    let spare = inner.width - widths.iter().sum::<f32>();
    if spare >= 0.0 {
        let each = spare / widths.len() as f32;
        widths.iter_mut().for_each(|width| *width += each);
    } else if let Some(widest) = widths.iter_mut().max_by(|a, b| a.total_cmp(b)) {
        *widest = (*widest + spare).max(0.0);
    }

    let mut y = column.y;
    for (line, cells) in lines() {
        let set = |(cell, (text, &width)): (usize, (&String, &f32))| {
            sheet.label(text, font(line, cell), width)
        };
        let texts: Vec<_> = cells.iter().zip(&widths).enumerate().map(set).collect();
        let band = Rect {
            y,
            height: texts.iter().fold(ROW, |height, text| height.max(text.height + 4.0)),
            ..column
        };
        if table.marked.is_some_and(|marked| marked + 1 == line) {
            sheet.panel(band, 8.0, theme::BRASS);
        } else if line % 2 == 1 {
            sheet.panel(band, 8.0, theme::PAPER_SHADE);
        }
        let mut x = inner.x;
        for (cell, (text, &width)) in texts.iter().zip(&widths).enumerate() {
            let anchor = if table.has_figures && cell > 0 { Anchor::Right } else { Anchor::Left };
            sheet.place(text, Rect { x, width, ..band }, anchor);
            x += width;
        }
        y = band.bottom();
    }
    y
}

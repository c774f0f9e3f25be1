//! A page's table as lines of text.

use ratatui::text::Line;
use snake_app::Table;
use textwrap::core::display_width;
use unicode_truncate::UnicodeTruncateStr;

use super::theme::{self, Theme};

/// The spaces before each column.
const GAP: usize = 2;
/// To make room for figures, the first column is cut down as far as this.
const SHORTEST_LABEL: usize = 10;

/// The columns that it takes, if it is to fit in `room` where it can.
pub(super) fn width(table: &Table, room: u16) -> u16 {
    let total: usize = column_widths(table, room).iter().map(|width| GAP + width).sum();
    total.try_into().unwrap_or(u16::MAX)
}

fn column_widths(table: &Table, room: u16) -> Vec<usize> {
    let widest = |column: usize| {
        let cells = table.rows.iter().chain([&table.header]).filter_map(|row| row.get(column));
        cells.map(|cell| display_width(cell)).max().unwrap_or(0)
    };
    let mut widths: Vec<_> = (0..table.header.len()).map(widest).collect();
    if let [label, figures @ ..] = &mut widths[..]
        && table.has_figures
    {
        let taken = figures.iter().fold(GAP, |taken, width| taken + GAP + width);
        *label = usize::from(room).saturating_sub(taken).max(SHORTEST_LABEL).min(*label);
    }
    widths
}

fn cut(text: &str, width: usize) -> String {
    if display_width(text) <= width {
        return text.into();
    }
    format!("{}…", text.unicode_truncate(width - 1).0)
}

pub(super) fn lines(table: &Table, theme: Theme, room: u16) -> Vec<Line<'static>> {
    let widths = column_widths(table, room);
    let join = |row: &[String]| -> String {
        let pad = |(column, (cell, &width)): (usize, (&String, &usize))| {
            let cell = cut(cell, width);
            let padding = " ".repeat(width.saturating_sub(display_width(&cell)));
            let is_figure = table.has_figures && column > 0;
            " ".repeat(GAP) + &if is_figure { padding + &cell } else { cell + &padding }
        };
        row.iter().zip(&widths).enumerate().map(pad).collect()
    };
    let header = Line::styled(join(&table.header), theme.ink(theme::MUTED));
    let rows = table.rows.iter().enumerate().map(|(index, row)| match table.marked {
        Some(marked) if marked == index => Line::styled(join(row), theme.ink(theme::BRASS).bold()),
        _ => Line::from(join(row)),
    });
    [header].into_iter().chain(rows).collect()
}

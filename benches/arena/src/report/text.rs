//! The pieces that every report is laid out from.

use std::{fmt, time::Duration};

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, LineStyle, Row, Table, TableStyle,
};

const WIDTH: u16 = 80;

/// A table without borders. It prints with no newline after its last row.
pub(crate) struct Grid {
    table: Table,
    /// The columns after these hold numbers, and are set to the right.
    left_columns: usize,
    /// In a table that would be too wide, only a remark wraps, or else only the left columns.
    has_remark: bool,
}

impl Grid {
    pub(crate) fn new(left_columns: usize) -> Self {
        let mut table = Table::new();
        let rule = LineStyle::none().fill('─').junction('─');
        table.load_style(TableStyle::new().header_separator(rule));
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH);
        Self { table, left_columns, has_remark: false }
    }

    pub(crate) fn with_header(header: impl Into<Row>, left_columns: usize) -> Self {
        let mut grid = Self::new(left_columns);
        grid.table.set_header(header);
        grid
    }

    /// Makes the last column one of words.
    pub(super) const fn ending_in_remark(mut self) -> Self {
        self.has_remark = true;
        self
    }

    /// Lets it be as wide as its cells are.
    pub(crate) fn unwrapped(mut self) -> Self {
        self.table.set_content_arrangement(ContentArrangement::Disabled);
        self
    }

    pub(crate) fn row(&mut self, row: impl Into<Row>) {
        self.table.add_row(row);
    }

    pub(super) fn has_rows(&self) -> bool {
        !self.table.is_empty()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = self.table.clone();
        let remark = table.column_count().checked_sub(1).filter(|_| self.has_remark);
        for column in table.column_iter_mut() {
            column.set_padding((u16::from(column.index > 0) * 2, 0));
            let is_remark = remark == Some(column.index);
            let is_number = column.index >= self.left_columns && !is_remark;
            if is_number {
                column.set_cell_alignment(CellAlignment::Right);
            }
            if is_number || self.has_remark && !is_remark {
                column.set_constraint(ColumnConstraint::ContentWidth);
            }
        }
        f.write_str(&table.trim_fmt())
    }
}

/// Three figures, as `12 ns`, `1.25 µs` or `340 ms`.
pub(super) fn short_time(time: Duration) -> String {
    let nanos = time.as_nanos() as f64;
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let Some((size, unit)) = units.into_iter().find(|&(size, _)| nanos >= size) else {
        return format!("{nanos} ns");
    };
    let value = nanos / size;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// As `1 round` or `20 rounds`.
pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(super) fn paragraph(text: &str) -> String {
    textwrap::fill(text, usize::from(WIDTH))
}

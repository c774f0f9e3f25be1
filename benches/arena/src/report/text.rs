//! The pieces that every report is laid out from.

use std::{fmt, ops::RangeInclusive, time::Duration};

use comfy_table::{CellAlignment, LineStyle, Row, Table, TableStyle};
use snake_core::{Board, Rules};

pub(super) const INTERVAL_NOTE: &str = "Brackets hold 95% confidence intervals.";

/// What was played.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(crate) names: Vec<String>,
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) seeds: RangeInclusive<u64>,
}

/// All but the names, as `duel to 15 on 20x20, seeds 0 to 99`.
impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rules.name())?;
        if let Some(target) = self.rules.target() {
            write!(f, " to {target}")?;
        }
        write!(f, " on {}, ", self.board)?;
        match (self.seeds.start(), self.seeds.end()) {
            (first, last) if first == last => write!(f, "seed {first}"),
            (first, last) => write!(f, "seeds {first} to {last}"),
        }
    }
}

/// A table without borders. It prints with no newline after its last row.
pub(crate) struct Grid {
    table: Table,
    /// The columns after these hold numbers, and are set to the right.
    left_columns: usize,
}

impl Grid {
    pub(crate) fn new(left_columns: usize) -> Self {
        let mut table = Table::new();
        let rule = LineStyle::none().fill('─').junction('─');
        table.load_style(TableStyle::new().header_separator(rule));
        Self { table, left_columns }
    }

    pub(crate) fn with_header(header: impl Into<Row>, left_columns: usize) -> Self {
        let mut grid = Self::new(left_columns);
        grid.table.set_header(header);
        grid
    }

    pub(crate) fn row(&mut self, row: impl Into<Row>) {
        self.table.add_row(row);
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = self.table.clone();
        for column in table.column_iter_mut() {
            column.set_padding((u16::from(column.index > 0) * 2, 0));
            if column.index >= self.left_columns {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        f.write_str(&table.trim_fmt())
    }
}

/// The time that a bot has taken over its moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Thinking {
    time: Duration,
    moves: u64,
}

impl Thinking {
    pub(super) fn add(&mut self, time: Duration, moves: u64) {
        self.time += time;
        self.moves += moves;
    }

    pub(super) fn per_move(&self) -> Duration {
        self.time.div_f64(self.moves.max(1) as f64)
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
pub(super) fn rounds(count: u64) -> String {
    format!("{count} round{}", if count == 1 { "" } else { "s" })
}

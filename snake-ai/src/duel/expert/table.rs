//! What the search remembers: a transposition table, and the history heuristic's moves.

use alloc::{boxed::Box, vec};
use core::fmt;

use snake_core::{Board, Cell, Colour, Direction, MAX_SNAKES};

use super::evaluation::Value;

/// How a stored value stands to the true one.
#[derive(Clone, Copy)]
enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

/// The moves to try first in a position.
#[derive(Clone, Copy)]
pub(super) struct Hints {
    pub(super) best: Option<Direction>,
    /// The rival's best answer to each move.
    pub(super) replies: [Option<Direction>; 4],
}

/// What a search of one position found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The half of the key that did not choose the slot.
    check: u32,
    pub(super) value: Value,
    bound: Bound,
    /// 0 when only the hints can be used.
    depth: u8,
    ply: u8,
    pub(super) hints: Hints,
}

impl Entry {
    const EMPTY: Self = Self {
        check: 0,
        value: 0,
        bound: Bound::Exact,
        depth: 0,
        ply: 0,
        hints: Hints { best: None, replies: [None; 4] },
    };

    /// Whether its value will do for a search to `depth` within `alpha..beta`. Values count ticks
    /// from the root, so they hold only at the same `ply`.
    pub(super) fn settles(&self, ply: u8, depth: u8, alpha: Value, beta: Value) -> bool {
        self.depth >= depth
            && self.ply == ply
            && match self.bound {
                Bound::Exact => true,
                Bound::AtLeast => self.value >= beta,
                Bound::AtMost => self.value <= alpha,
            }
    }

    /// The entry after such a search has come to `value`.
    pub(super) fn found(self, value: Value, ply: u8, depth: u8, alpha: Value, beta: Value) -> Self {
        let bound = match value {
            _ if value >= beta => Bound::AtLeast,
            _ if value <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        Self { value, bound, depth, ply, ..self }
    }
}

#[derive(Clone)]
pub(super) struct Table {
    /// A power of two of them.
    entries: Box<[Entry]>,
    history: Box<[[Option<Direction>; MAX_SNAKES]]>,
}

impl Table {
    const MAX_ENTRIES: u32 = 1 << 20;

    fn entry_count(nodes: u32) -> usize {
        (nodes / 2).min(Self::MAX_ENTRIES).next_power_of_two() as usize
    }

    pub(super) fn bytes_for_budget(nodes: u32) -> usize {
        Self::entry_count(nodes) * size_of::<Entry>() + MAX_SNAKES * Board::MAX_CELLS
    }

    pub(super) fn for_budget(nodes: u32) -> Self {
        Self {
            entries: vec![Entry::EMPTY; Self::entry_count(nodes)].into(),
            history: vec![[None; _]; Board::MAX_CELLS].into(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.entries.fill(Entry::EMPTY);
        self.history.fill([None; _]);
    }

    /// Keeps only the hints, since a value holds only for the search that found it.
    pub(super) fn forget_values(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.depth = 0);
    }

    /// The entry for `key`, or an empty one to fill in.
    pub(super) fn get(&self, key: u64) -> Entry {
        let (entry, check) = (self.entries[self.slot(key)], (key >> 32) as u32);
        if entry.check == check { entry } else { Entry { check, ..Entry::EMPTY } }
    }

    /// Stores `entry`, unless a deeper search of another position has the slot.
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let old = &mut self.entries[self.slot(key)];
        if old.check == entry.check || old.depth <= entry.depth {
            *old = entry;
        }
    }

    /// The move that was last best for this snake with its head on this cell.
    pub(super) fn history(&mut self, colour: Colour, head: Cell) -> &mut Option<Direction> {
        let cell = usize::from(head.y) * usize::from(Board::MAX_SIDE) + usize::from(head.x);
        &mut self.history[cell][colour.index()]
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("entries", &self.entries.len()).finish_non_exhaustive()
    }
}

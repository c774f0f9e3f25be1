//! The three computer rivals.

mod easy;
mod expert;
mod normal;

pub use easy::Easy;
pub use expert::{Expert, ExpertWeights, SearchReport};
pub use normal::Normal;
use snake_core::{Cell, Duel};

/// The number of steps between two cells of an empty board.
#[inline]
fn manhattan(from: Cell, to: Cell) -> u32 {
    u32::from(from.x.abs_diff(to.x)) + u32::from(from.y.abs_diff(to.y))
}

/// The [`manhattan`] from `cell` to the fruit, or 0 if there is none.
#[inline]
fn fruit_distance(duel: &Duel, cell: Cell) -> u32 {
    duel.fruit().map_or(0, |fruit| manhattan(cell, fruit))
}

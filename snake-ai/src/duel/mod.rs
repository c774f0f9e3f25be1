//! The three computer rivals.

mod easy;
mod expert;
mod normal;

pub use easy::Easy;
pub use expert::{Expert, ExpertWeights, MoveValue, SearchReport, Verdict};
pub use normal::Normal;
use snake_core::{Cell, Duel};

/// The version of the moves that `easy`, `normal` and `expert` make in the default duel.
///
/// Two builds with the same version answer the same positions and seed with the same moves, so
/// one can check a win against the other's rival. It rises whenever one of those moves changes.
pub const RIVALS_VERSION: u32 = 1;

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

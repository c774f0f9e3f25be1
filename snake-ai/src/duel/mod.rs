//! The three computer rivals, for duels and melees.

mod easy;
mod expert;
mod normal;

pub use easy::Easy;
pub use expert::{Expert, ExpertWeights, MoveValue, SearchReport, Verdict};
pub use normal::Normal;
use snake_core::{AnyPosition, Cell, Colour, Direction, Duel, Size};

use crate::{Bot, DuelBot, fruit_distance};

/// The version of the moves that `easy`, `normal` and `expert` make in the default duel.
///
/// Two builds with the same version answer the same positions and seed with the same moves, so
/// one can check a win against the other's rival. It rises whenever one of those moves changes.
pub const RIVALS_VERSION: u32 = 1;

/// A duel is one more round to a [`Bot`], so these need no adapter and no copy.
macro_rules! duel_bots {
    ($($bot:ty),+) => {$(
        impl DuelBot for $bot {
            #[inline]
            fn choose(&mut self, duel: &Duel, me: Colour) -> Direction {
                Bot::choose(self, duel, me)
            }

            fn start_round(&mut self, seed: u64) {
                Bot::start_round(self, seed);
            }
        }
    )+};
}

duel_bots!(Easy, Normal, Expert);

/// The number of steps between two cells with nothing in the way, across the edges if they wrap.
#[inline(always)]
pub(crate) fn manhattan<S: Size>(position: &AnyPosition<S>, from: Cell, to: Cell) -> u32 {
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    if !position.rules().wraps() {
        return u32::from(across) + u32::from(down);
    }
    let shorter = |gap: u8, side: u8| u32::from(gap.min(side.abs_diff(gap)));
    shorter(across, position.board().width()) + shorter(down, position.board().height())
}

/// The [`manhattan`] from `cell` to the nearest fruit, or 0 if there is none.
#[inline(always)]
fn fruit_manhattan(position: &AnyPosition, cell: Cell) -> u32 {
    let to = |fruit| manhattan(position, cell, fruit);
    match position.rules().fruit_count() {
        1 => position.fruit().map_or(0, to),
        _ => position.fruits().map(to).min().unwrap_or(0),
    }
}

/// How far `cell` is from a fruit. Bodies move out of the way and walls do not, so only a maze
/// calls for a search.
#[inline(always)]
fn steps_to_fruit(position: &AnyPosition, cell: Cell) -> usize {
    let straight = fruit_manhattan(position, cell) as usize;
    if position.wall_count() == 0 {
        return straight;
    }
    fruit_distance(position, cell).unwrap_or(position.board().area() + straight)
}

//! Which snake of a duel gets to each cell first.

mod checkerboard;
mod waves;

use checkerboard::Checkerboard;
use snake_core::{Colour, Duel};
use waves::Waves;

use super::EVERY_SIZE;

/// How a duel's board divides between the snakes: each cell goes to the head that has the shorter
/// way to it. A cell that both reach on the same tick, or that neither reaches, goes to nobody.
///
/// Counting is bit-parallel and allocates nothing.
///
/// ```
/// use snake_ai::{FruitRace, Territory};
/// use snake_core::{Colour, Duel};
///
/// let duel: Duel = "
///     . . . v . . . .
///     . . . v . . . .
///     . * . v . A < <
///     . . G < . . . .
/// ".parse()?;
/// let territory = Territory::of(&duel);
/// assert_eq!(Colour::ALL.map(|colour| territory.cells(colour)), [11, 13]);
/// assert_eq!(territory.fruit_race(), Some(FruitRace { winner: Some(Colour::Green), ticks: 2 }));
/// # Ok::<(), snake_core::DiagramError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Territory {
    cells: [u32; 2],
    fruit_race: Option<FruitRace>,
}

/// Who can get to the fruit first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FruitRace {
    /// The nearer snake, or `None` for a dead heat.
    pub winner: Option<Colour>,
    /// The length of its way there.
    pub ticks: u32,
}

impl Territory {
    /// The territory with both bodies standing still, as walls.
    #[inline]
    pub fn of(duel: &Duel) -> Self {
        Self::count::<false>(duel)
    }

    /// The territory with each body cell free from the tick on which its tail leaves it, if nobody
    /// eats. A head does not wait for that: it takes such a cell only from a neighbour that it
    /// reached on the tick before.
    #[inline]
    pub fn with_moving_tails(duel: &Duel) -> Self {
        Self::count::<true>(duel)
    }

    /// The number of cells that `colour` reaches before its rival.
    #[inline]
    pub const fn cells(&self, colour: Colour) -> usize {
        self.cells[colour.index()] as usize
    }

    /// The race to the fruit, or `None` if there is no fruit that a snake can reach.
    #[inline]
    pub const fn fruit_race(&self) -> Option<FruitRace> {
        self.fruit_race
    }

    /// Counts in the smallest packing that the board fits.
    #[inline(always)]
    fn count<const TAILS_MOVE: bool>(duel: &Duel) -> Self {
        match duel.board() {
            board if EVERY_SIZE && Checkerboard::<2, 8>::fits(board) => {
                Waves::<2, 8, TAILS_MOVE>::count(duel)
            }
            board if Checkerboard::<4, 12>::fits(board) => Waves::<4, 12, TAILS_MOVE>::count(duel),
            board if EVERY_SIZE && Checkerboard::<8, 16>::fits(board) => {
                Waves::<8, 16, TAILS_MOVE>::count(duel)
            }
            board if EVERY_SIZE && Checkerboard::<32, 32>::fits(board) => {
                Waves::<32, 32, TAILS_MOVE>::count(duel)
            }
            _ => Waves::<64, 33, TAILS_MOVE>::count(duel),
        }
    }
}

//! Which snake gets to each cell first.

mod checkerboard;
mod duel;
mod general;

use checkerboard::Checkerboard;
use duel::Waves;
use snake_core::{AnyPosition, Colour, MAX_SNAKES, PositionOf, Snake, Snakes};

use super::{
    EVERY_SIZE,
    wave::{fits, sized},
};

/// How a board divides among the snakes: each cell goes to the head that has the shortest way to
/// it. A cell that two reach on the same tick, or that none reaches, goes to nobody.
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
/// assert_eq!(Colour::DUEL.map(|colour| territory.cells(colour)), [11, 13]);
/// assert_eq!(territory.fruit_race(), Some(FruitRace { winner: Some(Colour::Green), ticks: 2 }));
/// # Ok::<(), snake_core::DiagramError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Territory {
    cells: [u16; MAX_SNAKES],
    /// 0 for a snake that is first to no fruit.
    ticks_to_fruit: [u16; MAX_SNAKES],
    fruit_race: Option<FruitRace>,
}

/// Who can get to a fruit first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FruitRace {
    /// The nearest snake, or `None` for a dead heat.
    pub winner: Option<Colour>,
    /// The length of its way there.
    pub ticks: u32,
}

impl Territory {
    const EMPTY: Self = Self { cells: [0; _], ticks_to_fruit: [0; _], fruit_race: None };

    /// The territory with every body standing still, as a wall.
    #[inline]
    pub fn of<T: Snakes + ?Sized>(position: &PositionOf<T>) -> Self {
        Self::of_each::<false>(position.as_any())
    }

    /// The territory with each body cell free from the tick on which its tail leaves it, if nobody
    /// eats. A head does not wait for that: it takes such a cell only from a neighbour that it
    /// reached on the tick before.
    #[inline]
    pub fn with_moving_tails<T: Snakes + ?Sized>(position: &PositionOf<T>) -> Self {
        Self::of_each::<true>(position.as_any())
    }

    #[inline]
    fn of_each<const TAILS_MOVE: bool>(position: &AnyPosition) -> Self {
        let mut territory = Self::EMPTY;
        count::<TAILS_MOVE, _>(position, Colour::ALL, &mut territory);
        territory
    }

    /// As [`with_moving_tails`](Self::with_moving_tails), with every snake but `me` counting for
    /// `rival`. Also gives the work that it took, by a measure that is the same on every platform:
    /// about a nanosecond on a desktop.
    #[inline(always)]
    pub(crate) fn against_all(position: &AnyPosition, me: Colour, rival: Colour) -> (Self, u32) {
        let mut territory = Self::EMPTY;
        let turns = count::<true, _>(position, [me, rival], &mut territory);
        (territory, turns * work_of_a_turn(position))
    }

    /// The number of cells that `colour` reaches before every rival.
    #[inline]
    pub const fn cells(&self, colour: Colour) -> usize {
        self.cells[colour.index()] as usize
    }

    /// The race that is over soonest, or `None` if there is no fruit that a snake can reach. Of
    /// races that end together, it is the one for the first fruit in reading order.
    #[inline]
    pub const fn fruit_race(&self) -> Option<FruitRace> {
        self.fruit_race
    }

    /// The length of the way to the nearest fruit that `colour` reaches before every rival.
    #[inline]
    pub const fn ticks_to_fruit(&self, colour: Colour) -> Option<u32> {
        match self.ticks_to_fruit[colour.index()] {
            0 => None,
            ticks => Some(ticks as u32),
        }
    }

    /// Takes note of a race. They must come in the order in which they end.
    #[inline(always)]
    fn reach_fruit(&mut self, winner: Option<Colour>, ticks: u32) {
        self.fruit_race.get_or_insert(FruitRace { winner, ticks });
        if let Some(winner) = winner.filter(|&winner| self.ticks_to_fruit(winner).is_none()) {
            self.ticks_to_fruit[winner.index()] = ticks as u16;
        }
    }
}

/// The snakes, if a checkerboard will do for the count. A step across a wrapped edge may keep its shade.
#[inline(always)]
fn simple_duel(position: &AnyPosition) -> Option<&[Snake; 2]> {
    position
        .snakes()
        .as_array()
        .filter(|_| !position.rules().wraps() && position.fruits().len() <= 1)
}

/// Fills in an empty `territory`, in the smallest packing that the round fits. Returns the number of
/// turns, of two ticks each, that the waves ran for, which is the same in every packing.
#[inline(always)]
fn count<const TAILS_MOVE: bool, const SIDES: usize>(
    position: &AnyPosition,
    sides: [Colour; SIDES],
    territory: &mut Territory,
) -> u32 {
    use general::count as count_any;

    match (simple_duel(position), position.board()) {
        (Some(snakes), board) if EVERY_SIZE && Checkerboard::<2, 8>::fits(board) => {
            Waves::<2, 8, TAILS_MOVE>::count(position, snakes, territory)
        }
        (Some(snakes), board) if Checkerboard::<4, 12>::fits(board) => {
            Waves::<4, 12, TAILS_MOVE>::count(position, snakes, territory)
        }
        (Some(snakes), board) if EVERY_SIZE && Checkerboard::<8, 16>::fits(board) => {
            Waves::<8, 16, TAILS_MOVE>::count(position, snakes, territory)
        }
        (_, board) => sized!(board, count_any(position, sides, TAILS_MOVE, territory)),
    }
}

/// What a turn of a count for two sides costs, as measured in each packing.
#[inline(always)]
fn work_of_a_turn(position: &AnyPosition) -> u32 {
    let board = position.board();
    let waves = match simple_duel(position) {
        Some(_) if Checkerboard::<2, 8>::fits(board) => return 15,
        Some(_) if Checkerboard::<4, 12>::fits(board) => return 20,
        Some(_) if Checkerboard::<8, 16>::fits(board) => return 40,
        _ if fits(board, 2) => 22,
        _ if fits(board, 4) => 32,
        _ if fits(board, 8) => 52,
        // Only the rows that a front lies in are visited, and with no edge that is twice as many.
        _ => (30 + 5 * u32::from(board.height()) / 2) << u32::from(position.rules().wraps()),
    };
    waves + 4 * position.fruits().len() as u32
}

#[cfg(test)]
mod tests {
    use snake_core::{Board, DuelGame};

    use super::*;
    use crate::{Bot, Normal};

    /// WebAssembly has fewer packings, and Expert's budget counts turns.
    #[test]
    fn both_packings_run_for_the_same_turns() {
        let mut game = DuelGame::duel(Board::new(30, 20).unwrap(), 15, 1).unwrap();
        let mut bot = Normal::new();
        while !game.is_over() {
            let duel = game.position();
            let [mut shaded, mut plain] = [Territory::EMPTY; 2];
            assert_eq!(
                Waves::<8, 16, true>::count(duel, duel.snakes(), &mut shaded),
                general::count::<64, 2>(duel, Colour::DUEL, true, &mut plain),
            );
            assert_eq!(shaded, plain);
            game.step(Colour::DUEL.map(|me| bot.choose(duel, me))).unwrap();
        }
    }
}

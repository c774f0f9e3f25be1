//! `champion`. `docs/champion.md` explains why it cannot lose.

mod outlook;
mod planner;
mod ramble;
mod router;
mod streets;
mod table;
mod track;

use core::fmt;

pub use outlook::ChampionWeights;
use planner::Planner;
use snake_core::{Board, Direction, Mode, Solo};
use streets::Streets;

use crate::{BotRng, Cycle, Escape, NoCycle, SoloBot, moves::safe_move};

/// `champion`: fills the board from the start of any round, in as few moves as it can.
///
/// It keeps to one-way streets on which a snake can never be trapped, and reaches each fruit within
/// as many moves as the board has cells. Its effort goes into choosing the trip that leaves the body
/// in the best shape. From a position that is off those streets it plays as [`Escape`] does.
///
/// ```
/// use snake_ai::{Champion, SoloBot};
/// use snake_core::{Board, End, Mode, SoloGame};
///
/// let mut bot = Champion::new(Mode::Classic, Board::SMALL, Champion::DEFAULT_EFFORT)?;
/// let mut game = SoloGame::solo(Mode::Classic, Board::SMALL, 7);
/// while !game.is_over() {
///     game.step(bot.choose(game.position()))?;
/// }
/// assert_eq!(game.position().end(), Some(End::Filled));
/// assert!(game.ticks() < 1_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Champion {
    /// The streets run one way or the other. Those that last carried the snake come first.
    streets: [Streets; 2],
    planner: Planner,
    is_under_way: bool,
    off_street: Escape,
}

impl Champion {
    /// The effort of `champion:fast`, which takes the least CPU: it keeps to its first plan.
    pub const FAST_EFFORT: u16 = 0;
    /// The effort of `champion`. More gains little.
    pub const DEFAULT_EFFORT: u16 = 32;

    /// The bot for rounds of `mode` on `board`. Before each move it tries `effort` other trips,
    /// and more as it sets off for a fruit, within a fixed limit on the work of any one move.
    ///
    /// # Errors
    /// If the board has walls and an odd number of cells.
    pub fn new(mode: Mode, board: Board, effort: u16) -> Result<Self, NoCycle> {
        let mut champion = Self {
            streets: lay_streets(mode, board)?,
            planner: Planner::new(effort),
            is_under_way: false,
            off_street: Escape::new(),
        };
        let opening = Solo::new(mode, board);
        if champion.find_streets(&opening) {
            champion.planner.make_room(&champion.streets[0], &opening);
        }
        Ok(champion)
    }

    /// The same bot with another way to value the shape of the body.
    #[must_use]
    pub fn with_weights(mut self, weights: ChampionWeights) -> Self {
        self.planner.weights = weights;
        self.is_under_way = false;
        self
    }

    /// What [`ChampionWeights`] weigh, in 256ths, or `None` if the snake is off the streets:
    ///
    /// 1. the mean number of moves to a free cell;
    /// 2. the mean square of that number, over the length;
    /// 3. how much of the body lies beside free cells, and for how long;
    /// 4. how much of it lies along a wall, and for how long.
    pub fn features(&mut self, position: &Solo) -> Option<[i64; 4]> {
        self.find_streets(position).then(|| self.planner.features(&self.streets[0], position))
    }

    /// Puts streets that carry the snake first, if there are any.
    fn find_streets(&mut self, position: &Solo) -> bool {
        if !self.streets[0].are_for(position) {
            let Ok(streets) = lay_streets(position.mode(), position.board()) else { return false };
            (self.streets, self.is_under_way) = (streets, false);
        }
        let carrying = self.streets.iter().position(|streets| streets.carry(position));
        if carrying == Some(1) {
            self.streets.reverse();
            self.is_under_way = false;
        }
        carrying.is_some()
    }

    /// The next move of the present trip, if `position` is where that trip has led.
    #[inline]
    fn carry_on(&mut self, position: &Solo) -> Option<Direction> {
        let streets = &self.streets[0];
        (self.is_under_way && streets.are_for(position) && self.planner.expects(streets, position))
            .then(|| self.planner.advance(streets))
            .filter(|&way| safe_move(position, position.snake(), way).is_some())
    }

    fn set_off(&mut self, position: &Solo) -> Option<Direction> {
        self.is_under_way = false;
        let fruit = position.fruit().filter(|_| self.find_streets(position))?;
        let streets = &self.streets[0];
        self.planner.set_off(streets, position, streets.spot(fruit));
        self.is_under_way = true;
        Some(self.planner.advance(streets))
    }
}

fn lay_streets(mode: Mode, board: Board) -> Result<[Streets; 2], NoCycle> {
    Cycle::check(mode, board)?;
    Ok([false, true].map(|clockwise| Streets::new(board, mode.wraps(), clockwise)))
}

impl SoloBot for Champion {
    #[inline]
    fn choose(&mut self, position: &Solo) -> Direction {
        self.carry_on(position)
            .or_else(|| self.set_off(position))
            .unwrap_or_else(|| self.off_street.choose(position))
    }

    fn start_round(&mut self, seed: u64) {
        self.planner.rng = BotRng::new(seed);
        self.is_under_way = false;
        self.off_street.start_round(seed);
    }
}

impl fmt::Debug for Champion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Champion").field("weights", &self.planner.weights).finish_non_exhaustive()
    }
}

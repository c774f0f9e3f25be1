//! `champion`. `docs/champion.md` explains why it cannot lose.

mod evaluation;
mod planner;
mod random_walk;
mod router;
mod search;
mod streets;
mod table;
mod track;
mod weights;

use core::fmt;

use planner::Planner;
use snake_core::{Board, Direction, Mode, Solo};
use streets::Streets;
pub use weights::ChampionWeights;

use crate::{
    BotRng, Escape, NoCycle, SoloBot,
    blocks::{Cover, Layout, Reason},
    moves::safe_move,
};

/// `champion`: fills the board from the start of any round, in as few moves as it can.
///
/// It keeps to one-way streets on which a snake can never be trapped, and eats within as many moves as
/// the board has cells, or twice that on an odd board. Its effort goes into choosing the trip that
/// leaves the body in the best shape. From a position that is off those streets it plays as [`Escape`] does.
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
    layout: Layout,
    /// The streets for that layout, which run one way or the other.
    streets: Option<[Streets; 2]>,
    planner: Planner,
    /// Which of the two the planner has a trip on.
    planned_on: Option<usize>,
    off_street: Escape,
}

impl Champion {
    /// The effort of `champion:fast`, which takes the least CPU: it keeps to its first plan.
    pub const FAST_EFFORT: u16 = 0;
    /// The effort of `champion`. More gains little.
    pub const DEFAULT_EFFORT: u16 = 32;

    /// The bot for rounds of `mode` on an open `board`. The number of trips that it tries for each
    /// fruit is in proportion to `effort`, within a fixed limit on the work of any one move.
    ///
    /// # Errors
    /// As for [`for_start`](Self::for_start), which accepts the usual start on every open board.
    pub fn new(mode: Mode, board: Board, effort: u16) -> Result<Self, NoCycle> {
        Self::for_start(&Solo::new(mode, board), effort)
    }

    /// The bot for rounds that begin as `start` does, with any fruit.
    ///
    /// # Errors
    /// If it cannot promise to fill the board. It can in any connected maze of 2x2 blocks that line
    /// up, if the snake is straight or three cells long, and in some others.
    pub fn for_start(start: &Solo, effort: u16) -> Result<Self, NoCycle> {
        let layout = Layout::of(start);
        let streets = both_ways(&Cover::new(&layout)?);
        let mut planner = Planner::new(effort);
        let index =
            planner.load(&streets, start).ok_or(Reason::StartAcross(start.snake().head()))?;
        planner.make_room(&streets[index]);
        Ok(Self {
            layout,
            streets: Some(streets),
            planner,
            planned_on: None,
            off_street: Escape::new(),
        })
    }

    /// The same bot with another way to value the shape of the body.
    #[must_use]
    pub fn with_weights(mut self, weights: ChampionWeights) -> Self {
        self.planner.search.weights = weights;
        self.planned_on = None;
        self
    }

    /// What [`ChampionWeights`] weigh, in 256ths, or `None` if the snake is off the streets:
    ///
    /// 1. the mean number of moves to a free cell;
    /// 2. the mean square of that number, over the length;
    /// 3. how much of the body lies beside free cells, and for how long;
    /// 4. how much of it lies along a wall, and for how long.
    pub fn features(&mut self, position: &Solo) -> Option<[i64; 4]> {
        let index = self.load(position)?;
        Some(self.planner.features(&self.streets.as_ref()?[index]))
    }

    /// Drops the plan, and finds which streets hold the snake, if any do.
    fn load(&mut self, position: &Solo) -> Option<usize> {
        self.planned_on = None;
        let layout = Layout::of(position);
        if layout != self.layout {
            self.streets = Cover::new(&layout).ok().as_ref().map(both_ways);
            self.layout = layout;
        }
        self.planner.load(self.streets.as_ref()?, position)
    }

    /// The next move of the present trip, if `position` is where that trip has led.
    #[inline]
    fn follow_plan(&mut self, position: &Solo) -> Option<Direction> {
        let streets = &self.streets.as_ref()?[self.planned_on?];
        (self.layout.resembles(position) && self.planner.expects(streets, position))
            .then(|| self.planner.advance(streets, position))
            .filter(|&way| safe_move(position, position.snake(), way).is_some())
    }

    fn plan(&mut self, position: &Solo) -> Option<Direction> {
        let index = self.load(position)?;
        let streets = &self.streets.as_ref()?[index];
        if position.fruit().is_none() {
            return self.planner.wait(streets, position);
        }
        self.planner.plan(streets, position)?;
        self.planned_on = Some(index);
        Some(self.planner.advance(streets, position))
    }
}

/// The move that fills the board, if there is one. It need not keep to the streets.
#[inline]
fn last_meal(position: &Solo) -> Option<Direction> {
    let fruit = (position.free_cells() == 1).then(|| position.fruit())??;
    let head = position.snake().head();
    Direction::ALL.into_iter().find(|&way| position.neighbour(head, way) == Some(fruit))
}

fn both_ways(cover: &Cover) -> [Streets; 2] {
    [Streets::new(cover), Streets::new(&cover.reversed())]
}

impl SoloBot for Champion {
    #[inline]
    fn choose(&mut self, position: &Solo) -> Direction {
        last_meal(position)
            .or_else(|| self.follow_plan(position))
            .or_else(|| self.plan(position))
            .unwrap_or_else(|| self.off_street.choose(position))
    }

    fn start_round(&mut self, seed: u64) {
        self.planner.search.rng = BotRng::new(seed);
        self.planned_on = None;
        self.off_street.start_round(seed);
    }
}

impl fmt::Debug for Champion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Champion")
            .field("weights", &self.planner.search.weights)
            .finish_non_exhaustive()
    }
}

use rand_core::Rng;

use crate::{
    Board, Cell, Date, Direction, Duel, FruitError, FruitRng, Mode, Position, RoundOver,
    SetupError, Solo, Step,
};

/// A solo round.
pub type SoloGame<R = FruitRng> = Game<1, R>;

/// A duel.
pub type DuelGame<R = FruitRng> = Game<2, R>;

/// A round with `N` snakes: a [`Position`], and the generator that places its fruit.
///
/// Hand a bot [`position`](Self::position), and it cannot know where the next fruit will be. With
/// the `serde` feature, a game saved mid-round goes on exactly as it would have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<const N: usize, R = FruitRng> {
    position: Position<N>,
    pub(crate) rng: R,
    pub(crate) ticks: u64,
}

impl SoloGame {
    /// Starts a solo round.
    #[inline]
    pub fn solo(mode: Mode, board: Board, seed: u64) -> Self {
        Self::new(Solo::new(mode, board), seed)
    }

    /// Starts the Daily: Classic on the medium lawn, with the date as the seed.
    pub fn daily(date: Date) -> Self {
        Self::solo(Mode::Classic, Board::MEDIUM, date.seed())
    }
}

impl DuelGame {
    /// Starts a duel.
    ///
    /// # Errors
    /// If the board is under 8 wide, or the target is 0.
    pub fn duel(board: Board, target: u32, seed: u64) -> Result<Self, SetupError> {
        Ok(Self::new(Duel::new(board, target)?, seed))
    }
}

impl<const N: usize> Game<N> {
    /// Plays on from any position. If it has no fruit, one is placed at once.
    #[inline]
    pub fn new(position: Position<N>, seed: u64) -> Self {
        Self::with_rng(position, FruitRng::new(seed))
    }

    /// The seed of the round.
    pub const fn seed(&self) -> u64 {
        self.rng.seed()
    }
}

impl<const N: usize, R: Rng> Game<N, R> {
    /// As [`new`](Game::new), with a generator of your own. Each fruit takes two of its words.
    #[inline]
    pub fn with_rng(position: Position<N>, rng: R) -> Self {
        let mut game = Self { position, rng, ticks: 0 };
        game.position.grow_fruit(&mut game.rng);
        game
    }

    /// Plays one tick, as [`Position::step`] does, and places the next fruit after a meal.
    ///
    /// # Errors
    /// If the round has already ended.
    #[inline(always)]
    pub fn step(&mut self, moves: impl Into<[Direction; N]>) -> Result<Step<N>, RoundOver> {
        let step = self.position.step(moves)?;
        self.ticks = self.ticks.wrapping_add(1);
        if step.ate() {
            self.position.grow_fruit(&mut self.rng);
        }
        Ok(step)
    }
}

impl<const N: usize, R> Game<N, R> {
    /// The board, the snakes, the fruit and the scores.
    #[inline]
    pub const fn position(&self) -> &Position<N> {
        &self.position
    }

    /// The number of ticks played, bumps and the fatal one included.
    #[inline]
    pub const fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether the round has ended. [`Position::end`] says how.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.position.end().is_some()
    }

    /// Moves the fruit to `cell`. The generator is not touched.
    ///
    /// # Errors
    /// If the cell is off the board or a snake lies on it.
    pub fn place_fruit(&mut self, cell: Cell) -> Result<(), FruitError> {
        self.position.place_fruit(cell)
    }
}

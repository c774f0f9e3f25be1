use core::fmt;

use rand_core::Rng;

use crate::{
    AnyPosition, AnyStep, Board, Cell, Date, Direction, Duel, FruitError, FruitRng, Mode, Position,
    PositionOf, RoundOver, SetupError, Size, Snake, Snakes, Solo, Step, StepError, UpTo,
    packed_cell::PackedCell,
};

/// A solo round.
pub type SoloGame<R = FruitRng> = Game<1, R>;

/// A duel.
pub type DuelGame<R = FruitRng> = Game<2, R>;

/// A round with `N` snakes, from 1 to 8, on a board that fits `S`.
pub type Game<const N: usize, R = FruitRng, S = UpTo> = GameOf<[Snake<S>; N], R, S>;

/// A round: a position, and the generator that places its fruit. Use it as [`Game`], or through
/// `AnyGame` when the number of snakes is known only at run time.
///
/// Hand a bot [`position`](Self::position), and it cannot know where the next fruit will be. With
/// the `serde` feature, a game saved mid-round goes on exactly as it would have.
#[derive(PartialEq, Eq)]
#[repr(C)]
pub struct GameOf<T: ?Sized, R = FruitRng, S: Size = UpTo> {
    pub(crate) rng: R,
    pub(crate) ticks: u64,
    pub(crate) position: PositionOf<T, S>,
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

impl<const N: usize, S: Size> Game<N, FruitRng, S> {
    /// Plays on from any position. The fruit that it lacks is drawn at once.
    #[inline]
    pub fn new(position: Position<N, S>, seed: u64) -> Self {
        Self::with_rng(position, FruitRng::new(seed))
    }

    /// Becomes what [`new`](Self::new) would make, in place and in a fraction of the time.
    #[inline]
    pub fn restart(&mut self, start: &Position<N, S>, seed: u64) {
        self.position.copy_from(start);
        self.reseed(seed);
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> GameOf<T, FruitRng, S> {
    /// The seed of the round.
    pub const fn seed(&self) -> u64 {
        self.rng.seed()
    }

    /// Starts afresh from `start` and `seed`, in place.
    ///
    /// # Errors
    /// If `start` has another number of snakes. Nothing changes then.
    #[inline]
    pub fn try_restart(&mut self, start: &AnyPosition<S>, seed: u64) -> Result<(), SetupError> {
        self.position.try_clone_from(start).map(|()| self.reseed(seed))
    }

    #[inline]
    fn reseed(&mut self, seed: u64) {
        (self.rng, self.ticks) = (FruitRng::new(seed), 0);
        self.position.draw_fruit(&mut self.rng);
    }
}

impl<const N: usize, R: Rng, S: Size> Game<N, R, S> {
    /// As [`new`](Self::new), with a generator of your own. Each fruit takes two of its words.
    #[inline]
    pub fn with_rng(position: Position<N, S>, rng: R) -> Self {
        let mut game = Self { rng, ticks: 0, position };
        game.position.draw_fruit(&mut game.rng);
        game
    }

    /// Plays one tick, as `Position::step` does, and draws the fruit that the board then lacks.
    ///
    /// # Errors
    /// If the round has already ended.
    #[inline(always)]
    pub fn step(&mut self, moves: impl Into<[Direction; N]>) -> Result<Step<N>, RoundOver> {
        let step =
            self.position.step_then(moves.into(), |position| position.draw_fruit(&mut self.rng))?;
        self.ticks = self.ticks.wrapping_add(1);
        Ok(step)
    }
}

impl<R: Rng, S: Size> GameOf<[Snake<S>], R, S> {
    /// Plays one tick, as `AnyPosition::step` does, and draws the fruit that the board then lacks.
    ///
    /// # Errors
    /// If the round has already ended, or there is not one move for each snake.
    #[inline]
    pub fn step(&mut self, moves: &[Direction]) -> Result<AnyStep, StepError> {
        let step = self.position.step_then(moves, |position| position.draw_fruit(&mut self.rng))?;
        self.ticks = self.ticks.wrapping_add(1);
        Ok(step)
    }
}

impl<T: Snakes<S> + ?Sized, R, S: Size> GameOf<T, R, S> {
    /// The board, the snakes, the fruit and the scores.
    #[inline]
    pub const fn position(&self) -> &PositionOf<T, S> {
        &self.position
    }

    /// The number of ticks played, bumps and the fatal one included.
    #[inline]
    pub const fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether the round has ended. [`PositionOf::end`] says how.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.position.end().is_some()
    }
}

impl<T: Snakes<S> + ?Sized, R: Rng, S: Size> GameOf<T, R, S> {
    /// Lends the position out to be [changed](PositionOf#changes-between-ticks), and then draws the
    /// fruit that it lacks. Returns what `change` returns.
    ///
    /// ```
    /// use snake_core::{Board, Cell, Game, Mode};
    ///
    /// let mut game = Game::solo(Mode::Classic, Board::SMALL, 7);
    /// game.edit(|position| position.add_wall(Cell::new(0, 0)))?;
    /// game.edit(|position| position.set_fruit_count(3))?;
    /// assert_eq!(game.position().fruits().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn edit<U>(&mut self, change: impl FnOnce(&mut PositionOf<T, S>) -> U) -> U {
        let answer = change(&mut self.position);
        self.position.draw_fruit(&mut self.rng);
        answer
    }

    /// Puts a fruit on `cell` in place of all others. With one fruit, the generator is not touched.
    ///
    /// # Errors
    /// If the cell is off the board or has a snake or a wall, or the round has ended.
    pub fn place_fruit(&mut self, cell: Cell) -> Result<(), FruitError> {
        self.edit(|position| position.place_fruit(cell))
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> PositionOf<T, S> {
    /// Draws fruit until a round that is on has its count, or no cell is empty.
    #[inline(always)]
    pub(crate) fn draw_fruit(&mut self, rng: &mut impl Rng) {
        while self.end.is_none() && !self.fruit.has(self.fruit_count) && self.draw_one_fruit(rng) {}
    }

    /// A fruit takes exactly two words. The first picks any cell, so that the n-th fruit of a seed
    /// has the same spot for every player. If that is taken, the second picks among the empty
    /// cells, which keeps fruit uniform without ever looping.
    #[inline(never)]
    fn draw_one_fruit(&mut self, rng: &mut impl Rng) -> bool {
        let empty_cells = self.free_cells() - self.fruit.len();
        if empty_cells == 0 {
            return false;
        }
        let scale = |word: u32, count: usize| ((u64::from(word) * count as u64) >> 32) as u32;
        let (a, b) = (rng.next_u32(), rng.next_u32());
        let (number, width) = (scale(a, self.board.area()), u32::from(self.board.width()));
        let mut cell = Cell::new((number % width) as u8, (number / width) as u8);
        if self.occupied.holds(cell) || self.has_fruit_at(cell) {
            self.fruit.iter().for_each(|fruit| self.occupied.set(fruit));
            cell = self.occupied.nth_absent(self.board, scale(b, empty_cells)).unwrap_or(cell);
            self.fruit.iter().for_each(|fruit| self.occupied.clear(fruit));
        }
        self.fruit.insert(PackedCell::of(cell));
        true
    }
}

impl<const N: usize, R: Clone, S: Size> Clone for Game<N, R, S> {
    #[inline]
    fn clone(&self) -> Self {
        Self { rng: self.rng.clone(), ticks: self.ticks, position: self.position.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.rng, self.ticks) = (source.rng.clone(), source.ticks);
        self.position.copy_from(&source.position);
    }
}

impl<T: Snakes<S> + ?Sized, R: fmt::Debug, S: Size> fmt::Debug for GameOf<T, R, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("position", &self.position())
            .field("rng", &self.rng)
            .field("ticks", &self.ticks)
            .finish()
    }
}

use alloc::boxed::Box;
use core::ops::{Deref, DerefMut};

use crate::{
    AnyPosition, FruitRng, Game, GameOf, Maze, Position, Rules, SetupError, Snake,
    snakes::with_snake_count,
};

/// A [`Game`] whose number of snakes is known only at run time. Moves and events are slices.
///
/// ```
/// use snake_core::{AnyGame, Board, Direction, Rules};
///
/// let mut game = AnyGame::start(Rules::versus(15), 4, &Board::LARGE.into(), 7)?;
/// let step = game.step(&[Direction::Down; 4])?;
/// assert_eq!((step.events().len(), game.ticks()), (4, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct AnyGame(Box<GameOf<[Snake]>>);

impl AnyGame {
    /// Starts a round of 1 to 8 snakes in a maze, or on an open lawn.
    ///
    /// # Errors
    /// If the rules or the maze do not suit that many snakes.
    pub fn start(
        rules: impl Into<Rules>,
        snakes: usize,
        maze: &Maze,
        seed: u64,
    ) -> Result<Self, SetupError> {
        Ok(Self::new(&AnyPosition::start(rules, snakes, maze)?, seed))
    }

    /// Plays on from any position. The fruit that it lacks is drawn at once.
    pub fn new(position: &AnyPosition, seed: u64) -> Self {
        Self::resume(position, FruitRng::new(seed), 0)
    }

    /// Becomes what [`new`](Self::new) would make. It allocates only if the number of snakes changes.
    #[inline]
    pub fn restart(&mut self, start: &AnyPosition, seed: u64) {
        if self.try_restart(start, seed).is_err() {
            *self = Self::new(start, seed);
        }
    }

    pub(crate) fn resume(position: &AnyPosition, rng: FruitRng, ticks: u64) -> Self {
        let mut game = Self(with_snake_count!(position.snake_count(), N => {
            Box::new(GameOf { rng, ticks, position: Position::<N>::BLANK })
        }));
        game.edit(|blank| blank.copy_from(position));
        game
    }
}

impl Clone for AnyGame {
    fn clone(&self) -> Self {
        Self::resume(&self.position, self.rng.clone(), self.ticks)
    }

    fn clone_from(&mut self, source: &Self) {
        match self.position.try_clone_from(&source.position) {
            Ok(()) => (self.rng, self.ticks) = (source.rng.clone(), source.ticks),
            Err(_) => *self = source.clone(),
        }
    }
}

impl<const N: usize> From<Game<N>> for AnyGame {
    fn from(game: Game<N>) -> Self {
        Self(Box::new(game))
    }
}

/// Copies a game that has `N` snakes.
impl<const N: usize> TryFrom<&AnyGame> for Game<N> {
    type Error = SetupError;

    fn try_from(any: &AnyGame) -> Result<Self, SetupError> {
        Ok(Self { position: any.position().try_into()?, rng: any.rng.clone(), ticks: any.ticks })
    }
}

impl Deref for AnyGame {
    type Target = GameOf<[Snake]>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for AnyGame {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

//! Replays whose number of snakes is in their type.

use alloc::{borrow::ToOwned, vec::Vec};

use super::{AnyReplay, Outcome, ReplayError, any::blank_if_out};
use crate::{Direction, Game, Position, RoundOver, SetupError, Step};

/// A [`Game`] that keeps its moves.
///
/// ```
/// use snake_core::{Board, Direction, Mode, Recorder, Solo};
///
/// let mut recorder = Recorder::new(Solo::new(Mode::Classic, Board::MEDIUM), 7);
/// while !recorder.game().is_over() {
///     recorder.step(Direction::Up)?;
/// }
/// assert_eq!(&recorder.replay().verify()?, recorder.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recorder<const N: usize> {
    start: Position<N>,
    game: Game<N>,
    moves: Vec<[Direction; N]>,
}

impl<const N: usize> Recorder<N> {
    /// Starts a game as `Game::new` does.
    pub fn new(start: Position<N>, seed: u64) -> Self {
        Self { game: Game::new(start.clone(), seed), start, moves: Vec::new() }
    }

    /// Plays and records one tick.
    ///
    /// # Errors
    /// If the round has already ended. Nothing is recorded then.
    #[inline]
    pub fn step(&mut self, moves: impl Into<[Direction; N]>) -> Result<Step<N>, RoundOver> {
        let mut moves = moves.into();
        let step = self.game.step(moves)?;
        blank_if_out(&mut moves, &step.events);
        self.moves.push(moves);
        Ok(step)
    }

    /// The game so far.
    #[inline]
    pub const fn game(&self) -> &Game<N> {
        &self.game
    }

    /// The round so far, with its outcome.
    pub fn replay(&self) -> Replay<N> {
        Replay {
            start: self.start.clone(),
            seed: self.game.seed(),
            moves: self.moves.clone(),
            result: Some(Outcome::of(self.game.position())),
        }
    }
}

/// A round as its start, its seed and its moves. With the `serde` feature it is a replay file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay<const N: usize> {
    /// Where the round begins. The seed draws the fruit that it lacks at once.
    pub start: Position<N>,
    /// The seed of the round.
    pub seed: u64,
    /// One entry for each tick, green first.
    pub moves: Vec<[Direction; N]>,
    /// What the moves are said to lead to, for [`verify`](Self::verify) to check.
    pub result: Option<Outcome>,
}

impl<const N: usize> Replay<N> {
    /// The game before its first move. Step it through [`moves`](Self::moves) to watch the round.
    pub fn game(&self) -> Game<N> {
        Game::new(self.start.clone(), self.seed)
    }

    /// Plays every move, and returns the game after the last.
    ///
    /// # Errors
    /// If a move comes after the end of the round.
    pub fn play(&self) -> Result<Game<N>, ReplayError> {
        let mut game = self.game();
        for &moves in &self.moves {
            if let Err(RoundOver { end }) = game.step(moves) {
                return Err(ReplayError::MoveAfterEnd { ticks: game.ticks(), end });
            }
        }
        Ok(game)
    }

    /// As [`play`](Self::play), and also checks [`result`](Self::result) if there is one.
    ///
    /// # Errors
    /// If a move comes after the end of the round, or the moves give another result.
    pub fn verify(&self) -> Result<Game<N>, ReplayError> {
        let game = self.play()?;
        Outcome::check(self.result.as_ref(), Outcome::of(game.position()))?;
        Ok(game)
    }
}

impl<const N: usize> From<Replay<N>> for AnyReplay {
    fn from(Replay { start, seed, moves, result }: Replay<N>) -> Self {
        Self { start: start.as_any().to_owned(), seed, moves: moves.into_flattened(), result }
    }
}

/// Takes a replay that has `N` snakes.
impl<const N: usize> TryFrom<AnyReplay> for Replay<N> {
    type Error = SetupError;

    fn try_from(AnyReplay { start, seed, moves, result }: AnyReplay) -> Result<Self, SetupError> {
        Ok(Self {
            start: Position::try_from(&*start)?,
            seed,
            moves: moves.as_chunks().0.into(),
            result,
        })
    }
}

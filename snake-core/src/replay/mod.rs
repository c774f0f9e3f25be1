//! Recording a round, and playing it back.

#[cfg(feature = "serde")]
mod file;
#[cfg(feature = "json")]
mod json;

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

#[cfg(feature = "json")]
pub use json::JsonError;

use crate::{Direction, End, Game, Position, RoundOver, Step};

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
    /// Starts a game as [`Game::new`] does.
    pub fn new(start: Position<N>, seed: u64) -> Self {
        Self { game: Game::new(start.clone(), seed), start, moves: Vec::new() }
    }

    /// Plays and records one tick.
    ///
    /// # Errors
    /// If the round has already ended. Nothing is recorded then.
    #[inline]
    pub fn step(&mut self, moves: impl Into<[Direction; N]>) -> Result<Step<N>, RoundOver> {
        let moves = moves.into();
        let step = self.game.step(moves)?;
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
    /// Where the round begins. If it has no fruit, the seed places one at once.
    pub start: Position<N>,
    /// The seed of the round.
    pub seed: u64,
    /// One entry for each tick, green first.
    pub moves: Vec<[Direction; N]>,
    /// What the moves are said to lead to, for [`verify`](Self::verify) to check.
    pub result: Option<Outcome<N>>,
}

/// Where a round stands after its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome<const N: usize> {
    /// How it ended, or `None` if it was still on.
    pub end: Option<End>,
    /// Each snake's score, green first.
    pub scores: [u32; N],
}

impl<const N: usize> Outcome<N> {
    /// Where the round stands in `position`.
    pub fn of(position: &Position<N>) -> Self {
        Self { end: position.end(), scores: position.scores() }
    }
}

impl<const N: usize> fmt::Display for Outcome<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.end.map_or("unfinished", End::name);
        write!(f, "`{end}` with scores {:?}", self.scores)
    }
}

/// Why a [`Replay`] does not play out as it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError<const N: usize> {
    /// There are moves left when the round ends.
    #[error("move {} comes after the end of the round ({end})", ticks + 1)]
    MoveAfterEnd {
        /// The number of ticks that the round lasted.
        ticks: u64,
        /// How it ended.
        end: End,
    },
    /// The moves lead to another result than the one stated.
    #[error("the result says {stated}, but the moves give {actual}")]
    WrongResult {
        /// What the replay says.
        stated: Outcome<N>,
        /// What the moves give.
        actual: Outcome<N>,
    },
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
    pub fn play(&self) -> Result<Game<N>, ReplayError<N>> {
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
    pub fn verify(&self) -> Result<Game<N>, ReplayError<N>> {
        let game = self.play()?;
        let actual = Outcome::of(game.position());
        match self.result {
            Some(stated) if stated != actual => Err(ReplayError::WrongResult { stated, actual }),
            _ => Ok(game),
        }
    }
}

/// A replay of either kind, for reading a file whose mode is not known beforehand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyReplay {
    /// A solo round.
    Solo(Box<Replay<1>>),
    /// A duel.
    Duel(Box<Replay<2>>),
}

impl AnyReplay {
    /// The largest replay file that a reader need accept: 64 MiB.
    pub const MAX_FILE_BYTES: usize = 64 << 20;
}

impl From<Replay<1>> for AnyReplay {
    fn from(replay: Replay<1>) -> Self {
        Self::Solo(Box::new(replay))
    }
}

impl From<Replay<2>> for AnyReplay {
    fn from(replay: Replay<2>) -> Self {
        Self::Duel(Box::new(replay))
    }
}

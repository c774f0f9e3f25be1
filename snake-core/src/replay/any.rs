//! Replays whose number of snakes is known only at run time.

use alloc::{borrow::ToOwned, boxed::Box, vec::Vec};
use core::slice::ChunksExact;

use super::{Outcome, ReplayError};
use crate::{AnyGame, AnyPosition, AnyStep, Direction, Event, StepError};

/// An [`AnyGame`] that keeps its moves.
///
/// ```
/// use snake_core::{AnyPosition, AnyRecorder, Board, Direction, Rules};
///
/// let start = AnyPosition::start(Rules::versus(15), 3, &Board::LARGE.into())?;
/// let mut recorder = AnyRecorder::new(&start, 7);
/// while recorder.step(&[Direction::Up; 3]).is_ok() {}
/// assert_eq!(&recorder.replay().verify()?, recorder.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyRecorder {
    game: AnyGame,
    replay: AnyReplay,
}

impl AnyRecorder {
    /// Starts a game as [`AnyGame::new`] does.
    pub fn new(start: &AnyPosition, seed: u64) -> Self {
        Self { game: AnyGame::new(start, seed), replay: AnyReplay::new(start, seed) }
    }

    /// Goes on from the last move of a replay.
    ///
    /// # Errors
    /// If the replay does not [verify](AnyReplay::verify).
    pub fn resume(replay: AnyReplay) -> Result<Self, ReplayError> {
        Ok(Self { game: replay.verify()?, replay: AnyReplay { result: None, ..replay } })
    }

    /// Becomes what [`new`](Self::new) would make, and keeps its memory.
    pub fn restart(&mut self, start: &AnyPosition, seed: u64) {
        self.game.restart(start, seed);
        start.clone_into(&mut self.replay.start);
        self.replay.seed = seed;
        self.replay.moves.clear();
    }

    /// Plays and records one tick.
    ///
    /// # Errors
    /// If the round has already ended, or there is not one move for each snake. Nothing is recorded then.
    #[inline]
    pub fn step(&mut self, moves: &[Direction]) -> Result<AnyStep, StepError> {
        let step = self.game.step(moves)?;
        let recorded = self.replay.moves.len();
        self.replay.moves.extend(moves.iter().copied());
        blank_if_out(&mut self.replay.moves[recorded..], step.events());
        Ok(step)
    }

    /// The game so far.
    #[inline]
    pub const fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The round so far, with its outcome.
    pub fn replay(&self) -> AnyReplay {
        AnyReplay { result: Some(Outcome::of(self.game.position())), ..self.replay.clone() }
    }
}

/// A file has `-` for a snake that is out. In memory it is always `Up`, so that replays compare equal.
#[inline]
pub(super) fn blank_if_out(moves: &mut [Direction], events: &[Event]) {
    if moves.len() > 2 {
        let ignored = moves.iter_mut().zip(events).filter(|(_, event)| **event == Event::Out);
        ignored.for_each(|(way, _)| *way = Direction::Up);
    }
}

/// A [`Replay`](crate::Replay) of any number of snakes, for a file whose mode is not known beforehand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyReplay {
    pub(super) start: Box<AnyPosition>,
    pub(super) seed: u64,
    /// Tick after tick, with one move for each snake.
    pub(super) moves: Vec<Direction>,
    /// What the moves are said to lead to, for [`verify`](Self::verify) to check.
    pub result: Option<Outcome>,
}

impl AnyReplay {
    /// The largest replay file that a reader need accept: 64 MiB.
    pub const MAX_FILE_BYTES: usize = 64 << 20;

    fn new(start: &AnyPosition, seed: u64) -> Self {
        Self { start: start.to_owned(), seed, moves: Vec::new(), result: None }
    }

    /// Where the round begins. The seed draws the fruit that it lacks at once.
    pub fn start(&self) -> &AnyPosition {
        &self.start
    }

    /// The seed of the round.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The number of ticks.
    pub fn ticks(&self) -> u64 {
        self.moves().len() as u64
    }

    /// For each tick, one move for each snake. That of a snake that is out means nothing.
    pub fn moves(&self) -> ChunksExact<'_, Direction> {
        self.moves.chunks_exact(self.start.snake_count())
    }

    /// The moves of one tick, counted from 0.
    pub fn moves_at(&self, tick: u64) -> Option<&[Direction]> {
        self.moves().nth(tick.try_into().ok()?)
    }

    /// The game before its first move. Step it through [`moves`](Self::moves) to watch the round.
    pub fn game(&self) -> AnyGame {
        AnyGame::new(&self.start, self.seed)
    }

    /// Plays every move, and returns the game after the last.
    ///
    /// # Errors
    /// If a move comes after the end of the round.
    pub fn play(&self) -> Result<AnyGame, ReplayError> {
        self.play_to(self.ticks())
    }

    /// The game after `ticks` ticks, or after the last if there are fewer.
    ///
    /// # Errors
    /// If one of those moves comes after the end of the round.
    pub fn play_to(&self, ticks: u64) -> Result<AnyGame, ReplayError> {
        let mut game = self.game();
        self.advance(&mut game, ticks)?;
        Ok(game)
    }

    /// As [`play`](Self::play), and also checks [`result`](Self::result) if there is one.
    ///
    /// # Errors
    /// If a move comes after the end of the round, or the moves give another result.
    pub fn verify(&self) -> Result<AnyGame, ReplayError> {
        let game = self.play()?;
        Outcome::check(self.result.as_ref(), Outcome::of(game.position()))?;
        Ok(game)
    }

    /// Plays a game of this replay on until it has played `ticks` ticks, or all of them.
    pub(super) fn advance(&self, game: &mut AnyGame, ticks: u64) -> Result<(), ReplayError> {
        let (start, end) = (game.ticks() as usize, ticks.min(self.ticks()) as usize);
        for moves in self.moves().skip(start).take(end.saturating_sub(start)) {
            if let Err(StepError::Over(over)) = game.step(moves) {
                return Err(ReplayError::MoveAfterEnd { ticks: game.ticks(), end: over.end });
            }
        }
        Ok(())
    }
}

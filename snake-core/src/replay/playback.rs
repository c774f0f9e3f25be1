use alloc::vec::Vec;

use super::{AnyReplay, Outcome, ReplayError};
use crate::{AnyGame, AnyStep};

/// The ticks from one kept game to the next. A seek plays fewer than this.
const INTERVAL: u64 = 8192;

/// A verified replay and a place in it, which can jump to any tick at once.
///
/// ```
/// use snake_core::{Board, Direction, Mode, Playback, Recorder, Solo};
///
/// let mut recorder = Recorder::new(Solo::new(Mode::Classic, Board::SMALL), 7);
/// while recorder.step(Direction::Up).is_ok() {}
///
/// let mut playback = Playback::new(recorder.replay().into())?;
/// playback.seek(playback.replay().ticks() - 1);
/// assert!(playback.step().is_some_and(|last| last.end.is_some()));
/// # Ok::<(), snake_core::ReplayError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    replay: AnyReplay,
    checkpoints: Vec<AnyGame>,
    game: AnyGame,
}

impl Playback {
    /// Plays the replay through once, and goes back to its start.
    ///
    /// # Errors
    /// If it does not [verify](AnyReplay::verify).
    pub fn new(replay: AnyReplay) -> Result<Self, ReplayError> {
        let (mut game, mut checkpoints) = (replay.game(), Vec::new());
        for _ in 0..=replay.ticks() / INTERVAL {
            checkpoints.push(game.clone());
            replay.advance(&mut game, checkpoints.len() as u64 * INTERVAL)?;
        }
        Outcome::check(replay.result.as_ref(), Outcome::of(game.position()))?;
        Ok(Self { game: replay.game(), replay, checkpoints })
    }

    /// The replay being played.
    pub const fn replay(&self) -> &AnyReplay {
        &self.replay
    }

    /// The game at the current tick.
    pub const fn game(&self) -> &AnyGame {
        &self.game
    }

    /// Plays the next tick, if there is one.
    pub fn step(&mut self) -> Option<AnyStep> {
        let moves = self.replay.moves_at(self.game.ticks())?;
        self.game.step(moves).ok()
    }

    /// Goes to the game after `ticks` ticks, or to the end if there are fewer.
    pub fn seek(&mut self, ticks: u64) {
        let ticks = ticks.min(self.replay.ticks());
        self.game.clone_from(&self.checkpoints[(ticks / INTERVAL) as usize]);
        // Every move was played when the replay was checked.
        _ = self.replay.advance(&mut self.game, ticks);
    }
}

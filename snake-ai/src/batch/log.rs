//! The moves that a batch keeps for replays.

use alloc::vec::Vec;
use core::mem;

use snake_core::{AnyRecorder, AnyReplay, Direction};

use super::{Config, starts::Starts};

/// One game's round so far, and the last that it played to its end.
#[derive(Clone, Default)]
pub(super) struct Log {
    pub(super) current: Round,
    pub(super) finished: Option<Round>,
}

#[derive(Clone, Default)]
pub(super) struct Round {
    seed: u64,
    /// Tick by tick, with one for each seat.
    pub(super) moves: Vec<Direction>,
}

impl Log {
    pub(super) fn start_round(&mut self, seed: u64, is_last_finished: bool) {
        if is_last_finished {
            mem::swap(&mut self.current, self.finished.get_or_insert_default());
        }
        self.current.seed = seed;
        self.current.moves.clear();
    }
}

impl Round {
    pub(super) fn replay(&self, config: &Config) -> Option<AnyReplay> {
        let mut recorder = AnyRecorder::new(Starts::new(config).ok()?.of(self.seed), self.seed);
        for tick in self.moves.chunks_exact(config.seats.len()) {
            recorder.step(tick).ok()?;
        }
        Some(recorder.replay())
    }
}

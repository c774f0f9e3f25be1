//! The game under the referee.
//!
//! `AnyGame` can play every round. But a `SoloBot` takes a `Solo`, and copying one out of an
//! `AnyGame` on each tick costs more than a quick bot's move. So solo rounds get a `SoloGame`.

use snake_core::{AnyGame, AnyPosition, AnyStep, Direction, Solo, SoloGame};

pub(super) trait Engine {
    fn position(&self) -> &AnyPosition;

    fn solo(&self) -> Option<&Solo>;

    /// Gives `None` after the end of the round.
    fn play(&mut self, moves: &[Direction]) -> Option<AnyStep>;
}

impl Engine for SoloGame {
    #[inline]
    fn position(&self) -> &AnyPosition {
        Self::position(self)
    }

    #[inline]
    fn solo(&self) -> Option<&Solo> {
        Some(Self::position(self))
    }

    #[inline]
    fn play(&mut self, moves: &[Direction]) -> Option<AnyStep> {
        self.step(moves[0]).ok().map(AnyStep::from)
    }
}

impl Engine for AnyGame {
    #[inline]
    fn position(&self) -> &AnyPosition {
        (**self).position()
    }

    #[inline]
    fn solo(&self) -> Option<&Solo> {
        None
    }

    #[inline]
    fn play(&mut self, moves: &[Direction]) -> Option<AnyStep> {
        self.step(moves).ok()
    }
}

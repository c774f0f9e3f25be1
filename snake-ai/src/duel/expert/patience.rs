//! Ends a standoff around a fruit that neither snake can take safely.

use snake_core::AnyPosition;

use super::half_perimeter;
use crate::BotRng;

/// Long enough for backing off to have failed several times.
const DARE_AFTER_CROSSINGS: u32 = 16;

/// What the snake wants for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// To win the fruit, or else the next one.
    Compete,
    /// To eat it soon, even at the cost of ground.
    Hurry,
    /// As `Hurry`, even at the risk of a head-on. A rival can pen it in for ever with that threat.
    Dare,
    /// To get well away from the fruit. The rival then eats it, or the race starts afresh.
    BackOff,
}

/// Counts the moves since the last meal. How long it waits is random, so that two experts do not
/// back off together.
#[derive(Clone, Debug, Default)]
pub(super) struct Patience {
    rng: BotRng,
    /// All the scores together.
    points: u64,
    waited: u32,
    /// The moves left of this wait and of the retreat that ends it.
    left: u32,
}

impl Patience {
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: BotRng::new(seed), ..Self::default() }
    }

    /// Takes note of one move.
    pub(super) fn aim(&mut self, position: &AnyPosition) -> Aim {
        // No trip across an open board takes longer than this.
        let crossing = half_perimeter(position.board());
        let points = position.scores().map(u64::from).sum();
        if self.points != points {
            (self.points, self.waited, self.left) = (points, 0, 0);
        }
        if self.left == 0 {
            self.left = 2 * crossing + self.rng.below(2 * crossing);
        }
        self.left -= 1;
        self.waited = self.waited.saturating_add(1);
        if self.left < crossing / 2 {
            Aim::BackOff
        } else if self.waited > DARE_AFTER_CROSSINGS * crossing {
            Aim::Dare
        } else if self.waited > crossing {
            Aim::Hurry
        } else {
            Aim::Compete
        }
    }
}

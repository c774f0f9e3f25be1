//! The way from the root of a search to one of its positions.

use snake_core::{AnyPosition, MAX_SNAKES};

use super::{evaluation::Value, replies::Moves};
use crate::BotRng;

#[derive(Clone, Copy)]
pub(super) struct Line {
    /// Ticks played since the root.
    pub(super) ply: u8,
    /// Ticks still to search.
    pub(super) depth: u8,
    /// The value of the meals on the way.
    pub(super) meals: Value,
    /// Each snake's last 32 moves, the newest in the lowest bits.
    trails: [u64; MAX_SNAKES],
}

impl Line {
    pub(super) fn root(position: &AnyPosition) -> Self {
        let mut trails = [0; _];
        for (colour, snake) in position.living() {
            trails[colour.index()] =
                snake.moves().take(32).rfold(0, |trail, step| trail << 2 | step as u64);
        }
        Self { ply: 0, depth: 0, meals: 0, trails }
    }

    #[inline(always)]
    pub(super) const fn with_depth(self, depth: u8) -> Self {
        Self { depth, ..self }
    }

    /// The line one tick longer.
    #[inline(always)]
    pub(super) fn after(mut self, moves: Moves, snakes: usize) -> Self {
        self.ply += 1;
        for (trail, direction) in
            self.trails[..snakes].iter_mut().zip(moves.to_array::<MAX_SNAKES>())
        {
            *trail = *trail << 2 | direction as u64;
        }
        self
    }

    /// A hash of `position`, at the end of this line, that does not walk the bodies.
    #[inline(always)]
    pub(super) fn key(&self, position: &AnyPosition) -> u64 {
        let mix = |key: u64, word: u64| BotRng::new(key ^ word).next_u64();
        position.living().fold(self.meals as u64, |key, (colour, snake)| {
            let (head, tail) = (snake.head(), snake.tail());
            let ends = u64::from(u32::from_le_bytes([head.x, head.y, tail.x, tail.y]));
            let body =
                self.trails[colour.index()] << 64usize.saturating_sub(2 * (snake.length() - 1));
            mix(mix(key, ends << 32 | (snake.length() as u64) << 20), body)
        })
    }
}

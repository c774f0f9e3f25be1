use snake_core::{Colour, Direction, Duel};

use super::fruit_distance;
use crate::{DuelBot, safe_moves};

/// `easy`: of the moves that are not instantly fatal, the one nearest the fruit, and straight on
/// if that is as good. It does not look ahead, so it walks into pockets and head-ons.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Easy;

impl Easy {
    /// The bot. It keeps no state.
    pub const fn new() -> Self {
        Self
    }
}

impl DuelBot for Easy {
    fn choose(&mut self, duel: &Duel, me: Colour) -> Direction {
        let snake = duel.snake(me);
        safe_moves(duel, snake)
            .min_by_key(|step| fruit_distance(duel, step.cell))
            .map_or(snake.heading(), |step| step.direction)
    }
}

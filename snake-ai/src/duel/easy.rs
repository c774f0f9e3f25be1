use snake_core::{AnyPosition, Colour, Direction};

use super::steps_to_fruit;
use crate::{Bot, safe_moves};

/// `easy`: of the moves that are not instantly fatal, the one nearest a fruit, and straight on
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

impl Bot for Easy {
    fn choose(&mut self, position: &AnyPosition, me: Colour) -> Direction {
        let Some(snake) = position.living_snake(me) else { return Direction::Up };
        // A plain loop, since `min_by_key` is not inlined here.
        let (mut best, mut least) = (snake.heading(), usize::MAX);
        for step in safe_moves(position, snake) {
            let steps = steps_to_fruit(position, step.cell);
            if steps < least {
                (best, least) = (step.direction, steps);
            }
        }
        best
    }
}

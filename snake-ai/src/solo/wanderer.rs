use snake_core::{Direction, Solo};

use crate::{BotRng, SoloBot, moves::safe_move};

/// `wanderer`: goes straight on 4 times in 5 when that is safe, and otherwise takes a random safe
/// turn. It ignores the fruit.
#[derive(Clone, Debug, Default)]
pub struct Wanderer {
    rng: BotRng,
}

impl Wanderer {
    /// A wanderer with the seed 0, until [`start_round`](SoloBot::start_round) gives it another.
    pub fn new() -> Self {
        Self::default()
    }
}

impl SoloBot for Wanderer {
    #[inline]
    fn choose(&mut self, position: &Solo) -> Direction {
        let snake = position.snake();
        let is_safe = |&way: &Direction| safe_move(position, snake, way).is_some();
        let straight = snake.heading();
        // One roll decides both whether to turn and which side to try first.
        let roll = self.rng.below(10);
        if roll < 8 && is_safe(&straight) {
            return straight;
        }
        let side =
            if roll.is_multiple_of(2) { straight.turn_left() } else { straight.turn_right() };
        [side, side.opposite()].into_iter().find(is_safe).unwrap_or(straight)
    }

    fn start_round(&mut self, seed: u64) {
        self.rng = BotRng::new(seed);
    }
}

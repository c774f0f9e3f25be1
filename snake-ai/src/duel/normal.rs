use core::cmp::Reverse;

use snake_core::{AnyPosition, Cell, Colour, Direction};

use super::{manhattan, steps_to_fruit};
use crate::{Bodies, Bot, BotRng, distance, flood_fill, safe_moves};

/// Two wary snakes would circle a contested fruit for ever, so one move in this many is bold.
const BOLD_ONE_IN: u32 = 16;

/// `normal`: flood-fills behind each move, and rejects those that leave less room than its own
/// length and no way to its tail. Of the rest it takes the one nearest a fruit, and if none is
/// left, the roomiest.
///
/// It keeps off the tail of a rival that is about to eat, and nearly always sidesteps a head-on.
#[derive(Clone, Debug, Default)]
pub struct Normal {
    rng: BotRng,
}

impl Normal {
    /// The bot with the seed 0, until [`start_round`](Bot::start_round) gives it another.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Bot for Normal {
    fn choose(&mut self, position: &AnyPosition, me: Colour) -> Direction {
        let Some(snake) = position.living_snake(me) else { return Direction::Up };
        let is_wary = self.rng.below(BOLD_ONE_IN) != 0;
        let rivals =
            || position.living().filter(|&(colour, _)| colour != me).map(|(_, rival)| rival);
        let are_next = |head: Cell, cell: Cell| manhattan(position, head, cell) == 1;
        let can_eat = |head: Cell| position.fruits().any(|fruit| are_next(head, fruit));
        let room = |cell: Cell| match cell {
            _ if rivals().any(|rival| cell == rival.tail() && can_eat(rival.head())) => 0,
            _ if distance(position, cell, snake.tail(), Bodies::Fixed).is_some() => snake.length(),
            _ => (1 + flood_fill(position, cell).len()).min(snake.length()),
        };
        safe_moves(position, snake)
            .min_by_key(|step| {
                let risks_head_on =
                    is_wary && rivals().any(|rival| are_next(rival.head(), step.cell));
                (Reverse(room(step.cell)), risks_head_on, steps_to_fruit(position, step.cell))
            })
            .map_or(snake.heading(), |step| step.direction)
    }

    fn start_round(&mut self, seed: u64) {
        self.rng = BotRng::new(seed);
    }
}

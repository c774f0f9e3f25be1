use core::cmp::Reverse;

use snake_core::{Cell, Colour, Direction, Duel};

use super::{fruit_distance, manhattan};
use crate::{Bodies, BotRng, DuelBot, distance, flood_fill, safe_moves};

/// Two wary snakes would circle a contested fruit for ever, so one move in this many is bold.
const BOLD_ONE_IN: u32 = 16;

/// `normal`: flood-fills behind each move, and rejects those that leave less room than its own
/// length and no way to its tail. Of the rest it takes the one nearest the fruit, and if none is
/// left, the roomiest.
///
/// It keeps off the tail of a rival that is about to eat, and nearly always sidesteps a head-on.
#[derive(Clone, Debug, Default)]
pub struct Normal {
    rng: BotRng,
}

impl Normal {
    /// The bot with the seed 0, until [`start_round`](DuelBot::start_round) gives it another.
    pub fn new() -> Self {
        Self::default()
    }
}

impl DuelBot for Normal {
    fn choose(&mut self, duel: &Duel, me: Colour) -> Direction {
        let (snake, rival) = (duel.snake(me), duel.snake(me.rival()));
        let is_wary = self.rng.below(BOLD_ONE_IN) != 0;
        let rival_can_take = |cell: Cell| manhattan(rival.head(), cell) == 1;
        let tail_stays = duel.fruit().is_some_and(rival_can_take);
        let room = |cell: Cell| match cell {
            _ if tail_stays && cell == rival.tail() => 0,
            _ if distance(duel, cell, snake.tail(), Bodies::Fixed).is_some() => snake.length(),
            _ => (1 + flood_fill(duel, cell).len()).min(snake.length()),
        };
        safe_moves(duel, snake)
            .min_by_key(|step| {
                let risks_head_on = is_wary && rival_can_take(step.cell);
                (Reverse(room(step.cell)), risks_head_on, fruit_distance(duel, step.cell))
            })
            .map_or(snake.heading(), |step| step.direction)
    }

    fn start_round(&mut self, seed: u64) {
        self.rng = BotRng::new(seed);
    }
}

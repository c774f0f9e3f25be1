//! The moves open to one snake, and the order in which to try them.

use core::{hint::select_unpredictable, iter};

use snake_core::{Colour, Direction, Duel};

use crate::duel::manhattan;

/// Sets of directions, one bit each. There is always a choice: a trapped snake has straight on.
///
/// It holds the [`safe_moves`](crate::safe_moves), but is built and ordered without a branch,
/// since a search cannot predict which way is blocked.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    safe: u8,
    /// The ways into a cell that the rival's head could enter too.
    contested: u8,
}

impl Choices {
    #[inline(always)]
    pub(super) fn new(duel: &Duel, colour: Colour) -> Self {
        let snake = duel.snake(colour);
        let [green, amber] = duel.snakes();
        let (head, rows) = (snake.head(), duel.occupied().rows());
        let safe = Direction::ALL.into_iter().fold(0, |safe, direction| {
            let cell = duel.board().neighbour(head, direction).unwrap_or(head);
            let is_empty =
                rows[usize::from(cell.y) % rows.len()].wrapping_shr(cell.x.into()) & 1 == 0;
            let is_free = is_empty | (cell == green.tail()) | (cell == amber.tail());
            safe | u8::from(is_free) << direction as u8
        });
        let rival_head = duel.snake(colour.rival()).head();
        let towards = u8::from(rival_head.y < head.y) << Direction::Up as u8
            | u8::from(rival_head.x > head.x) << Direction::Right as u8
            | u8::from(rival_head.y > head.y) << Direction::Down as u8
            | u8::from(rival_head.x < head.x) << Direction::Left as u8;
        Self {
            safe: if safe == 0 { 1 << snake.heading() as u8 } else { safe },
            contested: towards * u8::from(manhattan(head, rival_head) == 2),
        }
    }

    /// The same choices, with none of them shunned as contested.
    #[inline(always)]
    pub(super) const fn fearless(self) -> Self {
        Self { contested: 0, ..self }
    }

    #[inline(always)]
    pub(super) const fn is_contested(self, direction: Direction) -> bool {
        self.contested >> direction as u8 & 1 == 1
    }

    #[inline(always)]
    pub(super) const fn is_forced(self) -> bool {
        self.safe.is_power_of_two()
    }

    /// Each choice once, starting with `first` and `second` if they are among them, but
    /// leaving the contested ones until last.
    #[inline(always)]
    pub(super) fn in_order(
        self,
        first: Option<Direction>,
        second: Option<Direction>,
    ) -> impl Iterator<Item = Direction> {
        let bit = |favourite: Option<Direction>| favourite.map_or(0, |way| 1u8 << way as u8);
        let (favourites, mut left) = ([bit(second), bit(first)], self.safe);
        iter::from_fn(move || {
            (left != 0).then(|| {
                let clear = left & !self.contested;
                let next = select_unpredictable(clear != 0, clear, left);
                let best = favourites.into_iter().fold(next, |best, favourite| {
                    select_unpredictable(next & favourite != 0, favourite, best)
                });
                let index = best.trailing_zeros() % 4;
                left ^= 1 << index;
                Direction::ALL[index as usize]
            })
        })
    }
}

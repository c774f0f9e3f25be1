//! The moves open to one snake, and the order in which to try them.

use core::{hint::select_unpredictable, iter};

use snake_core::{AnyPosition, Board, Colour, Direction};

use crate::duel::manhattan;

/// Sets of directions, one bit each. There is always a choice: a trapped snake has straight on.
///
/// It holds the [`safe_moves`](crate::safe_moves), but is built and ordered without a branch,
/// since a search cannot predict which way is blocked.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    safe: u8,
    /// The ways into a cell that a rival's head could enter too.
    contested: u8,
}

impl Choices {
    pub(super) const NONE: Self = Self { safe: 0, contested: 0 };

    #[inline(always)]
    pub(super) fn new(position: &AnyPosition, colour: Colour) -> Self {
        let snake = &position.snakes()[colour.index()];
        let head = snake.head();
        let mut safe = 0;
        let mut cells = [head; 4];
        for (cell, way) in cells.iter_mut().zip(Direction::ALL) {
            *cell = position.neighbour(head, way).unwrap_or(head);
            let row = position.occupied().rows()[usize::from(cell.y % Board::MAX_SIDE)];
            let is_tail = position
                .snakes()
                .iter()
                .fold(false, |is_tail, other| is_tail | (*cell == other.tail()));
            safe |= u8::from((row.wrapping_shr(cell.x.into()) & 1 == 0) | is_tail) << way as u8;
        }
        let mut contested = 0;
        for (_, other) in
            position.living().filter(|(_, other)| manhattan(position, head, other.head()) == 2)
        {
            for (cell, way) in cells.into_iter().zip(Direction::ALL) {
                contested |= u8::from(manhattan(position, cell, other.head()) == 1) << way as u8;
            }
        }
        Self { safe: if safe == 0 { 1 << snake.heading() as u8 } else { safe }, contested }
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| self.safe >> way as u8 & 1 == 1)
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

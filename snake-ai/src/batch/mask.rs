//! Action masks, with no branch on what lies ahead: a learner's moves cannot be predicted.

use snake_core::{AnyPosition, Board, Cell, Direction, Size, Snake};

/// A 1 in the byte of each direction.
const ALL: u32 = 0x0101_0101;
const SIDE: usize = Board::MAX_SIDE as usize;

/// Where each direction leads from each column and each row of a board.
pub(super) struct Neighbours {
    columns: [Steps; SIDE],
    rows: [Steps; SIDE],
}

/// Along one axis, with a byte for each direction.
#[derive(Clone, Copy)]
struct Steps {
    to: [u8; 4],
    is_on_board: u32,
}

impl Neighbours {
    pub(super) fn new(start: &AnyPosition) -> Self {
        let steps = |from: Cell, axis: usize| {
            let next = Direction::ALL.map(|way| start.neighbour(from, way));
            let stays = |way: usize| way % 2 == axis;
            Steps {
                to: core::array::from_fn(|way| <[u8; 2]>::from(next[way].unwrap_or(from))[axis]),
                is_on_board: u32::from_le_bytes(core::array::from_fn(|way| {
                    u8::from(stays(way) || next[way].is_some())
                })),
            }
        };
        Self {
            columns: core::array::from_fn(|x| steps(Cell::new(x as u8, 0), 0)),
            rows: core::array::from_fn(|y| steps(Cell::new(0, y as u8), 1)),
        }
    }

    /// Which ways are [safe moves](crate::safe_moves), or all if none is.
    #[inline(always)]
    pub(super) fn mask<S: Size>(&self, position: &AnyPosition<S>, snake: &Snake<S>) -> [i8; 4] {
        let (head, occupied) = (snake.head(), position.occupied().rows().as_ref());
        let column = &self.columns[usize::from(head.x) % SIDE];
        let row = &self.rows[usize::from(head.y) % SIDE];
        let is_free = |x: u8, y: u8| {
            let bits: u64 = occupied[usize::from(y) % occupied.len()].into();
            u8::from(bits.wrapping_shr(x.into()) & 1 == 0)
        };
        let mut free = u32::from_le_bytes([
            is_free(head.x, row.to[0]),
            is_free(column.to[1], head.y),
            is_free(head.x, row.to[2]),
            is_free(column.to[3], head.y),
        ]);
        // Only a melee has snakes that are out.
        let is_out = |snake: &Snake<S>| position.snake_count() > 2 && snake.is_out();
        for other in position.snakes().iter().filter(|other| !is_out(other)) {
            let differs =
                |steps: &Steps, tail: u8| u32::from_le_bytes(steps.to) ^ (u32::from(tail) * ALL);
            // A byte keeps its high bit only if it has nothing taken from it.
            free |= ((ALL << 7) - (differs(column, other.tail().x) | differs(row, other.tail().y)))
                >> 7;
        }
        free &= column.is_on_board & row.is_on_board;
        (if free == 0 || is_out(snake) { ALL } else { free }).to_le_bytes().map(u8::cast_signed)
    }
}

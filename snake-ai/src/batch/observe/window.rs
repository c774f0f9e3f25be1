use alloc::boxed::Box;
use core::hint::select_unpredictable;

use snake_core::{AnyPosition, Board, Cell, CellSet, Colour};

use super::Observer;

/// The cells that one table look-up and one wide store write.
const CHUNK: usize = 11;
const VECTOR: usize = 16;

/// For each pattern of bits, [`Window::BODY`] in the byte of each that is set.
static BODIES: [[u8; VECTOR]; 1 << CHUNK] = {
    let (mut table, mut i) = ([[0; VECTOR]; 1 << CHUNK], 0);
    while i < CHUNK << CHUNK {
        table[i / CHUNK][i % CHUNK] = ((i / CHUNK) >> (i % CHUNK) & 1) as u8 * Window::BODY;
        i += 1;
    }
    table
};

/// The square around the learner's head as `[side, side]` bytes, with up at the top.
///
/// It sees over edges that wrap. A snake that is out sees only wall.
#[derive(Clone, Debug)]
pub struct Window {
    shape: [usize; 2],
    radius: usize,
    board: Board,
    wraps: bool,
    walls: CellSet,
    /// For each column of the board and its margin, row by row: the walls from that cell rightward.
    ground: Box<[[u8; VECTOR]]>,
}

impl Window {
    /// A cell with nothing on it.
    pub const LAWN: u8 = 0;
    /// A fruit.
    pub const FRUIT: u8 = 1;
    /// A cell of the learner's own snake. Its head is always in the middle.
    pub const BODY: u8 = 2;
    /// A wall, or a cell past a solid edge.
    pub const WALL: u8 = 3;
    /// A cell of a rival.
    pub const RIVAL: u8 = 4;
    /// A rival's head.
    pub const RIVAL_HEAD: u8 = 5;

    /// For the rounds that begin with `start`. It sees `radius` cells each way, so 5 gives 11x11.
    pub fn new(start: &AnyPosition, radius: u8) -> Self {
        let (board, wraps, walls, radius) =
            (start.board(), start.rules().wraps(), start.walls(), usize::from(radius));
        let [width, height] = [board.width(), board.height()].map(usize::from);
        let on_board = |place: usize, side: usize| {
            let place = place as isize - radius as isize;
            (wraps || (0..side as isize).contains(&place))
                .then_some(wrapped(place, side as u8) as u8)
        };
        let value = |x, y| match (on_board(x, width), on_board(y, height)) {
            (Some(x), Some(y)) if !walls.contains(Cell::new(x, y)) => Self::LAWN,
            _ => Self::WALL,
        };
        let places =
            (0..width + 2 * radius).flat_map(|x| (0..height + 2 * radius).map(move |y| (x, y)));
        let ground = places.map(|(x, y)| core::array::from_fn(|i| value(x + i, y))).collect();
        Self { shape: [2 * radius + 1; 2], radius, board, wraps, walls, ground }
    }

    /// The occupied cells among the `CHUNK` from `[x, y]` on, where edges wrap.
    fn occupied_around(&self, position: &AnyPosition, x: isize, y: isize) -> u64 {
        let row = position.occupied().rows()[wrapped(y, self.board.height())];
        let (x, width) = (wrapped(x, self.board.width()), usize::from(self.board.width()));
        (width - x..CHUNK).step_by(width).fold(row >> x, |bits, shift| bits | row << shift)
    }

    /// Every occupied cell is first written as the learner's own.
    #[inline(always)]
    fn fill(
        &self,
        position: &AnyPosition,
        head: Cell,
        radius: usize,
        wraps: bool,
        values: &mut [u8],
    ) {
        let (side, rows) = (2 * radius + 1, position.occupied().rows());
        let (values, column) =
            (&mut values[..side * side], usize::from(self.board.height()) + 2 * radius);
        // Any row will do for one off the board, and these are in the cache already.
        let near_rows = (usize::from(self.board.height()).next_power_of_two() - 1) % rows.len();
        for chunk in 0..side.div_ceil(CHUNK) {
            let (first, count) = (chunk * CHUNK, (side - chunk * CHUNK).min(CHUNK));
            let x = usize::from(head.x) + first;
            let ground = &self.ground[x * column + usize::from(head.y)..][..side];
            let x = x as isize - radius as isize;
            for line in 0..side {
                let y = (usize::from(head.y) + line).wrapping_sub(radius);
                // A wall's value has a body's bit, so it hides whatever is read for a cell off the board.
                let bits = if wraps {
                    self.occupied_around(position, x, y as isize)
                } else {
                    rows[y & near_rows].rotate_right(x as u32)
                };
                let bodies = u128::from_ne_bytes(BODIES[bits as usize % BODIES.len()]);
                let cells = (bodies | u128::from_ne_bytes(ground[line])).to_ne_bytes();
                // What runs over is overwritten by the next line, unless an earlier chunk wrote that.
                match values[line * side + first..].first_chunk_mut() {
                    Some(vector) if side <= CHUNK => *vector = cells,
                    _ => values[line * side + first..][..count].copy_from_slice(&cells[..count]),
                }
            }
        }
        if let Some(cell) = position.fruit() {
            self.mark(head, cell, Self::FRUIT, radius, wraps, values);
        }
        if position.snake_count() > 1 || position.rules().fruit_count() > 1 {
            self.mark_the_rest(position, head, values);
        }
    }

    fn mark_the_rest(&self, position: &AnyPosition, head: Cell, values: &mut [u8]) {
        let mut mark = |cell, value| self.mark(head, cell, value, self.radius, self.wraps, values);
        position.fruits().skip(1).for_each(|cell| mark(cell, Self::FRUIT));
        for (_, rival) in position.living().filter(|(_, snake)| snake.head() != head) {
            rival.cells().for_each(|cell| mark(cell, Self::RIVAL));
            mark(rival.head(), Self::RIVAL_HEAD);
        }
    }

    #[inline(always)]
    fn mark(
        &self,
        head: Cell,
        cell: Cell,
        value: u8,
        radius: usize,
        wraps: bool,
        values: &mut [u8],
    ) {
        let side = 2 * radius + 1;
        let x = (usize::from(cell.x) + radius).wrapping_sub(head.x.into());
        let y = (usize::from(cell.y) + radius).wrapping_sub(head.y.into());
        if wraps {
            // A small board shows more than once.
            let copies = |place: usize, period: u8| {
                (wrapped(place as isize, period)..side).step_by(period.into())
            };
            for y in copies(y, self.board.height()) {
                copies(x, self.board.width()).for_each(|x| values[y * side + x] = value);
            }
        } else {
            // With no branch: a cell that is out of sight rewrites the head.
            let is_seen = (x < side) & (y < side);
            let place = select_unpredictable(
                is_seen,
                y.wrapping_mul(side).wrapping_add(x),
                side * side / 2,
            );
            values[place] = select_unpredictable(is_seen, value, Self::BODY);
        }
    }
}

/// Nearly always less than a side off the board, where adding is quicker than dividing.
#[inline]
fn wrapped(mut place: isize, side: u8) -> usize {
    while place < 0 {
        place += isize::from(side);
    }
    while place >= side.into() {
        place -= isize::from(side);
    }
    place as usize
}

impl Observer for Window {
    type Value = u8;

    fn shape(&self) -> &[usize] {
        &self.shape
    }

    fn suits(&self, start: &AnyPosition) -> bool {
        (self.board, self.wraps, self.walls)
            == (start.board(), start.rules().wraps(), start.walls())
    }

    #[inline(always)]
    fn observe(&self, position: &AnyPosition, me: Colour, values: &mut [u8]) {
        let head = position.living_snake(me).map(|snake| snake.head());
        let fits = |&head: &Cell| {
            self.board.contains(head) && values.len() == self.shape[0] * self.shape[1]
        };
        match (head.filter(fits), self.radius, self.wraps) {
            (None, ..) => values.fill(Self::WALL),
            // The usual window is compiled apart, with its loops unrolled.
            (Some(head), 5, false) => self.fill(position, head, 5, false, values),
            (Some(head), 5, true) => self.fill(position, head, 5, true, values),
            (Some(head), radius, wraps) => self.fill(position, head, radius, wraps, values),
        }
    }
}

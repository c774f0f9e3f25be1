use alloc::boxed::Box;
use core::{array, hint::select_unpredictable};

use snake_core::{AnyPosition, Board, Cell, CellSet, Colour, Size};

use super::Observer;

/// The cells that one table look-up and one wide store write.
const CHUNK: usize = 11;
const VECTOR: usize = 16;
/// The radius of the usual window, whose lines are each one chunk.
const USUAL: usize = CHUNK / 2;

#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
struct Vector([u8; VECTOR]);

/// For each pattern of bits, [`Window::BODY`] in the byte of each that is set.
static BODIES: [Vector; 1 << CHUNK] = {
    let (mut table, mut i) = ([Vector([0; VECTOR]); 1 << CHUNK], 0);
    while i < CHUNK << CHUNK {
        table[i / CHUNK].0[i % CHUNK] = ((i / CHUNK) >> (i % CHUNK) & 1) as u8 * Window::BODY;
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
    ground: Box<[Vector]>,
    /// For each column and each row of the board and its margin: the one that lies there if edges wrap.
    wrapped: [Box<[u8]>; 2],
    /// Multiplies a row into as many copies of itself as fit.
    repeater: u64,
    /// For each axis, and each difference from the head along it: how far on that is in an observation.
    offsets: Box<[[u32; 256]; 2]>,
}

/// An offset past the end of any observation, even when two are added.
const OUT_OF_SIGHT: u32 = u32::MAX / 2;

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
        let (board, wraps, walls) = (start.board(), start.rules().wraps(), start.walls());
        let (radius, side) = (i32::from(radius), 2 * i32::from(radius) + 1);
        let [width, height] = [board.width(), board.height()].map(i32::from);
        let wrap = |place: i32, period: i32| if wraps { place.rem_euclid(period) } else { place };
        let value = |x, y| match (u8::try_from(wrap(x, width)), u8::try_from(wrap(y, height))) {
            (Ok(x), Ok(y))
                if board.contains(Cell::new(x, y)) && !walls.contains(Cell::new(x, y)) =>
            {
                Self::LAWN
            }
            _ => Self::WALL,
        };
        let with_margin = |length: i32| -radius..length + radius;
        let places = with_margin(width).flat_map(|x| with_margin(height).map(move |y| (x, y)));
        let offsets = |period: i32, stride: i32| {
            array::from_fn(|difference| {
                let place = wrap(i32::from(difference as i8) + radius, period);
                if (0..side).contains(&place) { (place * stride) as u32 } else { OUT_OF_SIGHT }
            })
        };
        Self {
            shape: [side as usize; 2],
            radius: radius as usize,
            ground: places
                .map(|(x, y)| Vector(array::from_fn(|i| value(x + i as i32, y))))
                .collect(),
            wrapped: [width, height]
                .map(|length| with_margin(length).map(|at| at.rem_euclid(length) as u8).collect()),
            repeater: (0..u64::BITS).step_by(board.width().into()).map(|shift| 1 << shift).sum(),
            offsets: Box::new([offsets(width, 1), offsets(height, side)]),
            board,
            wraps,
            walls,
        }
    }

    /// Writes the walls, and every other occupied cell as the learner's own.
    #[inline(always)]
    fn fill<S: Size>(
        &self,
        position: &AnyPosition<S>,
        head: Cell,
        radius: usize,
        wraps: bool,
        values: &mut [u8],
    ) {
        let (side, rows) = (2 * radius + 1, position.occupied().rows().as_ref());
        let (values, column) = (&mut values[..side * side], self.wrapped[1].len());
        let (left, top) = (usize::from(head.x), usize::from(head.y));
        let ground = &self.ground[left * column + top..];
        let ground = &ground[..(side - 1) / CHUNK * CHUNK * column + side];
        let wrapped_rows = if wraps { &self.wrapped[1][top..][..side] } else { &[] };
        for line in 0..side {
            let y =
                if wraps { wrapped_rows[line].into() } else { (top + line).wrapping_sub(radius) };
            let row: u64 = rows[y % rows.len()].into();
            for chunk in 0..side.div_ceil(CHUNK) {
                let first = chunk * CHUNK;
                // The chunk's bits are put at the place that makes them an offset into the table.
                let bits = if wraps {
                    let x = self.wrapped[0][left + first];
                    let around =
                        (row.wrapping_mul(self.repeater) << 1) << (self.board.width() - 1 - x);
                    (row >> x | around) << VECTOR.ilog2()
                } else {
                    // A wall's value has a body's bit, so it hides what is read for a cell off the board.
                    row.rotate_right(
                        ((left + first) as u32).wrapping_sub(radius as u32 + VECTOR.ilog2()),
                    )
                };
                let bodies = BODIES[bits as usize / VECTOR % BODIES.len()].0;
                let walls = ground[first * column + line].0;
                let cells =
                    (u128::from_ne_bytes(bodies) | u128::from_ne_bytes(walls)).to_ne_bytes();
                // What runs over is overwritten by the chunks that follow.
                match &mut values[line * side + first..] {
                    rest if rest.len() >= VECTOR => rest[..VECTOR].copy_from_slice(&cells),
                    rest => rest.copy_from_slice(&cells[..rest.len()]),
                }
            }
        }
    }

    /// Marks the first place at which `cell` shows. With no branch, one that is out of sight lands on the head.
    #[inline(always)]
    fn mark(&self, head: Cell, cell: Cell, value: u8, values: &mut [u8]) -> Option<usize> {
        let offset = self.offsets[0][usize::from(cell.x.wrapping_sub(head.x))]
            + self.offsets[1][usize::from(cell.y.wrapping_sub(head.y))];
        let (offset, middle) = (offset as usize, values.len() / 2);
        let is_seen = offset < values.len();
        values[select_unpredictable(is_seen, offset, middle)] = value;
        values[middle] = Self::BODY;
        is_seen.then_some(offset)
    }

    /// Marks every place at which `cell` shows, of which a small board that wraps has several.
    #[inline(always)]
    fn mark_copies(&self, head: Cell, cell: Cell, value: u8, values: &mut [u8]) {
        let (first, side) = (self.mark(head, cell, value, values), self.shape[0]);
        let [width, height] = [self.board.width(), self.board.height()].map(usize::from);
        if self.wraps
            && width.min(height) < side
            && let Some(first) = first
        {
            for line in values.chunks_exact_mut(side).skip(first / side).step_by(height) {
                line[first % side..].iter_mut().step_by(width).for_each(|place| *place = value);
            }
        }
    }

    #[inline(never)]
    fn observe_any<S: Size>(&self, position: &AnyPosition<S>, head: Cell, values: &mut [u8]) {
        match (self.radius, self.wraps) {
            (USUAL, false) => self.fill(position, head, USUAL, false, values),
            (USUAL, true) => self.fill(position, head, USUAL, true, values),
            (radius, false) => self.fill(position, head, radius, false, values),
            (radius, true) => self.fill(position, head, radius, true, values),
        }
        let mut mark = |cell, value| self.mark_copies(head, cell, value, values);
        position.fruits().for_each(|cell| mark(cell, Self::FRUIT));
        for (_, rival) in position.living().filter(|(_, snake)| snake.head() != head) {
            rival.cells().for_each(|cell| mark(cell, Self::RIVAL));
            mark(rival.head(), Self::RIVAL_HEAD);
        }
    }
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
    fn observe<S: Size>(&self, position: &AnyPosition<S>, me: Colour, values: &mut [u8]) {
        // The head of a snake that is out is off every board.
        let head = position.snakes().get(me.index()).map(|snake| snake.head());
        let Some(head) = head.filter(|&head| self.board.contains(head)) else {
            return values.fill(Self::WALL);
        };
        let is_usual = self.radius == USUAL && !self.wraps && position.snake_count() == 1;
        // The usual case is inlined into the batch's loop, with its own loops unrolled.
        if is_usual && values.len() == CHUNK * CHUNK && position.rules().fruit_count() == 1 {
            self.fill(position, head, USUAL, false, values);
            if let Some(fruit) = position.fruit() {
                self.mark(head, fruit, Self::FRUIT, values);
            }
        } else if values.len() == self.shape[0] * self.shape[1] {
            self.observe_any(position, head, values);
        }
    }
}

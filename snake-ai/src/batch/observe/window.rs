use alloc::boxed::Box;
use core::hint::select_unpredictable;

use snake_core::{AnyPosition, Board, Cell, CellSet, Colour};

use super::Observer;

/// The cells that one table look-up and one vector addition write.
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
    /// The board with a margin of `radius`, ready for the occupied cells to be added to it.
    ground: Box<[u8]>,
    stride: usize,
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
        // A whole vector can be read from any place in a row.
        let stride = width + 2 * radius + VECTOR;
        let on_board = |place: usize, side: usize| {
            let place = place as isize - radius as isize;
            (wraps || (0..side as isize).contains(&place))
                .then_some(place.rem_euclid(side as isize) as u8)
        };
        let ground = (0..stride * (height + 2 * radius)).map(|i| {
            match (on_board(i % stride, width), on_board(i / stride, height)) {
                (Some(x), Some(y)) if walls.contains(Cell::new(x, y)) => Self::WALL - Self::BODY,
                (Some(_), Some(_)) => Self::LAWN,
                _ => Self::WALL,
            }
        });
        let ground = ground.collect();
        Self { shape: [2 * radius + 1; 2], radius, board, wraps, walls, ground, stride }
    }

    /// The occupied cells among the `CHUNK` from `[x, y]` on, which may be off the board.
    #[inline(always)]
    fn occupied(&self, position: &AnyPosition, x: isize, y: isize, wraps: bool) -> usize {
        let (rows, width) = (position.occupied().rows(), u32::from(self.board.width()));
        let bits = if wraps {
            let row = rows[y.rem_euclid(self.board.height().into()) as usize];
            let x = x.rem_euclid(width as isize) as u32;
            (width - x..CHUNK as u32)
                .step_by(width as usize)
                .fold(row >> x, |bits, shift| bits | row << shift)
        } else {
            // A branch would be mispredicted whenever the head nears an edge.
            let row =
                rows[y as usize % rows.len()] & u64::from((y as usize) < rows.len()).wrapping_neg();
            let on_board =
                u64::MAX.unbounded_shr(x.max(0) as u32).unbounded_shl((-x).max(0) as u32);
            row.rotate_right(x as u32) & on_board
        };
        bits as usize % BODIES.len()
    }

    #[inline(always)]
    fn fill(
        &self,
        position: &AnyPosition,
        head: Cell,
        radius: usize,
        wraps: bool,
        values: &mut [u8],
    ) {
        let side = 2 * radius + 1;
        let values = &mut values[..side * side];
        let (left, top) =
            (isize::from(head.x) - radius as isize, isize::from(head.y) - radius as isize);
        let ground = &self.ground[usize::from(head.y) * self.stride + usize::from(head.x)..];
        for y in 0..side {
            for x in (0..side.div_ceil(CHUNK)).map(|chunk| chunk * CHUNK) {
                let bodies =
                    &BODIES[self.occupied(position, left + x as isize, top + y as isize, wraps)];
                let under = &ground[y * self.stride + x..][..VECTOR];
                let cells: [u8; VECTOR] =
                    core::array::from_fn(|i| under[i].wrapping_add(bodies[i]));
                // What runs over is overwritten by the next chunk.
                let rest = &mut values[y * side + x..];
                match rest.first_chunk_mut() {
                    Some(vector) => *vector = cells,
                    None => rest.copy_from_slice(&cells[..rest.len()]),
                }
            }
        }
        let mut set = |cell: Cell, value: u8| {
            let (x, y) = (isize::from(cell.x) - left, isize::from(cell.y) - top);
            if wraps {
                // A small board shows more than once.
                let copies = |place: isize, period: u8| {
                    (place.rem_euclid(period.into()) as usize..side).step_by(period.into())
                };
                for y in copies(y, self.board.height()) {
                    copies(x, self.board.width()).for_each(|x| values[y * side + x] = value);
                }
            } else {
                // With no branch: a cell that is out of sight rewrites the first as it is.
                let is_seen = ((x as usize) < side) & ((y as usize) < side);
                let place = select_unpredictable(is_seen, (y * side as isize + x) as usize, 0);
                values[place] = select_unpredictable(is_seen, value, values[0]);
            }
        };
        position.fruits().for_each(|cell| set(cell, Self::FRUIT));
        for (_, rival) in position.living().filter(|(_, snake)| snake.head() != head) {
            rival.cells().for_each(|cell| set(cell, Self::RIVAL));
            set(rival.head(), Self::RIVAL_HEAD);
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
    fn observe(&self, position: &AnyPosition, me: Colour, values: &mut [u8]) {
        let head = position.living_snake(me).map(|snake| snake.head());
        let fits = |&head: &Cell| {
            self.board.contains(head) && values.len() == self.shape[0] * self.shape[1]
        };
        match (head.filter(fits), self.radius, self.wraps) {
            (None, ..) => values.fill(Self::WALL),
            // The usual window is compiled apart, with its loops unrolled.
            (Some(head), 5, false) => self.fill(position, head, 5, false, values),
            (Some(head), radius, wraps) => self.fill(position, head, radius, wraps, values),
        }
    }
}

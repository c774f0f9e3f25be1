use alloc::boxed::Box;
use core::{fmt, iter};

use snake_core::{
    Board, Cell,
    Direction::{self, Down, Left, Right, Up},
    Mode,
};

use super::SIDE;

/// A closed path through every cell of a board, on which the starting snake already lies.
///
/// A snake that keeps to it can never crash, and so fills the board.
///
/// ```
/// use snake_ai::Cycle;
/// use snake_core::{Board, Cell, Direction, Mode};
///
/// let cycle = Cycle::new(Mode::Classic, Board::SMALL)?;
/// assert_eq!(cycle.cells().count(), 100);
/// assert_eq!(cycle.direction(Cell::new(5, 5)), Some(Direction::Right));
/// assert_eq!(cycle.distance(Cell::new(5, 5), Cell::new(4, 5)), Some(99));
///
/// let odd = Board::new(5, 7)?;
/// assert!(Cycle::new(Mode::Classic, odd).is_err());
/// assert!(Cycle::new(Mode::Wrap, odd).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Cycle {
    board: Board,
    stops: Box<[[Stop; SIDE]; SIDE]>,
}

#[derive(Clone, Copy)]
struct Stop {
    exit: Direction,
    index: u16,
}

/// A walled board with an odd number of cells has no [`Cycle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a walled board with an odd number of cells ({}) has no closed path through them all, since \
     each step changes colour on a chessboard and a closed path needs as many light cells as dark \
     (make one side even, or let the edges wrap)",
    .0.area()
)]
pub struct NoCycle(Board);

impl Cycle {
    /// The cycle for `board`. It crosses an edge only if both sides are odd.
    ///
    /// # Errors
    /// If the board has walls and an odd number of cells.
    pub fn new(mode: Mode, board: Board) -> Result<Self, NoCycle> {
        Self::check(mode, board)?;
        let stops = Box::new([[Stop { exit: Up, index: 0 }; SIDE]; SIDE]);
        let mut cycle = Self { board, stops };
        cycle.lay(board);
        Ok(cycle)
    }

    /// Whether [`new`](Self::new) would succeed.
    pub(crate) fn check(mode: Mode, board: Board) -> Result<(), NoCycle> {
        if mode.wraps() || board.area().is_multiple_of(2) { Ok(()) } else { Err(NoCycle(board)) }
    }

    /// Becomes the cycle for `board`, wrapped if it must be.
    pub(crate) fn lay(&mut self, board: Board) {
        self.board = board;
        // The snake starts out heading right on the middle row, and even rows run left.
        let is_reversed = (board.height() / 2).is_multiple_of(2);
        let mut cell = Cell::new(0, 0);
        for index in 0..board.area() as u16 {
            let way = sweep(board, cell);
            let next = board.wrapping_neighbour(cell, way);
            let (at, stop) = if is_reversed {
                (next, Stop { exit: way.opposite(), index: board.area() as u16 - 1 - index })
            } else {
                (cell, Stop { exit: way, index })
            };
            self.stops[usize::from(at.y)][usize::from(at.x)] = stop;
            cell = next;
        }
    }

    /// The board that it covers.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The way on from `cell`, or `None` if that is off the board.
    #[inline]
    pub fn direction(&self, cell: Cell) -> Option<Direction> {
        Some(self.stop(cell)?.exit)
    }

    /// The number of steps along the cycle from `from` to `to`, or `None` if either is off the
    /// board.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> Option<usize> {
        let (from, to) = (usize::from(self.stop(from)?.index), usize::from(self.stop(to)?.index));
        Some(if from <= to { to - from } else { to + self.board.area() - from })
    }

    /// Every cell once, in order, from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let next = |&cell: &Cell| Some(self.board.wrapping_neighbour(cell, self.direction(cell)?));
        iter::successors(Some(Cell::new(0, 0)), next).take(self.board.area())
    }

    #[inline]
    fn stop(&self, cell: Cell) -> Option<Stop> {
        let stop = || self.stops[usize::from(cell.y) % SIDE][usize::from(cell.x) % SIDE];
        self.board.contains(cell).then(stop)
    }
}

impl fmt::Debug for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cycle").field("board", &self.board).finish_non_exhaustive()
    }
}

/// The way on from `cell`, on a cycle that sweeps down the rows and returns up the last column.
///
/// The sweep takes an even number of rows. A spare row is taken in by dips from the row above it,
/// or in one lap across the edge if the width is odd too:
///
/// ```text
/// v < < <    v < < <    v < < < <
/// > > v ^    > > v ^    > > > v ^
/// v < < ^    v < < ^    v < < < ^
/// > > > ^    v > v ^    v > > > ^
///            > ^ > ^    < ^ < < <
/// ```
fn sweep(board: Board, Cell { x, y }: Cell) -> Direction {
    let last_column = board.width() - 1;
    let last_swept = board.height() / 2 * 2 - 1;
    let has_spare_row = board.height() % 2 == 1;
    let dips = board.width().is_multiple_of(2);
    if y > last_swept {
        return match (dips, x) {
            (true, _) if x % 2 == 0 => Right,
            (true, _) | (false, 1) => Up,
            (false, _) => Left,
        };
    }
    match x {
        _ if x == last_column && y > 0 => Up,
        0 if y % 2 == 0 => Down,
        _ if y % 2 == 0 => Left,
        _ if y < last_swept && x + 1 == last_column => Down,
        _ if y == last_swept && has_spare_row && (x == 0 || dips && x % 2 == 0) => Down,
        _ => Right,
    }
}

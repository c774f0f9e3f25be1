mod cover;
mod error;
mod grid;
mod layout;

use alloc::boxed::Box;
use core::{fmt, iter};

pub(crate) use cover::{Cover, Twins};
pub use error::NoCycle;
pub(crate) use error::Reason;
use grid::DisjointSets;
pub(crate) use grid::Grid;
pub(crate) use layout::Layout;
use snake_core::{Board, Cell, Direction, Mode, Solo};

/// A closed path through every cell that is not a wall, on which the starting snake already lies.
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
    first: Cell,
    len: usize,
    stops: Box<Grid<Option<Stop>>>,
}

#[derive(Clone, Copy)]
struct Stop {
    exit: Direction,
    index: u16,
}

impl Cycle {
    /// The cycle for an open `board`. It sweeps the rows and returns by the last column, and crosses
    /// an edge only if both sides are odd.
    ///
    /// # Errors
    /// If the board has an odd number of cells and does not wrap.
    pub fn new(mode: Mode, board: Board) -> Result<Self, NoCycle> {
        Self::for_start(&Solo::new(mode, board))
    }

    /// The cycle for the walls of `start`, through its snake.
    ///
    /// # Errors
    /// If none is found. The search joins up loops of 2x2 cells, so it can miss a cycle in a maze
    /// that is not made of such blocks.
    pub fn for_start(start: &Solo) -> Result<Self, NoCycle> {
        let stops = Box::new(Grid::filled(None));
        let mut cycle = Self { board: start.board(), first: Cell::new(0, 0), len: 0, stops };
        cycle.lay(start)?;
        Ok(cycle)
    }

    /// Whether [`for_start`](Self::for_start) would succeed.
    pub(crate) fn check_start(start: &Solo) -> Result<(), NoCycle> {
        join_loops(start).map(drop)
    }

    /// Becomes the cycle for `start`, in the memory that it has. After an error it is as it was.
    pub(crate) fn lay(&mut self, start: &Solo) -> Result<(), NoCycle> {
        let ways = join_loops(start)?;
        let board = start.board();
        let first = board.cells().find(|&cell| ways[cell].is_some()).unwrap_or(self.first);
        (self.board, self.first, self.len) = (board, first, 0);
        *self.stops = Grid::filled(None);
        let mut cell = first;
        while let Some(exit) = ways[cell].filter(|_| self.stops[cell].is_none()) {
            self.stops[cell] = Some(Stop { exit, index: self.len as u16 });
            self.len += 1;
            cell = board.wrapping_neighbour(cell, exit);
        }
        Ok(())
    }

    /// The board that it covers.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The way on from `cell`, or `None` if that is a wall or off the board.
    #[inline]
    pub fn direction(&self, cell: Cell) -> Option<Direction> {
        Some(self.stop(cell)?.exit)
    }

    /// The number of steps along the cycle from `from` to `to`, or `None` if either is a wall or off
    /// the board.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> Option<usize> {
        let (from, to) = (usize::from(self.stop(from)?.index), usize::from(self.stop(to)?.index));
        Some(if from <= to { to - from } else { to + self.len - from })
    }

    /// Every cell once, in order, from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let next = |&cell: &Cell| Some(self.board.wrapping_neighbour(cell, self.direction(cell)?));
        iter::successors(Some(self.first), next).take(self.len)
    }

    #[inline]
    fn stop(&self, cell: Cell) -> Option<Stop> {
        self.stops[cell].filter(|_| self.board.contains(cell))
    }
}

impl fmt::Debug for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cycle").field("board", &self.board).finish_non_exhaustive()
    }
}

/// The way on from each cell, once the loops of a [`Cover`] are joined into one under the snake.
fn join_loops(start: &Solo) -> Result<Grid<Option<Direction>>, NoCycle> {
    let (board, snake) = (start.board(), start.snake());
    let cover = Cover::new(&Layout::of(start))?;
    if let Some(Twins { spare, .. }) = cover.twins {
        let is_open = start.wall_count() == 0;
        return Err(
            if is_open { Reason::OddBoard(board.area()) } else { Reason::LeftOver(spare) }.into()
        );
    }
    let cover = cover.turned_under(snake)?;

    // The body settles the switches that it passes through.
    let mut ways = Grid::filled(None);
    for (cell, way) in snake.cells().rev().zip(snake.moves().rev()) {
        ways[cell] = Some(way);
        if let Some(crossing) = cover.crossing(cell) {
            ways[crossing.other_entry] = Some(way.opposite());
        }
    }
    let mut loops = DisjointSets::new();
    for (cell, way) in cover.steps() {
        loops.join(cell, cover.ahead(cell, ways[cell].unwrap_or(way)));
    }
    // Of the rest, a spanning tree crosses over: along the rows first, and then from the right.
    let (columns, rows) = (0..board.width(), 0..board.height());
    let from_right =
        || columns.clone().rev().flat_map(|x| rows.clone().map(move |y| Cell::new(x, y)));
    for (may_wrap, is_sideways) in [(false, true), (false, false), (true, true), (true, false)] {
        for cell in from_right() {
            if let Some(crossing) = cover.crossing(cell)
                && ways[cell].is_none()
                && matches!(crossing.way, Direction::Left | Direction::Right) == is_sideways
                && (may_wrap
                    || cell.x.abs_diff(crossing.other_entry.x)
                        + cell.y.abs_diff(crossing.other_entry.y)
                        == 2)
                && loops.join(cell, crossing.exit)
            {
                ways[cell] = Some(crossing.way);
                ways[crossing.other_entry] = Some(crossing.way.opposite());
            }
        }
    }
    if loops.first_apart(cover.layout.cells()).is_some() {
        return Err(Reason::StartInDoorway(snake.head()).into());
    }
    cover.steps().for_each(|(cell, way)| ways[cell] = ways[cell].or(Some(way)));
    Ok(ways)
}

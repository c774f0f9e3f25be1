use snake_core::{Board, Cell, CellSet, Direction, Solo};

/// What stays the same during a round: the board, its edges and its walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) board: Board,
    pub(crate) wraps: bool,
    pub(crate) wall_count: usize,
    walls: CellSet,
}

impl Layout {
    pub(crate) fn of(position: &Solo) -> Self {
        let (board, wraps) = (position.board(), position.rules().wraps());
        Self { board, wraps, wall_count: position.wall_count(), walls: position.walls() }
    }

    /// A check that is cheap enough for every move. It is fooled only by a maze with as many walls,
    /// in which the snake lies on all of these that are missing.
    #[inline]
    pub(crate) fn resembles(&self, position: &Solo) -> bool {
        (self.board, self.wraps, self.wall_count)
            == (position.board(), position.rules().wraps(), position.wall_count())
            && (self.wall_count == 0 || self.walls_are_occupied(position))
    }

    /// Reads only the board's rows, which is several times as quick as comparing the sets.
    fn walls_are_occupied(&self, position: &Solo) -> bool {
        let rows = self.walls.rows().iter().zip(position.occupied().rows());
        let missing = rows.take(self.board.height().into()).map(|(walls, taken)| walls & !taken);
        missing.fold(0, |all, row| all | row) == 0
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        !self.walls.contains(cell)
    }

    /// The cells that are not walls, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.board.cells().filter(|&cell| self.is_open(cell))
    }

    /// The next cell, unless a wall or an edge is in the way.
    pub(crate) fn neighbour(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = if self.wraps {
            self.board.wrapping_neighbour(cell, way)
        } else {
            self.board.neighbour(cell, way)?
        };
        self.is_open(next).then_some(next)
    }
}

use core::ops::{Index, IndexMut};

use snake_core::{Board, Cell};

/// An entry for each cell of the largest board.
#[derive(Clone)]
pub(crate) struct Grid<T>([T; Board::MAX_CELLS]);

impl<T: Copy> Grid<T> {
    pub(crate) const fn filled(value: T) -> Self {
        Self([value; Board::MAX_CELLS])
    }
}

#[inline]
fn place(cell: Cell) -> usize {
    (usize::from(cell.y) * usize::from(Board::MAX_SIDE) + usize::from(cell.x)) % Board::MAX_CELLS
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[place(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[place(cell)]
    }
}

/// Union-find over cells. Each starts in a set of its own.
pub(super) struct DisjointSets(Grid<Option<Cell>>);

impl DisjointSets {
    pub(super) const fn new() -> Self {
        Self(Grid::filled(None))
    }

    /// Merges the sets of two cells, and says whether they were apart.
    pub(super) fn join(&mut self, first: Cell, second: Cell) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        if first != second {
            self.0[second] = Some(first);
        }
        first != second
    }

    /// The first of `cells` that is not in one set with those before it.
    pub(super) fn first_apart(&mut self, mut cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        let root = self.root(cells.next()?);
        cells.find(|&cell| self.root(cell) != root)
    }

    fn root(&mut self, mut cell: Cell) -> Cell {
        while let Some(parent) = self.0[cell] {
            self.0[cell] = self.0[parent].or(Some(parent));
            cell = parent;
        }
        cell
    }
}

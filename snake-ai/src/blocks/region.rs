use core::{fmt, iter};

use snake_core::{Cell, Position};

use super::{
    SIDE,
    wave::{Wave, sized},
};

/// The free cells that can be reached from `from` while the snakes stay where they are, across the
/// edges if they wrap.
///
/// `from` may be a snake's cell, such as a head, and is then not part of the region. From a cell
/// that is off the board, nothing can be reached.
///
/// ```
/// use snake_ai::flood_fill;
/// use snake_core::{Cell, Solo};
///
/// let position: Solo = "
///     . G . . .
///     > ^ . . .
///     . . . . .
///     . . . . *
/// ".parse()?;
/// assert_eq!(flood_fill(&position, Cell::new(0, 0)).len(), 1);
/// assert_eq!(flood_fill(&position, Cell::new(2, 0)).len(), 16);
/// assert_eq!(flood_fill(&position, position.snake().head()).len(), 17);
/// # Ok::<(), snake_core::DiagramError>(())
/// ```
pub fn flood_fill<const N: usize>(position: &Position<N>, from: Cell) -> Region {
    let mut region = Region { rows: [0; SIDE], len: 0 };
    if position.board().contains(from) {
        sized!(position.board(), fill(position, from, &mut region));
    }
    region
}

fn fill<const K: usize, const N: usize>(position: &Position<N>, from: Cell, region: &mut Region) {
    let board = position.board();
    let mut wave = Wave::<K>::new(position, from);
    while wave.advance(None) {}
    let rows = region.rows.iter_mut().zip(position.occupied().rows());
    for (y, (row, occupied)) in (0..board.height()).zip(rows) {
        *row = !(occupied | wave.unreached(y)) & board.row_mask();
        region.len += row.count_ones() as usize;
    }
}

/// The cells that a [`flood_fill`] reached.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Region {
    rows: [u64; SIDE],
    len: usize,
}

impl Region {
    /// The number of cells.
    #[inline]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no cell.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `cell` is in it.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let row = self.rows.get(usize::from(cell.y));
        row.is_some_and(|row| row.unbounded_shr(cell.x.into()) & 1 != 0)
    }

    /// Bit `x` of row `y` is cell `[x, y]`, as in [`CellSet::rows`](snake_core::CellSet::rows).
    #[inline]
    pub const fn rows(&self) -> &[u64; SIDE] {
        &self.rows
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.rows.iter().zip(0..).flat_map(|(&row, y)| {
            iter::successors(Some(row), |bits| Some(bits & bits.wrapping_sub(1)))
                .take_while(|&bits| bits != 0)
                .map(move |bits| Cell::new(bits.trailing_zeros() as u8, y))
        })
    }
}

impl fmt::Debug for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.cells().map(<[u8; 2]>::from)).finish()
    }
}

use core::fmt;

use crate::{Board, Cell};

const SIDE: usize = Board::MAX_SIDE as usize;

/// The cells that snakes lie on, as one `u64` a row, so that a flood fill is a few shifts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CellSet([u64; SIDE]);

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; SIDE]);

    /// Bit `x` of row `y` is cell `[x, y]`. Bits off the board are clear.
    #[inline]
    pub const fn rows(&self) -> &[u64; SIDE] {
        &self.0
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.x < Board::MAX_SIDE && cell.y < Board::MAX_SIDE && self.holds(cell)
    }

    /// [`contains`](Self::contains), for a cell that is known to be on the board.
    #[inline]
    pub(crate) const fn holds(&self, cell: Cell) -> bool {
        self.0[cell.y as usize % SIDE] & bit(cell) != 0
    }

    #[inline]
    pub(crate) const fn insert(&mut self, cell: Cell) {
        self.0[cell.y as usize % SIDE] |= bit(cell);
    }

    #[inline]
    pub(crate) const fn remove(&mut self, cell: Cell) {
        self.0[cell.y as usize % SIDE] &= !bit(cell);
    }

    /// Cell number `n`, in reading order, of those on `board` that are not in the set.
    pub(crate) fn nth_absent(&self, board: Board, mut n: u32) -> Option<Cell> {
        for (y, row) in (0..board.height()).zip(self.0) {
            let free = !row & board.row_mask();
            if let Some(later) = n.checked_sub(free.count_ones()) {
                n = later;
            } else {
                let rest = (0..n).fold(free, |bits, _| bits & (bits - 1));
                return Some(Cell::new(rest.trailing_zeros() as u8, y));
            }
        }
        None
    }
}

#[inline]
const fn bit(cell: Cell) -> u64 {
    1u64.wrapping_shl(cell.x as u32)
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = 0..Board::MAX_SIDE;
        let cells = side.clone().flat_map(|y| side.clone().map(move |x| Cell::new(x, y)));
        f.debug_set().entries(cells.filter(|&cell| self.contains(cell))).finish()
    }
}

use core::{
    fmt,
    iter::FusedIterator,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign},
};

use crate::{Board, Cell, Size, UpTo, size::Row};

/// A bitboard: a set of cells as one integer a row, so that a flood fill is a few shifts.
///
/// `&`, `|`, `^` and `-` are the set operations, and iteration is in reading order.
///
/// ```
/// use snake_core::{Board, Cell, CellSet};
///
/// let board = Board::new(4, 4)?;
/// let fence: CellSet = (0..4).map(|y| Cell::new(1, y)).collect();
/// let lawn = CellSet::full(board) - fence;
/// let left = CellSet::from(Cell::new(0, 0)).flood(&lawn, board, false);
/// assert_eq!((lawn.len(), left.len()), (12, 4));
/// assert_eq!((lawn ^ left).iter().next(), Some(Cell::new(2, 0)));
/// # Ok::<(), snake_core::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellSet<S: Size = UpTo>(S::Rows);

impl<S: Size> CellSet<S> {
    /// The set with no cell.
    pub const EMPTY: Self = Self(S::NO_ROWS);

    /// Every cell of `board` that the set has room for.
    #[inline]
    pub fn full(board: Board) -> Self {
        let mut set = Self::EMPTY;
        let rows = set.0.as_mut().iter_mut().take(board.height().into());
        rows.for_each(|row| *row = Row::truncate(board.row_mask()));
        set
    }

    /// The set with these [`rows`](Self::rows).
    #[inline]
    pub const fn from_rows(rows: S::Rows) -> Self {
        Self(rows)
    }

    /// Bit `x` of row `y` is cell `[x, y]`. At the default size this is a `[u64; 64]`.
    #[inline]
    pub const fn rows(&self) -> &S::Rows {
        &self.0
    }

    /// The [`rows`](Self::rows), to change in place.
    #[inline]
    pub const fn rows_mut(&mut self) -> &mut S::Rows {
        &mut self.0
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.has_room_for(cell) && self.holds(cell)
    }

    /// Adds `cell`, and says whether the set grew. It does not if it has no room for the cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let grows = self.has_room_for(cell) && !self.holds(cell);
        if grows {
            self.set(cell);
        }
        grows
    }

    /// Takes `cell` out, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, cell: Cell) -> bool {
        let shrinks = self.contains(cell);
        if shrinks {
            self.clear(cell);
        }
        shrinks
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.as_ref().iter().map(|&row| row.into().count_ones() as usize).sum()
    }

    /// Whether there is no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Whether every cell is also in `other`.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - other).is_empty()
    }

    /// The cells, in reading order.
    #[inline]
    pub fn iter(&self) -> Cells<S> {
        self.into_iter()
    }

    /// These cells, and all of `open` that they lead to by steps through `open`, on a board whose
    /// edges may wrap.
    #[must_use]
    pub fn flood(mut self, open: &Self, board: Board, wraps: bool) -> Self {
        let (open, rows) = (open.0.as_ref(), self.0.as_mut());
        let (height, last) = (usize::from(board.height()).min(rows.len()), board.width() - 1);
        // Down the board and then up, filling whole runs, so that each bend of a path costs one sweep.
        for is_downward in [true, false].into_iter().cycle() {
            let (mut has_grown, mut unreached) = (false, 0);
            for i in 0..height {
                let y = if is_downward { i } else { height - 1 - i };
                let row: u64 = rows[y].into();
                let rest = open[y].into() & board.row_mask() & !row;
                if rest == 0 {
                    continue;
                }
                let over_edge = |at: usize| if wraps { rows[at].into() } else { 0 };
                let above = if y > 0 { rows[y - 1].into() } else { over_edge(height - 1) };
                let below = if y + 1 < height { rows[y + 1].into() } else { over_edge(0) };
                let around = if wraps { (row & 1) << last | row >> last & 1 } else { 0 };
                let reached =
                    runs_with(rest & (row << 1 | row >> 1 | around | above | below), rest);
                rows[y] = Row::truncate(row | reached);
                has_grown |= reached != 0;
                unreached |= rest & !reached;
            }
            if !has_grown || unreached == 0 {
                break;
            }
        }
        self
    }

    #[inline(always)]
    fn has_room_for(&self, cell: Cell) -> bool {
        usize::from(cell.x | cell.y) < self.0.as_ref().len()
    }

    #[inline(always)]
    fn row_of(&self, cell: Cell) -> usize {
        usize::from(cell.y) % self.0.as_ref().len()
    }

    /// [`contains`](Self::contains), for a cell that is known to be on the board.
    #[inline(always)]
    pub(crate) fn holds(&self, cell: Cell) -> bool {
        self.0.as_ref()[self.row_of(cell)] & Row::bit(cell.x) != Row::ZERO
    }

    /// [`insert`](Self::insert), for a cell that is known to be on the board.
    #[inline(always)]
    pub(crate) fn set(&mut self, cell: Cell) {
        let y = self.row_of(cell);
        self.0.as_mut()[y] = self.0.as_ref()[y] | Row::bit(cell.x);
    }

    /// [`remove`](Self::remove), for a cell that is known to be on the board.
    #[inline(always)]
    pub(crate) fn clear(&mut self, cell: Cell) {
        let y = self.row_of(cell);
        self.0.as_mut()[y] = self.0.as_ref()[y] & !S::Row::bit(cell.x);
    }

    /// Cell number `n`, in reading order, of those on `board` that are not in the set.
    pub(crate) fn nth_absent(&self, board: Board, mut n: u32) -> Option<Cell> {
        for (y, &row) in (0..board.height()).zip(self.0.as_ref()) {
            let free = !row.into() & board.row_mask();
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

/// The runs of set bits in `open` that have a bit of `seeds`, which is part of it.
#[inline(always)]
fn runs_with(mut seeds: u64, mut open: u64) -> u64 {
    if seeds == 0 || seeds == open {
        return seeds;
    }
    // A carry runs through the higher bits, and steps that double in length reach the lower.
    seeds |= (open.wrapping_add(seeds) ^ open) & open;
    for step in [1, 2, 4, 8, 16, 32] {
        seeds |= seeds >> step & open;
        open &= open >> step;
    }
    seeds
}

macro_rules! operator {
    ($op:ident $name:ident, $assign_op:ident $assign:ident, |$a:ident, $b:ident| $row:expr) => {
        impl<S: Size> $assign_op<&Self> for CellSet<S> {
            #[inline]
            fn $assign(&mut self, other: &Self) {
                for (row, &$b) in self.0.as_mut().iter_mut().zip(other.0.as_ref()) {
                    let $a = *row;
                    *row = $row;
                }
            }
        }

        impl<S: Size> $assign_op for CellSet<S> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.$assign(&other);
            }
        }

        impl<S: Size, Other> $op<Other> for CellSet<S>
        where
            Self: $assign_op<Other>,
        {
            type Output = Self;

            #[inline]
            fn $name(mut self, other: Other) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl<S: Size> Default for CellSet<S> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl<S: Size> Extend<Cell> for CellSet<S> {
    #[inline]
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| _ = self.insert(cell));
    }
}

impl<S: Size> FromIterator<Cell> for CellSet<S> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cells);
        set
    }
}

impl<S: Size> fmt::Debug for CellSet<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone, Debug)]
pub struct Cells<S: Size = UpTo> {
    rest: CellSet<S>,
    y: u8,
}

impl<S: Size> Iterator for Cells<S> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let row: u64 = (*self.rest.0.as_ref().get(usize::from(self.y))?).into();
            if row != 0 {
                let cell = Cell::new(row.trailing_zeros() as u8, self.y);
                self.rest.clear(cell);
                return Some(cell);
            }
            self.y += 1;
        }
    }
}

impl<S: Size> FusedIterator for Cells<S> {}

impl<S: Size> IntoIterator for CellSet<S> {
    type Item = Cell;
    type IntoIter = Cells<S>;

    #[inline]
    fn into_iter(self) -> Cells<S> {
        Cells { rest: self, y: 0 }
    }
}

impl<S: Size> IntoIterator for &CellSet<S> {
    type Item = Cell;
    type IntoIter = Cells<S>;

    #[inline]
    fn into_iter(self) -> Cells<S> {
        (*self).into_iter()
    }
}

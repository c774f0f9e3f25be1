use core::{fmt, str::FromStr};

use crate::{Cell, Direction};

/// The size of a grid: 4 to 64 cells a side, square or not.
///
/// ```
/// use snake_core::Board;
///
/// assert_eq!("30x20".parse(), Board::new(30, 20));
/// assert_eq!("14".parse(), Ok(Board::MEDIUM));
/// assert!(Board::new(3, 10).is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(2))]
pub struct Board {
    /// The bottom right cell, which is what a tick compares with.
    pub(crate) corner: Cell,
}

/// Why a size is not a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is too short or too long.
    #[error("a board is 4 to 64 cells a side, not {width}x{height}")]
    Size {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// The text is not a size.
    #[error("a board is written as one side, like 14, or as width x height, like 30x20")]
    Syntax,
}

impl Board {
    /// The shortest side allowed.
    pub const MIN_SIDE: u8 = 4;
    /// The longest side allowed.
    pub const MAX_SIDE: u8 = 64;
    /// The number of cells on the largest board.
    pub const MAX_CELLS: usize = Self::MAX_SIDE as usize * Self::MAX_SIDE as usize;

    /// The small lawn, 10x10.
    pub const SMALL: Self = Self::sized(10, 10);
    /// The medium lawn, 14x14, on which the Daily is played.
    pub const MEDIUM: Self = Self::sized(14, 14);
    /// The large lawn, 20x20, the default for a duel.
    pub const LARGE: Self = Self::sized(20, 20);

    pub(crate) const SMALLEST: Self = Self::sized(Self::MIN_SIDE, Self::MIN_SIDE);

    const fn sized(width: u8, height: u8) -> Self {
        Self { corner: Cell::new(width - 1, height - 1) }
    }

    /// A board `width` cells across and `height` cells down.
    ///
    /// # Errors
    /// If a side is outside 4 to 64.
    pub const fn new(width: u32, height: u32) -> Result<Self, BoardError> {
        const fn fits(side: u32) -> bool {
            Board::MIN_SIDE as u32 <= side && side <= Board::MAX_SIDE as u32
        }
        if fits(width) && fits(height) {
            Ok(Self::sized(width as u8, height as u8))
        } else {
            Err(BoardError::Size { width, height })
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        self.corner.x + 1
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        self.corner.y + 1
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x <= self.corner.x && cell.y <= self.corner.y
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height()).flat_map(move |y| (0..self.width()).map(move |x| Cell::new(x, y)))
    }

    /// A row of a [`CellSet`](crate::CellSet) with every column of this board set.
    #[inline]
    pub const fn row_mask(self) -> u64 {
        u64::MAX >> (Self::MAX_SIDE - self.width())
    }

    /// The cell next to `cell`, or `None` past the edge.
    #[inline]
    pub const fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = cell.shifted(direction);
        if self.contains(next) { Some(next) } else { None }
    }

    /// The cell next to `cell` when each edge leads to the far side.
    #[inline]
    pub const fn wrapping_neighbour(self, cell: Cell, direction: Direction) -> Cell {
        if let Some(next) = self.neighbour(cell, direction) {
            return next;
        }
        core::hint::cold_path();
        self.far_side(cell, direction)
    }

    /// Where a step over the edge comes back on.
    #[inline]
    pub(crate) const fn far_side(self, cell: Cell, direction: Direction) -> Cell {
        match direction {
            Direction::Up => Cell::new(cell.x, self.corner.y),
            Direction::Right => Cell::new(0, cell.y),
            Direction::Down => Cell::new(cell.x, 0),
            Direction::Left => Cell::new(self.corner.x, cell.y),
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width(), self.height())
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |side: &str| side.trim().parse().map_err(|_| BoardError::Syntax);
        Self::new(side(width)?, side(height)?)
    }
}

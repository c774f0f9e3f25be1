//! The words in which frontends speak of the board. They keep the engine out of a frontend's API.

use std::ops::Deref;
use std::sync::Arc;
use std::{iter, slice};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// One of the four ways across the board. It prints and parses as its name in lower case.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// Every direction, clockwise as in the engine.
    pub const ALL: [Self; 4] = *Self::VARIANTS.first_chunk().unwrap();

    /// The change of `(x, y)` in one step.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }
}

/// A square of the board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

/// A list of cells that is cheap to clone. It reads as a slice, and is collected from an iterator.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(Arc<[Cell]>);

impl Deref for Cells {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Cells {
    type Item = Cell;
    type IntoIter = iter::Copied<slice::Iter<'a, Cell>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter().copied()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().collect())
    }
}

/// Names a snake and its player. A solo snake is green. It prints and parses as its name in lower case.
///
/// Give each its own pattern too, so that colour is not the only difference.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    /// The first snake.
    Green,
    /// The second.
    Amber,
    /// The third.
    Blue,
    /// The fourth.
    Pink,
    /// The fifth.
    Teal,
    /// The sixth.
    Red,
    /// The seventh.
    White,
    /// The eighth.
    Lilac,
}

impl Colour {
    /// Every colour, in the order of the snakes.
    pub const ALL: [Self; 8] = *Self::VARIANTS.first_chunk().unwrap();

    pub(crate) const fn label(self) -> &'static str {
        ["Green", "Amber", "Blue", "Pink", "Teal", "Red", "White", "Lilac"][self as usize]
    }
}

// Plain functions rather than `From`, which would put the engine's types in the public API.

pub(crate) fn to_engine(direction: Direction) -> snake_core::Direction {
    snake_core::Direction::ALL[direction as usize]
}

pub(crate) fn direction(direction: snake_core::Direction) -> Direction {
    Direction::ALL[direction as usize]
}

pub(crate) fn cell(cell: snake_core::Cell) -> Cell {
    Cell { x: cell.x, y: cell.y }
}

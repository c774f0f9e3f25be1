//! The words in which frontends speak of the board. They keep the engine out of a frontend's API.

/// One of the four ways across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Every direction.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change of `(x, y)` in one step.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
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

/// Names a snake and its player. A solo snake is green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// The first snake.
    Green,
    /// The second snake. Draw it with another pattern too, so that colour is not the only difference.
    Amber,
}

// Plain functions rather than `From`, which would put the engine's types in the public API.

pub(crate) fn to_engine(direction: Direction) -> snake_core::Direction {
    match direction {
        Direction::Up => snake_core::Direction::Up,
        Direction::Down => snake_core::Direction::Down,
        Direction::Left => snake_core::Direction::Left,
        Direction::Right => snake_core::Direction::Right,
    }
}

pub(crate) fn direction(direction: snake_core::Direction) -> Direction {
    // In the engine's order, which is clockwise.
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left][direction as usize]
}

pub(crate) fn cell(cell: snake_core::Cell) -> Cell {
    Cell { x: cell.x, y: cell.y }
}

/// In the order of the engine's snakes.
pub(crate) const COLOURS: [Colour; 2] = [Colour::Green, Colour::Amber];

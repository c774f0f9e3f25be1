use crate::{BoardError, Cell, SetupError};

/// Why a text is not a [diagram](crate::PositionOf#diagrams) or a [`Maze`](crate::Maze). Rows, lines,
/// columns and words count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagramError {
    /// A word of the first line makes no sense there.
    #[error(
        "word {0} of the first line: expected a row of . and #, or classic, wrap, calm, duel or melee \
         and then any of score=N,... (one for each snake), fruit=N, end=NAME and, with rivals, \
         target=N and edges=wrap"
    )]
    Header(usize),
    /// There is no row.
    #[error("it is empty: draw rows of `.` for lawn and `#` for walls")]
    Empty,
    /// A character stands for nothing.
    #[error("line {line}, column {column}: {symbol:?} is none of . # * ^ > v < G A B P T R W L")]
    Symbol {
        /// Its line.
        line: usize,
        /// Its column.
        column: usize,
        /// The character.
        symbol: char,
    },
    /// A row is not as long as the first.
    #[error(
        "row {row} (line {line}) has {found} cells, but the first row has {expected}: spaces do not \
         count, so type `.` for lawn"
    )]
    Ragged {
        /// Its place among the rows.
        row: usize,
        /// Its line.
        line: usize,
        /// Its number of cells.
        found: usize,
        /// The number of cells in the first row.
        expected: usize,
    },
    /// There is a second head of one colour.
    #[error("there is a second {0:?} at {1}")]
    Repeated(char, Cell),
    /// A snake has no head.
    #[error("there is no head {0:?}")]
    MissingHead(char),
    /// Two arrows point at one cell.
    #[error("the body forks at {0}: two arrows point there")]
    Fork(Cell),
    /// An arrow or a head is part of no snake in this mode.
    #[error("the {0:?} at {1} is not part of a snake in this mode")]
    Stray(char, Cell),
    /// The text of a maze is longer than [`Maze::MAX_FILE_BYTES`](crate::Maze::MAX_FILE_BYTES).
    #[error("a maze file may be at most 1 MiB, and this is more")]
    TooLarge,
    /// The rows do not make a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The picture is clear, but is not a position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

//! Positions as text. The format is described on [`Position`](crate::Position).

mod parse;
mod print;

pub use parse::DiagramError;

use crate::{Board, Cell};

const FREE: u8 = b'.';
const FRUIT: u8 = b'*';
/// In the order of `Colour::ALL`.
const HEADS: [u8; 2] = *b"GA";
/// In the order of `Direction::ALL`.
const ARROWS: [u8; 4] = *b"^>v<";

const SIDE: usize = Board::MAX_SIDE as usize;

/// One symbol for each cell of the largest board.
struct Grid([[u8; SIDE]; SIDE]);

impl Grid {
    const EMPTY: Self = Self([[FREE; SIDE]; SIDE]);

    fn at(&mut self, cell: Cell) -> &mut u8 {
        &mut self.0[usize::from(cell.y) % SIDE][usize::from(cell.x) % SIDE]
    }
}

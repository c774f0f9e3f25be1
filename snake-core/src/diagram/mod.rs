//! Positions as text. The format is described on [`PositionOf`](crate::PositionOf).

mod error;
mod header;
mod parse;
mod picture;
mod print;

pub use error::DiagramError;
pub(crate) use header::Header;
pub(crate) use picture::Picture;

const LAWN: u8 = b'.';
const WALL: u8 = b'#';
const FRUIT: u8 = b'*';
/// In the order of `Colour::ALL`.
const HEADS: [u8; crate::MAX_SNAKES] = *b"GABPTRWL";
/// In the order of `Direction::ALL`.
const ARROWS: [u8; 4] = *b"^>v<";

fn is_symbol(byte: u8) -> bool {
    [LAWN, WALL, FRUIT].contains(&byte) || HEADS.contains(&byte) || ARROWS.contains(&byte)
}

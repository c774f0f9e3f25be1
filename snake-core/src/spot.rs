use crate::{Board, Cell, Direction};

/// A [`Cell`] packed as `y * 256 + x`, so that a step is one addition and a comparison one
/// instruction. A whole word also avoids the stall of loading more bytes than were just stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Spot(u32);

impl Spot {
    #[inline]
    pub(crate) const fn of(cell: Cell) -> Self {
        Self(cell.y as u32 * 256 + cell.x as u32)
    }

    #[inline]
    pub(crate) const fn cell(self) -> Cell {
        Cell::new(self.0 as u8, (self.0 >> 8) as u8)
    }

    /// One step on, which may be off the board.
    #[inline]
    pub(crate) const fn shifted(self, direction: Direction) -> Self {
        const STEPS: [i32; 4] = [-256, 1, 256, -1];
        Self(self.0.wrapping_add_signed(STEPS[direction as usize]))
    }

    #[inline]
    pub(crate) const fn is_on(self, board: Board) -> bool {
        // Either coordinate, if it is past either edge, sets a high bit of its byte in one of these.
        (self.0 | Self::of(board.corner).0.wrapping_sub(self.0)) & !0x3f3f == 0
    }
}

use crate::{Cell, Direction};

/// A [`Cell`] packed as `y * 256 + x`, so that a step is one addition and a comparison one
/// instruction. A whole word also avoids the stall of loading more bytes than were just stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PackedCell(u32);

impl PackedCell {
    /// Neither on any board nor next to one.
    pub(crate) const NOWHERE: Self = Self::of(Cell::new(128, 128));

    #[inline(always)]
    pub(crate) const fn of(cell: Cell) -> Self {
        Self(cell.y as u32 * 256 + cell.x as u32)
    }

    #[inline(always)]
    pub(crate) const fn cell(self) -> Cell {
        Cell::new(self.0 as u8, (self.0 >> 8) as u8)
    }

    /// The same in half a word. These sort in reading order.
    #[inline(always)]
    pub(crate) const fn bits(self) -> u16 {
        self.0 as u16
    }

    /// One step on, which may be off the board.
    #[inline(always)]
    pub(crate) const fn shifted(self, direction: Direction) -> Self {
        const STEPS: [i32; 4] = [-256, 1, 256, -1];
        Self(self.0.wrapping_add_signed(STEPS[direction as usize]))
    }

    /// Whether it is on the board whose last cell is `corner`. Nothing is, if that is nowhere.
    #[inline(always)]
    pub(crate) const fn is_within(self, corner: Self) -> bool {
        // Either coordinate, if it is past either edge, sets a high bit of its byte in one of these.
        (self.0 | corner.0.wrapping_sub(self.0)) & !0x3f3f == 0
    }
}

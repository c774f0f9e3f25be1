use crate::{Cell, Rules, packed_cell::PackedCell};

const ROOM: usize = Rules::MAX_FRUIT as usize;
const NONE: u16 = PackedCell::NOWHERE.bits();

/// The fruit on a board, in reading order. Unused places hold a cell that no head can reach, so a
/// search needs no length.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FruitList([u16; ROOM]);

impl FruitList {
    pub(crate) const EMPTY: Self = Self([NONE; ROOM]);

    /// Whether there are at least `count`.
    #[inline(always)]
    pub(crate) fn has(&self, count: u8) -> bool {
        self.0[usize::from(count).wrapping_sub(1) % ROOM] != NONE
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        if !self.has(2) {
            return self.has(1).into();
        }
        self.0.iter().take_while(|&&fruit| fruit != NONE).count()
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<Cell> {
        self.has(1).then(|| unpack(self.0[0]))
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.0[..self.len()].iter().map(|&fruit| unpack(fruit))
    }

    /// `cell` must be on the board or next to it.
    #[inline(always)]
    pub(crate) fn contains(&self, cell: PackedCell) -> bool {
        if self.has(2) { self.is_any(cell) } else { self.is_first(cell) }
    }

    #[inline(always)]
    pub(crate) fn is_first(&self, cell: PackedCell) -> bool {
        self.0[0] == cell.bits()
    }

    /// With no early exit, this is two vector comparisons.
    #[inline(always)]
    pub(crate) fn is_any(&self, cell: PackedCell) -> bool {
        self.0.iter().fold(false, |any, &fruit| any | (fruit == cell.bits()))
    }

    /// There must be room, and no fruit there yet.
    #[inline]
    pub(crate) fn insert(&mut self, cell: PackedCell) {
        let mut carried = cell.bits();
        for place in &mut self.0 {
            (*place, carried) = (carried.min(*place), carried.max(*place));
            if carried == NONE {
                break;
            }
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: PackedCell) {
        for i in 0..ROOM {
            if self.0[i] >= cell.bits() {
                self.0[i] = self.0.get(i + 1).copied().unwrap_or(NONE);
                if self.0[i] == NONE {
                    break;
                }
            }
        }
    }
}

#[inline(always)]
const fn unpack(bits: u16) -> Cell {
    Cell::new(bits as u8, (bits >> 8) as u8)
}

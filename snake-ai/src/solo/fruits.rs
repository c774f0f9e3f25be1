use snake_core::{Cell, Rules, Solo};

/// The fruit of a position, in reading order, as a list that needs no heap.
#[derive(Clone, Copy, Default)]
pub(super) struct Fruits {
    cells: [Cell; Rules::MAX_FRUIT as usize],
    len: usize,
}

impl Fruits {
    #[inline]
    pub(super) fn of(position: &Solo) -> Self {
        let mut fruits = Self { len: position.fruits().len(), ..Self::default() };
        fruits.cells.iter_mut().zip(position.fruits()).for_each(|(slot, cell)| *slot = cell);
        fruits
    }

    #[inline]
    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells[..self.len]
    }

    #[inline]
    pub(super) fn are_those_of(&self, position: &Solo) -> bool {
        position.fruits().len() == self.len
            && position.fruits().zip(self.cells).all(|(now, then)| now == then)
    }

    pub(super) fn retain(&mut self, mut is_kept: impl FnMut(Cell) -> bool) {
        for index in 0..core::mem::take(&mut self.len) {
            let cell = self.cells[index];
            self.cells[self.len] = cell;
            self.len += usize::from(is_kept(cell));
        }
    }
}

//! Numbered cells, and tables with an entry for each.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

/// A cell's number in reading order.
pub(super) type Spot = u16;

/// A count of moves since the snake set off for the present fruit.
pub(super) type Tick = u16;

/// An entry for each spot, or for each face of the streets.
#[derive(Clone, Debug)]
pub(super) struct Table<T>(Vec<T>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Table<T> {
    /// Becomes `len` copies of `value`, in the memory that it already has.
    pub(super) fn reset(&mut self, len: usize, value: T) {
        self.0.clear();
        self.0.resize(len, value);
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }
}

impl<T> Index<Spot> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot)]
    }
}

impl<T> IndexMut<Spot> for Table<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot)]
    }
}

/// The queue of a breadth-first search that visits each spot once.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue(Vec<Spot>);

/// A [`Queue`] in use.
pub(super) struct Frontier<'a> {
    spots: &'a mut [Spot],
    front: usize,
    back: usize,
}

impl Queue {
    /// Starts a search of `area` spots at `first`.
    pub(super) fn start(&mut self, area: usize, first: Spot) -> Frontier<'_> {
        // One spare place takes the write of a push that does not count.
        self.0.resize(area + 1, 0);
        self.0[0] = first;
        Frontier { spots: &mut self.0, front: 0, back: 1 }
    }
}

impl Frontier<'_> {
    /// Has no branch, since whether a search may enter a cell is as good as random.
    #[inline]
    pub(super) fn push_if(&mut self, wanted: bool, spot: Spot) {
        self.spots[self.back] = spot;
        self.back += usize::from(wanted);
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Spot> {
        let spot = (self.front < self.back).then(|| self.spots[self.front])?;
        self.front += 1;
        Some(spot)
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.back - self.front
    }
}

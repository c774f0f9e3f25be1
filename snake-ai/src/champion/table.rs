//! The numbers that the planner counts in, and tables and queues of them.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

/// A cell's number on the [streets](super::streets).
pub(super) type Node = u16;

/// A count of moves since the snake set off for the present fruit.
pub(super) type Tick = u16;

/// Later than any trip ends.
pub(super) const NEVER: Tick = i16::MAX as Tick;

/// An entry for each node, switch or face of the streets.
#[derive(Clone, Debug)]
pub(super) struct Table<T>(Vec<T>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Table<T> {
    /// Becomes `len` copies of `value`, in the memory that it already has.
    pub(super) fn reset(&mut self, len: usize, value: T) -> &mut [T] {
        self.0.clear();
        self.0.resize(len, value);
        &mut self.0
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    /// For a table of nodes, the entries for the two exits of each switch.
    #[inline]
    pub(super) fn pairs(&self) -> &[[T; 2]] {
        self.0.as_chunks().0
    }
}

impl<T> Index<Node> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, node: Node) -> &T {
        &self.0[usize::from(node)]
    }
}

impl<T> IndexMut<Node> for Table<T> {
    #[inline]
    fn index_mut(&mut self, node: Node) -> &mut T {
        &mut self.0[usize::from(node)]
    }
}

/// The queue of a breadth-first search that visits each node once.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue(Vec<Node>);

/// A [`Queue`] in use.
pub(super) struct Frontier<'a> {
    nodes: &'a mut [Node],
    front: usize,
    back: usize,
}

impl Queue {
    /// Starts a search of `area` nodes at `first`.
    pub(super) fn start(&mut self, area: usize, first: Node) -> Frontier<'_> {
        // One spare place takes the write of a push that does not count.
        self.0.resize(area + 1, 0);
        self.0[0] = first;
        Frontier { nodes: &mut self.0, front: 0, back: 1 }
    }
}

impl Frontier<'_> {
    /// Has no branch, since whether a search may enter a cell is as good as random.
    #[inline]
    pub(super) fn push_if(&mut self, wanted: bool, node: Node) {
        self.nodes[self.back] = node;
        self.back += usize::from(wanted);
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Node> {
        let node = (self.front < self.back).then(|| self.nodes[self.front])?;
        self.front += 1;
        Some(node)
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.back - self.front
    }
}

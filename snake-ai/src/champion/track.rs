//! The snake's body, and a trip that carries it further.

use alloc::vec::Vec;

use super::{
    streets::Streets,
    table::{Node, Table, Tick},
};

/// The nodes of the body from tail to head, followed by those that the head goes on to visit.
///
/// Nothing is eaten on the way, so the node at index `i` can be entered again on tick `i + 1`.
#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    nodes: Vec<Node>,
    length: usize,
    opens: Table<Tick>,
    face_clears: Table<Tick>,
    /// What each move of the trip overwrote in those two tables.
    undo: Vec<(Tick, [Tick; 2])>,
}

impl Track {
    /// Becomes `body`, which runs from tail to head.
    pub(super) fn load(&mut self, streets: &Streets, body: impl Iterator<Item = Node>) {
        self.nodes.clear();
        self.nodes.reserve(2 * streets.area());
        self.undo.clear();
        self.undo.reserve(streets.area());
        self.opens.copy_from(streets.empty());
        self.face_clears.reset(streets.face_count(), 0);
        body.for_each(|node| self.occupy(streets, node));
        self.length = self.nodes.len();
    }

    /// Makes `trip` the trip, and keeps the moves that it shares with the present one.
    pub(super) fn replay(&mut self, streets: &Streets, trip: &[Node]) {
        let shared = self.trip().iter().zip(trip).take_while(|(old, new)| old == new).count();
        let undone = self.nodes.drain(self.length + shared..).zip(self.undo.drain(shared..));
        for (node, (opens, face_clears)) in undone.rev() {
            self.opens[node] = opens;
            for (face, clears) in streets.faces(node).into_iter().zip(face_clears) {
                self.face_clears[face] = clears;
            }
        }
        trip[shared..].iter().for_each(|&node| self.push(streets, node));
    }

    #[inline]
    pub(super) fn push(&mut self, streets: &Streets, node: Node) {
        self.undo.push((self.opens[node], streets.faces(node).map(|face| self.face_clears[face])));
        self.occupy(streets, node);
    }

    #[inline]
    fn occupy(&mut self, streets: &Streets, node: Node) {
        self.nodes.push(node);
        let gone = self.nodes.len() as Tick;
        self.opens[node] = gone;
        for face in streets.faces(node) {
            self.face_clears[face] = gone;
        }
    }

    /// The length of the snake on the way.
    #[inline]
    pub(super) fn length(&self) -> usize {
        self.length
    }

    #[inline]
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    #[inline]
    pub(super) fn trip(&self) -> &[Node] {
        &self.nodes[self.length..]
    }

    /// The number of moves made.
    #[inline]
    pub(super) fn now(&self) -> Tick {
        self.undo.len() as Tick
    }

    #[inline]
    pub(super) fn head(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    /// For each node, the first tick on which the head may enter it.
    #[inline]
    pub(super) fn opens(&self) -> &Table<Tick> {
        &self.opens
    }

    /// Whether the next move may enter `node`.
    #[inline]
    pub(super) fn is_open(&self, node: Node) -> bool {
        self.opens[node] <= self.now() + 1
    }

    /// The exit to take if the head has a choice and one exit does more harm than the other.
    ///
    /// Coming alongside a face that the body already touches closes a ring, which fences free cells
    /// off until the tail has passed that face. Fences that fall by tick `horizon` do no harm.
    #[inline]
    pub(super) fn exit_with_less_fence(&self, streets: &Streets, horizon: Tick) -> Option<usize> {
        let exits = streets.exits(self.head());
        let [around, across] =
            [0, 1].map(|exit| self.face_clears[streets.faces(exits[exit])[exit]].max(horizon));
        (around != across).then_some(usize::from(across < around))
    }
}

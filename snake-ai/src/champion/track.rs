//! The snake's body, and a trip that carries it further.

use alloc::vec::Vec;
use core::mem::replace;

use snake_core::Snake;

use super::{
    streets::{Shortcut, Streets},
    table::{Node, Table, Tick},
};

/// The nodes of the body from tail to head, followed by those that the head goes on to visit.
///
/// Nothing is eaten on the way, so the node at index `i` can be entered again on tick `i + 1`, or
/// that plus a `margin` that the head is to keep behind the tail.
#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    nodes: Vec<Node>,
    length: usize,
    margin: Tick,
    /// The same way along the streets: `nodes`, with those that its shortcuts skip.
    trail: Vec<Reservation>,
    opens: Table<Tick>,
    face_clears: Table<Tick>,
}

/// A node that is closed until a tick. A skipped node opens with the end of its shortcut.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reservation {
    pub(super) node: Node,
    pub(super) opens: Tick,
    /// What it overwrote, so that it can be undone.
    old_opens: Tick,
    old_face_clears: [Tick; 2],
}

impl Track {
    /// Becomes the body of `snake`, and counts its shortcuts, unless it is off the streets.
    pub(super) fn load(&mut self, streets: &Streets, snake: &Snake, margin: Tick) -> Option<usize> {
        (self.length, self.margin) = (snake.length(), margin);
        // A body and a trip each cover the board at most once.
        self.nodes.clear();
        self.nodes.reserve(2 * streets.area());
        self.trail.clear();
        self.trail.reserve(4 * streets.area());
        self.opens.copy_from(streets.empty());
        self.face_clears.reset(streets.face_count(), 0);
        for node in snake.cells().rev().map(|cell| streets.node(cell)) {
            let known = self.trail.len();
            self.try_push(streets, node)?;
            if self.trail[known..].iter().any(|reserved| reserved.old_opens > 0) {
                return None;
            }
        }
        Some((self.trail.len() - self.length) / 2)
    }

    /// Makes `trip` the trip, and keeps the moves that it shares with the present one.
    pub(super) fn replay(&mut self, streets: &Streets, trip: &[Node]) {
        let shared = self.trip().iter().zip(trip).take_while(|(old, new)| old == new).count();
        self.nodes.truncate(self.length + shared);
        let head_opens = self.head_opens();
        while let Some(undone) = self.trail.pop_if(|reserved| reserved.opens > head_opens) {
            self.opens[undone.node] = undone.old_opens;
            for (face, clears) in streets.faces(undone.node).into_iter().zip(undone.old_face_clears)
            {
                self.face_clears[face] = clears;
            }
        }
        trip[shared..].iter().for_each(|&node| self.push(streets, node));
    }

    /// Moves the head to `node`, which is one of its exits or the end of one of its shortcuts.
    #[inline]
    pub(super) fn push(&mut self, streets: &Streets, node: Node) {
        let pushed = self.try_push(streets, node);
        debug_assert!(pushed.is_some());
    }

    #[inline(always)]
    fn try_push(&mut self, streets: &Streets, node: Node) -> Option<()> {
        let opens = self.head_opens() + 1;
        if let Some(&head) = self.nodes.last().filter(|&&head| !streets.leads(head, node)) {
            let shortcut =
                streets.shortcuts(head).into_iter().flatten().find(|it| it.end == node)?;
            for skipped in shortcut.skipped {
                self.reserve(streets, skipped, opens);
            }
        }
        self.nodes.push(node);
        self.reserve(streets, node, opens);
        Some(())
    }

    #[inline(always)]
    fn reserve(&mut self, streets: &Streets, node: Node, opens: Tick) {
        let old_opens = replace(&mut self.opens[node], opens);
        let [left, right] = streets.faces(node);
        let old_face_clears = [
            replace(&mut self.face_clears[left], opens),
            replace(&mut self.face_clears[right], opens),
        ];
        self.trail.push(Reservation { node, opens, old_opens, old_face_clears });
    }

    /// The tick on which the head's own node opens.
    #[inline]
    pub(super) fn head_opens(&self) -> Tick {
        self.nodes.len() as Tick + self.margin
    }

    /// The part of the trail that is still closed on `tick`.
    pub(super) fn trail_after(&self, tick: Tick) -> &[Reservation] {
        &self.trail[self.trail.partition_point(|reserved| reserved.opens <= tick)..]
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
        (self.nodes.len() - self.length) as Tick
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

    /// Where the shortcuts that the next move may take lead. The skipped nodes must be open already,
    /// since the tail stays where it is if that move turns out to be a meal.
    #[inline]
    pub(super) fn open_shortcuts(&self, streets: &Streets) -> [Option<Node>; 2] {
        let end_if_open = |shortcut| {
            let Shortcut { skipped, end } = shortcut?;
            (self.is_open(end) && skipped.iter().all(|&node| self.opens[node] <= self.now()))
                .then_some(end)
        };
        let [first, second] = streets.shortcuts(self.head());
        [end_if_open(first), end_if_open(second)]
    }

    /// The exit that comes alongside newer body or a wall, if either does so until after `horizon`.
    #[inline]
    pub(super) fn exit_with_more_cover(&self, streets: &Streets, horizon: Tick) -> Option<usize> {
        let cover = |exit| {
            let [first, second] = streets.exits(exit);
            self.opens[first].max(self.opens[second]).min(self.head_opens()).max(horizon)
        };
        let exits = streets.exits(self.head());
        let (around, across) = (cover(exits[0]), cover(exits[1]));
        (around != across).then_some(usize::from(across > around))
    }

    /// The exit to take if the head has a choice and one exit does more harm than the other.
    ///
    /// Coming alongside a face that the body already touches closes a ring, which fences free cells
    /// off until the tail has passed that face. Fences that fall by tick `horizon` do no harm.
    #[inline]
    pub(super) fn exit_with_less_fence(&self, streets: &Streets, horizon: Tick) -> Option<usize> {
        let exits = streets.exits(self.head());
        let fence = |exit: usize| self.face_clears[streets.faces(exits[exit])[exit]].max(horizon);
        let (around, across) = (fence(0), fence(1));
        (around != across).then_some(usize::from(across < around))
    }
}

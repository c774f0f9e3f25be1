//! Trips to the fruit by breadth-first search.

use alloc::vec::Vec;

use super::{
    streets::Streets,
    table::{NEVER, Node, Queue, Table, Tick},
    track::Track,
};

/// With this tolerance no fence turns the snake aside, so the trip is one search's path. From a
/// body on the streets it always reaches the fruit.
pub(super) const DIRECT: Tick = Tick::MAX;

#[derive(Clone, Debug, Default)]
pub(super) struct Router {
    visits: Table<Visit>,
    queue: Queue,
    /// What is left of the last search's path, with the next node last.
    path: Vec<Node>,
    /// How many searches the last trip took.
    pub(super) searches: usize,
}

/// The best way found to a node. Lower is better: the earliest, then the least exposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Visit(u64);

impl Visit {
    const NONE: Self = Self(u64::MAX);

    fn new(tick: Tick, exposure: u32, from: Node) -> Self {
        Self(u64::from(tick) << 48 | u64::from(exposure) << 16 | u64::from(from))
    }

    fn tick(self) -> Tick {
        (self.0 >> 48) as Tick
    }

    fn exposure(self) -> u32 {
        (self.0 >> 16) as u32
    }

    fn from(self) -> Node {
        self.0 as Node
    }
}

impl Router {
    /// Extends `track` to `fruit` along shortest paths, but turns aside rather than build a fence
    /// that would stand for more than `tolerance` ticks after the meal.
    ///
    /// Gives up, and returns false, when the trip would be longer than the board has cells, or take
    /// more than `max_searches`.
    pub(super) fn route(
        &mut self,
        streets: &Streets,
        track: &mut Track,
        fruit: Node,
        tolerance: Tick,
        max_searches: usize,
    ) -> bool {
        self.searches = 1;
        let Some(mut arrival) = self.search(streets, track, |node| node == fruit) else {
            return false;
        };
        while track.head() != fruit {
            if usize::from(track.now()) >= streets.area() {
                return false;
            }
            let exits = streets.exits(track.head());
            let (around, across) = (track.is_open(exits[0]), track.is_open(exits[1]));
            let horizon = arrival.max(track.now()).saturating_add(tolerance);
            let next = if around != across {
                exits[usize::from(across)]
            } else if let Some(exit) = track.exit_with_less_fence(streets, horizon) {
                exits[exit]
            } else if let Some(&next) = self.path.last() {
                next
            } else {
                self.searches += 1;
                match self.search(streets, track, |node| node == fruit) {
                    Some(tick) if self.searches <= max_searches => arrival = tick,
                    _ => return false,
                }
                continue;
            };
            if self.path.pop() != Some(next) {
                self.path.clear();
            }
            track.push(streets, next);
        }
        true
    }

    /// The node that the head can reach soonest, of those that `is_goal` picks.
    pub(super) fn nearest(
        &mut self,
        streets: &Streets,
        track: &Track,
        is_goal: impl Fn(Node) -> bool,
    ) -> Option<Node> {
        self.search(streets, track, is_goal)?;
        self.path.first().copied()
    }

    /// Finds a path that enters each node only once the tail has left it, and returns its last
    /// tick. Of equally short paths it takes the one that best hugs the walls and the newer body.
    fn search(
        &mut self,
        streets: &Streets,
        track: &Track,
        is_goal: impl Fn(Node) -> bool,
    ) -> Option<Tick> {
        let (head, opens) = (track.head(), track.opens());
        let length = track.length() as u32;
        self.visits.reset(streets.node_count(), Visit::NONE);
        self.visits[head] = Visit::new(track.now(), 0, head);
        let mut frontier = self.queue.start(streets.area(), head);
        let goal = loop {
            let node = frontier.pop()?;
            if is_goal(node) {
                break node;
            }
            let here = self.visits[node];
            let tick = here.tick() + 1;
            let beside = opens[node ^ 1];
            let cover = match beside.checked_sub(tick) {
                _ if beside == NEVER => length + length / 4,
                Some(stay) => u32::from(stay) + length / 2,
                None => 0,
            };
            let onward = Visit::new(tick, here.exposure() + 2 * length - cover, node);
            for exit in streets.exits(node) {
                let offer = if opens[exit] <= tick { onward } else { Visit::NONE };
                let known = self.visits[exit];
                frontier.push_if((known == Visit::NONE) & (offer != Visit::NONE), exit);
                self.visits[exit] = known.min(offer);
            }
        };
        self.path.clear();
        self.path.reserve(streets.area());
        let mut node = goal;
        while node != head {
            self.path.push(node);
            node = self.visits[node].from();
        }
        Some(self.visits[goal].tick())
    }
}

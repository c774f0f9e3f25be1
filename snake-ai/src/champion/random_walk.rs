//! Random trips that reach the fruit by a deadline.

use super::{
    search::SEARCH_WORK,
    streets::Streets,
    table::{Node, Queue, Table, Tick},
    track::Track,
};
use crate::BotRng;

/// How many deadlines are kept. Trips to one fruit mostly differ by multiples of 4.
const KEPT_DEADLINES: usize = 16;

// The chances, out of 256, at each fork.
const LEAVE_PLAN: u8 = 8;
const CHANGE_SIDE: u8 = 8;
const IGNORE_FENCE: u8 = 6;
const SEEK_COVER: u8 = 128;
const IGNORE_SHORTCUT: u32 = 32;

/// A tick by which to reach the fruit, and what that means for each node.
#[derive(Clone, Debug, Default)]
pub(super) struct Deadline {
    tick: Tick,
    /// The last tick on which a head at each node could still be in time, if it were able to wait
    /// for the tail. 0 where there is none.
    latest: Table<Tick>,
}

/// The deadlines that were last used for one body and fruit.
#[derive(Clone, Debug, Default)]
pub(super) struct Deadlines {
    kept: [Deadline; KEPT_DEADLINES],
    /// When each node opens, before any trip.
    opens: Table<Tick>,
    fruit: Node,
    queue: Queue,
}

impl Deadlines {
    /// Starts afresh, with every table sized so that [`get`](Self::get) does not allocate.
    pub(super) fn reset(&mut self, streets: &Streets, body: &Track, fruit: Node) {
        self.opens.copy_from(body.opens());
        self.fruit = fruit;
        self.queue.start(streets.area(), 0);
        for deadline in &mut self.kept {
            deadline.tick = 0;
            deadline.latest.reset(streets.node_count(), 0);
        }
    }

    /// Adds to `work` if it has to search.
    pub(super) fn get(&mut self, streets: &Streets, tick: Tick, work: &mut usize) -> &Deadline {
        let deadline = &mut self.kept[usize::from(tick / 4) % KEPT_DEADLINES];
        if deadline.tick != tick {
            deadline.tick = tick;
            *work += SEARCH_WORK * streets.area();
            let latest = &mut deadline.latest;
            latest.reset(streets.node_count(), 0);
            latest[self.fruit] = tick;
            let mut frontier = self.queue.start(streets.area(), self.fruit);
            while let Some(node) = frontier.pop().filter(|&node| latest[node] > 1) {
                let tick = latest[node] - 1;
                for entry in streets.entries(node) {
                    let is_new = (latest[entry] == 0) & (self.opens[entry] <= tick);
                    // The two exits of a switch have the same entries, so one of them will do.
                    frontier.push_if(is_new & (latest[entry ^ 1] == 0), entry);
                    latest[entry] |= tick * Tick::from(is_new);
                }
            }
        }
        deadline
    }
}

impl Deadline {
    /// Whether a head that enters `node` on `tick` may still be in time.
    #[inline]
    pub(super) fn allows(&self, node: Node, tick: Tick) -> bool {
        tick <= self.latest[node]
    }

    /// Extends `track` to `fruit`, or returns false if it blocks its own way or runs late.
    ///
    /// It mostly goes on to the node in `planned`, so that one change keeps the rest of a good trip.
    /// Elsewhere it avoids fences, and hugs the body or keeps turning to one side, which coils it up.
    pub(super) fn random_walk(
        &self,
        streets: &Streets,
        track: &mut Track,
        fruit: Node,
        planned: Option<&Table<Option<Node>>>,
        may_cut: bool,
        rng: &mut BotRng,
    ) -> bool {
        let mut side = rng.below(2) as usize;
        while track.head() != fruit {
            let (head, tick) = (track.head(), track.now() + 1);
            let plan = planned.and_then(|planned| planned[head]);
            let is_wanted =
                |&end: &Node| (end == fruit || Some(end) == plan) && self.allows(end, tick);
            if may_cut
                && let Some(end) =
                    track.open_shortcuts(streets).into_iter().flatten().find(is_wanted)
                && rng.below(256) >= IGNORE_SHORTCUT
            {
                track.push(streets, end);
                continue;
            }
            let exits = streets.exits(head);
            let is_usable = |exit| track.is_open(exit) & self.allows(exit, tick);
            let next = match [is_usable(exits[0]), is_usable(exits[1])] {
                [false, false] => return false,
                [true, true] => {
                    let [leave, change, ignore, seek, ..] = rng.next_u64().to_le_bytes();
                    plan.filter(|next| leave >= LEAVE_PLAN && exits.contains(next)).unwrap_or_else(
                        || {
                            side ^= usize::from(change < CHANGE_SIDE);
                            let careful = track
                                .exit_with_less_fence(streets, self.tick)
                                .filter(|_| ignore >= IGNORE_FENCE);
                            let covered = || {
                                track
                                    .exit_with_more_cover(streets, self.tick)
                                    .filter(|_| seek < SEEK_COVER)
                            };
                            exits[careful.or_else(covered).unwrap_or(side)]
                        },
                    )
                }
                [_, across] => exits[usize::from(across)],
            };
            track.push(streets, next);
        }
        true
    }
}

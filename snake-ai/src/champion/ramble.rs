//! Random trips that reach the fruit by a deadline.

use super::{
    streets::Streets,
    table::{Queue, Spot, Table, Tick},
    track::Track,
};
use crate::BotRng;

/// How many deadlines' timetables are kept. Trips to one fruit mostly differ by multiples of 4.
const TIMETABLES: usize = 8;

// The chances, out of 256, at each fork.
const LEAVE_PLAN: u8 = 8;
const CHANGE_HAND: u8 = 20;
const IGNORE_FENCE: u8 = 20;

/// For each spot, the last tick on which a head there could still make the deadline, if it were
/// able to wait for the tail. 0 where there is none.
#[derive(Clone, Debug, Default)]
pub(super) struct Timetable {
    deadline: Tick,
    latest: Table<Tick>,
}

/// The timetables for one body and fruit.
#[derive(Clone, Debug, Default)]
pub(super) struct Timetables {
    kept: [Timetable; TIMETABLES],
    queue: Queue,
}

impl Timetables {
    /// Empties them all, and sizes them and the queue so that [`get`](Self::get) does not allocate.
    pub(super) fn forget(&mut self, area: usize) {
        self.queue.start(area, 0);
        for timetable in &mut self.kept {
            timetable.deadline = 0;
            timetable.latest.reset(area, 0);
        }
    }

    pub(super) fn get(
        &mut self,
        streets: &Streets,
        body: &Track,
        fruit: Spot,
        deadline: Tick,
    ) -> &Timetable {
        let timetable = &mut self.kept[usize::from(deadline / 4) % TIMETABLES];
        if timetable.deadline != deadline {
            timetable.deadline = deadline;
            let latest = &mut timetable.latest;
            latest.reset(streets.area(), 0);
            latest[fruit] = deadline;
            let mut frontier = self.queue.start(streets.area(), fruit);
            while let Some(spot) = frontier.pop().filter(|&spot| latest[spot] > 1) {
                let tick = latest[spot] - 1;
                for entry in streets[spot].entries {
                    let is_new = (latest[entry] == 0) & (body.opens()[entry] <= tick);
                    frontier.push_if(is_new, entry);
                    latest[entry] |= tick * Tick::from(is_new);
                }
            }
        }
        timetable
    }
}

impl Timetable {
    /// Whether a head that enters `spot` on `tick` may still be in time.
    #[inline]
    pub(super) fn allows(&self, spot: Spot, tick: Tick) -> bool {
        tick <= self.latest[spot]
    }

    /// Extends `track` to `fruit`, or returns false if it blocks its own way or runs late.
    ///
    /// At a fork it mostly takes the exit in `planned`, so that one change keeps the rest of a good
    /// trip. Elsewhere it avoids fences and keeps turning one way, which coils the body up.
    pub(super) fn ramble(
        &self,
        streets: &Streets,
        track: &mut Track,
        fruit: Spot,
        planned: Option<&Table<Option<u8>>>,
        rng: &mut BotRng,
    ) -> bool {
        let mut hand = rng.below(2) as usize;
        while track.head() != fruit {
            let (head, tick) = (track.head(), track.now() + 1);
            let exits = streets[head].exits;
            let usable = exits.map(|exit| (track.opens()[exit] <= tick) & self.allows(exit, tick));
            let exit = match usable {
                [false, false] => return false,
                [true, true] => {
                    let [leave, change, ignore, ..] = rng.next_u64().to_le_bytes();
                    match planned.and_then(|planned| planned[head]) {
                        Some(exit) if leave >= LEAVE_PLAN => usize::from(exit),
                        _ => {
                            hand ^= usize::from(change < CHANGE_HAND);
                            let careful = track.exit_with_less_fence(streets, self.deadline);
                            careful.filter(|_| ignore >= IGNORE_FENCE).unwrap_or(hand)
                        }
                    }
                }
                [_, across] => usize::from(across),
            };
            track.push(streets, exits[exit]);
        }
        true
    }
}

//! Measures the shape of the body after a meal.

use super::{
    streets::Streets,
    table::{Queue, Table, Tick},
    track::{Reservation, Track},
};

/// One move, in the fixed-point unit of the features.
pub(super) const FEATURE_UNIT: i64 = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Evaluator {
    is_reached: Table<bool>,
    queue: Queue,
}

/// The moves that it takes to reach some cells.
#[derive(Default)]
struct Waits {
    cells: i64,
    sum: i64,
    squares: i64,
}

impl Waits {
    #[inline]
    fn add(&mut self, cells: i64, moves: i64) {
        self.cells += cells;
        self.sum += cells * moves;
        self.squares += cells * moves * moves;
    }
}

impl Evaluator {
    /// The [features](crate::Champion::features) of the last `length` cells of `track`.
    pub(super) fn features(&mut self, streets: &Streets, track: &Track, length: usize) -> [i64; 4] {
        let gone = track.head_opens() - length as Tick;
        let stay = |opens: Tick| opens.saturating_sub(gone);
        let (forks, along_walls) = track.opens().pairs().split_at(streets.fork_count());
        let exposure: u32 = forks.iter().map(|&[a, b]| u32::from(stay(a).abs_diff(stay(b)))).sum();
        let wall: u32 = along_walls.iter().map(|&[opens, _]| u32::from(stay(opens))).sum();

        let trail = track.trail_after(gone);
        let mut waits = self.waits(streets, track, trail, gone);
        // Cells that are empty but closed: those that shortcuts skip, and the twin of a body cell.
        let mean = waits.sum / waits.cells.max(1);
        if trail.len() > length {
            let skipped = trail.windows(2).filter(|pair| pair[0].opens == pair[1].opens);
            skipped.for_each(|pair| waits.add(1, mean.max(stay(pair[0].opens).into())));
        }
        if let Some(twin) = streets.twin_node() {
            waits.add(1, mean.max(stay(track.opens()[twin]).into()));
        }

        let (length, free) = (length as i64, waits.cells.max(1));
        // The last two grow with the side of the board, so that one set of weights fits all sizes.
        let side = streets.area().isqrt() as i64;
        [
            FEATURE_UNIT * waits.sum / free,
            FEATURE_UNIT * waits.squares / (free * length.max(2 * side)),
            FEATURE_UNIT * i64::from(exposure) * side / (20 * length),
            FEATURE_UNIT * i64::from(wall) * side / (20 * length),
        ]
    }

    /// The moves to each node that is open by tick `gone`, for a head that can wait for the tail. A
    /// real head waits by coiling up. It is a breadth-first search over switches, not nodes.
    fn waits(
        &mut self,
        streets: &Streets,
        track: &Track,
        trail: &[Reservation],
        gone: Tick,
    ) -> Waits {
        let (opens, onward) = (track.opens().pairs(), streets.switches().pairs());
        let is_reached = self.is_reached.reset(streets.switch_count(), false);
        let first = streets.switches()[track.head()];
        is_reached[usize::from(first)] = true;
        let mut frontier = self.queue.start(streets.switch_count(), first);

        let free = streets.area() as i64 - trail.len() as i64;
        let (mut waits, mut tick, mut tail) = (Waits::default(), gone, trail);
        let mut follows_tail = false;
        while waits.cells < free {
            if frontier.len() == 0 && follows_tail {
                // Nothing more happens until the tail passes a switch with a free exit.
                let is_gate = |next: &Reservation| {
                    track.opens()[next.node ^ 1] <= gone && !is_reached[usize::from(next.node / 2)]
                };
                let Some(gate) = tail.iter().position(is_gate) else { break };
                tail = &tail[gate..];
                tick = tail[0].opens - 1;
                is_reached[usize::from(tail[0].node / 2)] = true;
                frontier.push_if(true, tail[0].node / 2);
            }
            tick += 1;
            let layer = frontier.len();
            while let [vacated, rest @ ..] = tail
                && vacated.opens == tick
            {
                tail = rest;
                follows_tail |= is_reached[usize::from(vacated.node / 2)];
                let next = streets.switches()[vacated.node];
                let was_reached = is_reached[usize::from(next)];
                is_reached[usize::from(next)] |= follows_tail;
                // A switch with nothing open but the way that the tail went leads nowhere new.
                let [around, across] = opens[usize::from(next)];
                frontier.push_if(follows_tail & !was_reached & (around.min(across) <= tick), next);
            }
            let mut found = 0;
            for _ in 0..layer {
                let Some(switch) = frontier.pop().map(usize::from) else { break };
                for (opening, next) in opens[switch].into_iter().zip(onward[switch]) {
                    let is_new = (opening <= tick) & !is_reached[usize::from(next)];
                    frontier.push_if(is_new, next);
                    is_reached[usize::from(next)] |= is_new;
                    found += i64::from(opening <= gone);
                }
            }
            waits.add(found, (tick - gone).into());
        }
        waits
    }
}

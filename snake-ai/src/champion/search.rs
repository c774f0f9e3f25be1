//! A local search over whole trips to one fruit, which always holds the best so far.

use alloc::vec::Vec;

use super::{
    evaluation::Evaluator,
    random_walk::Deadlines,
    router::{DIRECT, Router},
    streets::Streets,
    table::{Node, Table, Tick},
    track::Track,
    weights::{ChampionWeights, MOVE},
};
use crate::BotRng;

/// Once a move has done this much work, it starts no more tries. It is about a millisecond.
const WORK_PER_MOVE: usize = 700_000;

// The work for each cell of the board in a search or an evaluation, and for each move of a trip.
pub(super) const SEARCH_WORK: usize = 2;
const EVALUATION_WORK: usize = 1;
const STEP_WORK: usize = 10;

/// The most searches that a first trip may take.
const FIRST_TRIP_SEARCHES: usize = 256;

/// Places for the hashes of trips that were already evaluated.
const REMEMBERED_TRIPS: usize = 1024;

/// A move that the best trip could have made, and did not.
#[derive(Clone, Copy, Debug)]
struct Fork {
    /// The number of moves before it.
    after: usize,
    node: Node,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    pub(super) weights: ChampionWeights,
    pub(super) rng: BotRng,
    /// The snake as it set off, and the trip that is being tried.
    pub(super) track: Track,
    pub(super) router: Router,
    pub(super) evaluator: Evaluator,
    deadlines: Deadlines,

    fruit: Node,
    may_cut: bool,
    /// No trip along the streets is shorter than this.
    soonest: Tick,
    evaluated: Table<u32>,
    tries_due: usize,
    /// The work done for this move.
    work: usize,

    best: Vec<Node>,
    cost: i64,
    /// The length that the best trip would have without its shortcuts.
    street_length: Tick,
    forks: Vec<Fork>,
    /// Where the best trip goes from each node.
    planned: Table<Option<Node>>,
}

impl Search {
    #[inline]
    pub(super) fn best(&self) -> &[Node] {
        &self.best
    }

    /// Takes the track's trip as it is, with no search to follow.
    pub(super) fn settle(&mut self, streets: &Streets) {
        self.keep_trip(streets);
        self.tries_due = 0;
    }

    /// Finds a first trip to `fruit` for the body in the track.
    pub(super) fn start(&mut self, streets: &Streets, fruit: Node, effort: u16) {
        let (length, area) = (self.track.length(), streets.area());
        (self.fruit, self.cost, self.soonest, self.work) = (fruit, i64::MAX, 1, 0);
        // A fence that falls this soon after the meal seldom holds up the next trip.
        let tolerance = 4 * length.isqrt() as Tick;
        if effort == 0 {
            if !self.route(streets, tolerance) {
                self.route(streets, DIRECT);
            }
            return self.settle(streets);
        }
        // A shortcut saves two moves. Past this length, waiting for what it skips costs more.
        self.may_cut = length * length < 2 * area * area.isqrt();
        self.evaluated.reset(REMEMBERED_TRIPS, 0);
        self.deadlines.reset(streets, &self.track, fruit);
        for tolerance in [DIRECT, tolerance] {
            if self.route(streets, tolerance) {
                self.evaluate_trip(streets);
            }
        }
        self.tries_due = usize::from(effort) * (12 * self.best.len()).isqrt();
    }

    /// Makes as many of the tries that are due as fit in one move. The first `played` moves of the
    /// best trip are past changing, so the sooner a try is made the more it can gain.
    #[inline]
    pub(super) fn improve(&mut self, streets: &Streets, played: usize) {
        while self.tries_due > 0 && self.work < WORK_PER_MOVE {
            self.tries_due -= 1;
            self.try_another(streets, played);
        }
        self.work = 0;
    }

    fn route(&mut self, streets: &Streets, tolerance: Tick) -> bool {
        self.track.replay(streets, &[]);
        self.route_on(streets, tolerance, FIRST_TRIP_SEARCHES)
    }

    fn route_on(&mut self, streets: &Streets, tolerance: Tick, max_searches: usize) -> bool {
        let arrived =
            self.router.route(streets, &mut self.track, self.fruit, tolerance, max_searches);
        self.work += SEARCH_WORK * streets.area() * self.router.searches;
        arrived
    }

    fn try_another(&mut self, streets: &Streets, played: usize) {
        self.work += STEP_WORK * self.best.len();
        let ahead = &self.forks[self.forks.partition_point(|fork| fork.after < played)..];
        let Some(&fork) = ahead.get(self.rng.below(ahead.len() as u32) as usize) else {
            self.tries_due = 0;
            return;
        };
        // The router is slow, but finds ways round the other side of the body.
        let arrived = if self.rng.below(32) == 0 {
            self.reroute(streets, fork)
        } else {
            self.walk(streets, fork)
        };
        if arrived {
            self.evaluate_trip(streets);
        }
    }

    fn reroute(&mut self, streets: &Streets, fork: Fork) -> bool {
        self.track.replay(streets, &self.best[..fork.after]);
        self.track.push(streets, fork.node);
        let [first, second] = [(); 2].map(|()| self.rng.below(self.track.length() as u32));
        let max_searches = WORK_PER_MOVE / (SEARCH_WORK * streets.area());
        self.route_on(streets, first.min(second) as Tick, max_searches)
    }

    fn walk(&mut self, streets: &Streets, fork: Fork) -> bool {
        let tick = self.pick_deadline().min(streets.area() as Tick);
        let deadline = self.deadlines.get(streets, tick, &mut self.work);
        let start = self.track.nodes()[self.track.length() - 1];
        if !streets.exits(start).iter().any(|&exit| deadline.allows(exit, 1)) {
            self.soonest = self.soonest.max(tick + 1);
        }
        if !deadline.allows(fork.node, fork.after as Tick + 1) {
            return false;
        }
        self.track.replay(streets, &self.best[..fork.after]);
        self.track.push(streets, fork.node);
        let planned = (self.rng.below(5) > 0).then_some(&self.planned);
        deadline.random_walk(
            streets,
            &mut self.track,
            self.fruit,
            planned,
            self.may_cut,
            &mut self.rng,
        )
    }

    /// A length near the best trip's. A detour adds or saves 4 moves at a time.
    fn pick_deadline(&mut self) -> Tick {
        let moves = self.street_length;
        let savings = moves.saturating_sub(self.soonest) / 4;
        match self.rng.below(8) {
            0 => moves - 4 * savings.min(1),
            1 => moves - 4 * self.rng.below(u32::from(savings) + 1) as Tick,
            2 | 3 => moves + 4 + 4 * self.rng.below(9) as Tick,
            _ => moves,
        }
    }

    /// Takes the track's trip as the best if its moves and the body that it leaves cost no more.
    fn evaluate_trip(&mut self, streets: &Streets) {
        let mix =
            |hash: u32, &node| (hash.rotate_left(5) ^ u32::from(node)).wrapping_mul(0x9e37_79b1);
        // The low bit sets every hash apart from an empty place.
        let hash = self.track.trip().iter().fold(0, mix) | 1;
        let place = ((hash >> 16) as usize % REMEMBERED_TRIPS) as u16;
        if core::mem::replace(&mut self.evaluated[place], hash) == hash {
            return;
        }
        self.work += EVALUATION_WORK * streets.area();
        let length = self.track.length() + 1;
        let features = self.evaluator.features(streets, &self.track, length);
        let cost = MOVE * i64::from(self.track.now())
            + self.weights.cost(features, length, streets.area());
        if cost <= self.cost {
            self.cost = cost;
            self.keep_trip(streets);
            self.find_forks(streets);
        }
    }

    fn keep_trip(&mut self, streets: &Streets) {
        self.best.clear();
        self.best.reserve(streets.area());
        self.best.extend(self.track.trip());
    }

    fn find_forks(&mut self, streets: &Streets) {
        let Self { track, forks, .. } = self;
        forks.clear();
        forks.reserve(3 * streets.area());
        self.planned.reset(streets.node_count(), None);
        self.street_length = 0;
        track.replay(streets, &[]);
        for (after, &next) in self.best.iter().enumerate() {
            let head = track.head();
            self.planned[head] = Some(next);
            self.street_length += if streets.leads(head, next) { 1 } else { 3 };
            let exits = streets.exits(head).into_iter().filter(|&exit| track.is_open(exit));
            let shortcuts =
                track.open_shortcuts(streets).into_iter().flatten().filter(|_| self.may_cut);
            forks.extend(
                exits
                    .chain(shortcuts)
                    .filter(|&node| node != next)
                    .map(|node| Fork { after, node }),
            );
            track.push(streets, next);
        }
    }
}

//! Holds a complete trip to a fruit at all times, and keeps trying to better what is left of it.

use alloc::vec::Vec;

use snake_core::{Direction, Solo};

use super::{
    evaluation::{ChampionWeights, Evaluator, MOVE},
    random_walk::Deadlines,
    router::{DIRECT, Router},
    streets::Streets,
    table::{Node, Table, Tick},
    track::Track,
};
use crate::BotRng;

/// The limit on one move's work, times the board's area, since all work grows with that.
const WORK_PER_MOVE: usize = 600_000;

// The work of a try, and on top of that, of each search that it runs and of evaluating its trip.
const TRY_WORK: usize = 1;
const SEARCH_WORK: usize = 2;
const EVALUATION_WORK: usize = 4;

/// Places for the hashes of trips that were already evaluated.
const REMEMBERED_TRIPS: usize = 1024;

/// A place where the trip could have gone the other way.
#[derive(Clone, Copy, Debug)]
struct Fork {
    /// The number of moves before it.
    after: usize,
    other_exit: Node,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    pub(super) weights: ChampionWeights,
    pub(super) rng: BotRng,
    effort: usize,

    /// The snake as it set off, and the trip that is being tried.
    track: Track,
    /// 1 if the track counts the tail twice, so that the head keeps a cell behind it.
    slack: usize,
    fruit: Node,
    /// The best trip so far, of which the first `played` moves are past changing.
    best: Vec<Node>,
    played: usize,
    cost: i64,
    forks: Vec<Fork>,
    planned_exits: Table<Option<u8>>,

    tries_due: usize,
    /// The work done for this move.
    work: usize,
    /// No trip is shorter than this.
    soonest: Tick,
    evaluated: Table<u32>,
    router: Router,
    deadlines: Deadlines,
    evaluator: Evaluator,
}

impl Planner {
    pub(super) fn new(effort: u16) -> Self {
        Self { effort: effort.into(), ..Self::default() }
    }

    /// Brings every table to its full size by planning a trip, so that no move has to allocate.
    pub(super) fn make_room(&mut self, streets: &Streets, start: &Solo) {
        self.load(streets, start, 0);
        if let Some(fruit) = self.track.opens().entries().iter().position(|&opens| opens == 0) {
            self.plan_trip(streets, fruit as Node);
        }
    }

    pub(super) fn features(&mut self, streets: &Streets, position: &Solo) -> [i64; 4] {
        self.load(streets, position, 0);
        self.evaluator.features(streets, &self.track, 0)
    }

    /// Plans a first trip for a snake that `streets` hold, or returns `None` if there is no fruit.
    pub(super) fn plan(&mut self, streets: &Streets, position: &Solo) -> Option<()> {
        self.load(streets, position, 0);
        let fruits = position.fruits().map(|cell| streets.node(cell));
        let mut clear = fruits.clone().filter(|&node| self.track.opens()[node] == 0);
        match (clear.next(), clear.next()) {
            (Some(only), None) => self.plan_trip(streets, only),
            (Some(_), Some(_)) => {
                let opens = self.track.opens();
                let is_goal = |node| opens[node] == 0 && fruits.clone().any(|fruit| fruit == node);
                let nearest = self.router.nearest(streets, &self.track, is_goal)?;
                self.plan_trip(streets, nearest);
            }
            (None, _) => self.plan_for_twin(streets, position, fruits.clone().next()?),
        }
        Some(())
    }

    /// Whether there is a move left, and `position` has the head, tail and length that the trip has
    /// led to, and a fruit where it leads.
    #[inline]
    pub(super) fn expects(&self, streets: &Streets, position: &Solo) -> bool {
        let snake = position.snake();
        snake.length() + self.slack == self.track.length()
            && self.played < self.best.len()
            && self.planned_node(self.slack) == streets.node(snake.tail())
            && self.planned_node(self.track.length() - 1) == streets.node(snake.head())
            && position.fruits().any(|fruit| streets.node(fruit) == self.fruit)
    }

    /// Does one move's share of the search, and plays the next move of the trip.
    #[inline]
    pub(super) fn advance(&mut self, streets: &Streets, position: &Solo) -> Direction {
        if !self.forks.is_empty() {
            self.search(streets);
        }
        let head = self.planned_node(self.track.length() - 1);
        self.played += 1;
        streets.way(position, head, self.best[self.played - 1])
    }

    /// Where the part of the body that was at `index` has got to.
    #[inline]
    fn planned_node(&self, index: usize) -> Node {
        match (index + self.played).checked_sub(self.track.length()) {
            Some(moves) => self.best[moves],
            None => self.track.nodes()[index + self.played],
        }
    }

    fn load(&mut self, streets: &Streets, position: &Solo, slack: usize) {
        let snake = position.snake();
        let cells = core::iter::repeat_n(snake.tail(), slack).chain(snake.cells().rev());
        self.track.load(streets, cells.map(|cell| streets.node(cell)));
        (self.slack, self.played) = (slack, 0);
        self.best.clear();
        self.best.reserve(streets.area());
        self.forks.clear();
    }

    /// The fruit is on one twin and the body on the other, so the head must not arrive right behind
    /// the tail. It plans as a longer snake would, or else plays its forced moves until it can.
    fn plan_for_twin(&mut self, streets: &Streets, position: &Solo, twin: Node) {
        let track = &mut self.track;
        loop {
            let exits = streets.exits(track.head());
            let has_room = exits.iter().any(|&exit| track.opens()[exit] <= track.now());
            if if track.head() == twin { track.now() > 0 } else { has_room } {
                break;
            }
            track.push(streets, exits[usize::from(!track.is_open(exits[0]))]);
        }
        if track.now() > 0 {
            self.fruit = twin;
            self.best.extend(track.trip());
        } else {
            self.load(streets, position, 1);
            self.plan_trip(streets, twin);
        }
    }

    fn plan_trip(&mut self, streets: &Streets, fruit: Node) {
        (self.fruit, self.cost) = (fruit, i64::MAX);
        // A fence that falls this soon after the meal seldom holds up the next trip.
        let tolerance = 4 * self.track.length().isqrt() as Tick;
        if self.effort == 0 {
            if !self.route(streets, tolerance) {
                self.route(streets, DIRECT);
            }
            self.best.extend(self.track.trip());
            return;
        }
        self.evaluated.reset(REMEMBERED_TRIPS, 0);
        self.deadlines.reset(streets, &self.track, fruit);
        for tolerance in [DIRECT, tolerance] {
            if self.route(streets, tolerance) {
                self.evaluate_trip(streets);
            }
        }
        self.soonest = 1;
        self.tries_due = self.effort * self.best.len() / 2;
    }

    fn route(&mut self, streets: &Streets, tolerance: Tick) -> bool {
        self.track.replay(streets, &[]);
        self.router.route(streets, &mut self.track, self.fruit, tolerance)
    }

    fn search(&mut self, streets: &Streets) {
        self.tries_due += self.effort;
        self.work = 0;
        let limit = WORK_PER_MOVE / streets.area();
        while self.tries_due > 0 && self.work < limit {
            self.tries_due -= 1;
            self.work += TRY_WORK;
            let passed = self.forks.partition_point(|fork| fork.after < self.played);
            let ahead = &self.forks[passed..];
            // Near forks come up more often, since they have less time left.
            let [first, second] = [(); 2].map(|()| self.rng.below(ahead.len() as u32));
            let Some(&fork) = ahead.get(first.min(second) as usize) else { return };
            if self.branch_off(streets, fork) {
                self.evaluate_trip(streets);
            }
        }
    }

    /// Gives the track a trip that goes the other way at `fork`, or returns false.
    fn branch_off(&mut self, streets: &Streets, fork: Fork) -> bool {
        let deadline = if self.rng.below(10) == 0 {
            None
        } else {
            let tick = self.pick_deadline().min(streets.area() as Tick);
            let deadline = self.deadlines.get(streets, tick);
            let start = self.track.nodes()[self.track.length() - 1];
            if !streets.exits(start).iter().any(|&exit| deadline.allows(exit, 1)) {
                self.soonest = self.soonest.max(tick + 1);
            }
            if !deadline.allows(fork.other_exit, fork.after as Tick + 1) {
                return false;
            }
            Some(deadline)
        };
        self.track.replay(streets, &self.best[..fork.after]);
        self.track.push(streets, fork.other_exit);
        if let Some(deadline) = deadline {
            let planned = (self.rng.below(8) > 0).then_some(&self.planned_exits);
            deadline.random_walk(streets, &mut self.track, self.fruit, planned, &mut self.rng)
        } else {
            let [first, second] = [(); 2].map(|()| self.rng.below(self.track.length() as u32));
            let tolerance = first.min(second) as Tick;
            let arrived = self.router.route(streets, &mut self.track, self.fruit, tolerance);
            self.work += SEARCH_WORK * self.router.searches;
            arrived
        }
    }

    /// A length near the best trip's. A detour adds or saves 4 moves at a time.
    fn pick_deadline(&mut self) -> Tick {
        let moves = self.best.len() as Tick;
        let savings = moves.saturating_sub(self.soonest) / 4;
        match self.rng.below(8) {
            0 => moves - 4 * savings.min(1),
            1 => moves - 4 * self.rng.below(u32::from(savings) + 1) as Tick,
            2 | 3 => moves + 4 + 4 * self.rng.below(4) as Tick,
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
        self.work += EVALUATION_WORK;
        // The tail stays where it is on the tick of the meal.
        let gone = self.track.now() - 1 + self.slack as Tick;
        let features = self.evaluator.features(streets, &self.track, gone);
        let shape = self.weights.cost(features, self.track.length() + 1, streets.area());
        let cost = MOVE * i64::from(self.track.now()) + shape;
        if cost <= self.cost {
            self.cost = cost;
            self.best.clear();
            self.best.extend(self.track.trip());
            self.find_forks(streets);
        }
    }

    fn find_forks(&mut self, streets: &Streets) {
        self.forks.clear();
        self.forks.reserve(streets.area());
        self.planned_exits.reset(streets.node_count(), None);
        self.track.replay(streets, &[]);
        for (after, &next) in self.best.iter().enumerate() {
            let head = self.track.head();
            self.planned_exits[head] = Some(u8::from(streets.exits(head)[1] == next));
            if self.track.is_open(next ^ 1) {
                self.forks.push(Fork { after, other_exit: next ^ 1 });
            }
            self.track.push(streets, next);
        }
    }
}

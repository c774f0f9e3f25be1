//! Holds a complete trip to the fruit at all times, and keeps trying to better what is left of it.

use alloc::vec::Vec;

use snake_core::{Direction, Solo};

use super::{
    outlook::{ChampionWeights, MOVE, Surveyor},
    ramble::Timetables,
    router::{DIRECT, Router},
    streets::{ACROSS, Streets},
    table::{Spot, Table, Tick},
    track::Track,
};
use crate::BotRng;

/// The limit on one move's work, times the board's area, since all work grows with that.
const WORK_PER_MOVE: usize = 600_000;

// The work of a try, and on top of that, of each search that it runs and of weighing its trip.
const TRY_WORK: usize = 1;
const SEARCH_WORK: usize = 2;
const WEIGHING_WORK: usize = 4;

/// Places for the hashes of trips that were already weighed.
const REMEMBERED_TRIPS: usize = 1024;

/// A place where the trip could have gone the other way.
#[derive(Clone, Copy, Debug)]
struct Fork {
    /// The number of moves before it.
    after: usize,
    other_exit: Spot,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    pub(super) weights: ChampionWeights,
    pub(super) rng: BotRng,
    effort: usize,

    /// The snake as it set off.
    body: Track,
    fruit: Spot,
    /// The best trip so far, of which the first `played` moves are past changing.
    best: Track,
    played: usize,
    cost: i64,
    forks: Vec<Fork>,
    planned_exits: Table<Option<u8>>,

    tries_due: usize,
    /// The work done for this move.
    work: usize,
    /// No trip is shorter than this.
    soonest: Tick,
    weighed: Table<u32>,
    trial: Track,
    router: Router,
    timetables: Timetables,
    surveyor: Surveyor,
}

impl Planner {
    pub(super) fn new(effort: u16) -> Self {
        Self { effort: effort.into(), ..Self::default() }
    }

    /// Brings every table to its full size by planning a trip, so that no move has to allocate.
    pub(super) fn make_room(&mut self, streets: &Streets, opening: &Solo) {
        self.set_off(streets, opening, 0);
        self.trial.load(streets, opening);
    }

    pub(super) fn features(&mut self, streets: &Streets, position: &Solo) -> [i64; 4] {
        self.trial.load(streets, position);
        self.surveyor.features(streets, &self.trial, 0)
    }

    /// Plans a first trip to `fruit` for a snake that `streets` carry.
    pub(super) fn set_off(&mut self, streets: &Streets, position: &Solo, fruit: Spot) {
        self.body.load(streets, position);
        (self.fruit, self.played, self.cost) = (fruit, 0, i64::MAX);
        // A fence that falls this soon after the meal seldom holds up the next trip.
        let tolerance = 4 * self.body.length().isqrt() as Tick;
        if self.effort == 0 {
            if !self.drive(streets, tolerance) {
                self.drive(streets, DIRECT);
            }
            core::mem::swap(&mut self.best, &mut self.trial);
            return;
        }
        self.weighed.reset(REMEMBERED_TRIPS, 0);
        for tolerance in [DIRECT, tolerance] {
            if self.drive(streets, tolerance) {
                self.weigh_trial(streets);
            }
        }
        self.timetables.forget(streets.area());
        self.soonest = 1;
        self.tries_due = self.effort * self.best.trip().len() / 2;
    }

    /// Whether there is a move left, and `position` has the head, tail, length and fruit that the
    /// trip has led to.
    #[inline]
    pub(super) fn expects(&self, streets: &Streets, position: &Solo) -> bool {
        let (snake, spots) = (position.snake(), self.best.spots());
        snake.length() == self.best.length()
            && self.played < self.best.trip().len()
            && spots[self.played] == streets.spot(snake.tail())
            && spots[self.played + snake.length() - 1] == streets.spot(snake.head())
            && position.fruit().is_some_and(|fruit| streets.spot(fruit) == self.fruit)
    }

    /// Does one move's share of the search, and plays the next move of the trip.
    #[inline]
    pub(super) fn advance(&mut self, streets: &Streets) -> Direction {
        if self.effort > 0 {
            self.search(streets);
        }
        let head = self.best.length() - 1 + self.played;
        self.played += 1;
        streets.way(self.best.spots()[head], self.best.spots()[head + 1])
    }

    fn drive(&mut self, streets: &Streets, tolerance: Tick) -> bool {
        self.trial.retrace(streets, &self.body, &[]);
        self.router.drive(streets, &mut self.trial, self.fruit, tolerance)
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
                self.weigh_trial(streets);
            }
        }
    }

    /// Makes the trial a trip that goes the other way at `fork`, or returns false.
    fn branch_off(&mut self, streets: &Streets, fork: Fork) -> bool {
        let timetable = if self.rng.below(10) == 0 {
            None
        } else {
            let deadline = self.pick_deadline().min(streets.area() as Tick);
            let timetable = self.timetables.get(streets, &self.body, self.fruit, deadline);
            if !streets[self.body.head()].exits.iter().any(|&exit| timetable.allows(exit, 1)) {
                self.soonest = self.soonest.max(deadline + 1);
            }
            if !timetable.allows(fork.other_exit, fork.after as Tick + 1) {
                return false;
            }
            Some(timetable)
        };
        self.trial.retrace(streets, &self.body, &self.best.trip()[..fork.after]);
        self.trial.push(streets, fork.other_exit);
        if let Some(timetable) = timetable {
            let planned = (self.rng.below(8) > 0).then_some(&self.planned_exits);
            timetable.ramble(streets, &mut self.trial, self.fruit, planned, &mut self.rng)
        } else {
            let [first, second] = [(); 2].map(|()| self.rng.below(self.body.length() as u32));
            let tolerance = first.min(second) as Tick;
            let arrived = self.router.drive(streets, &mut self.trial, self.fruit, tolerance);
            self.work += SEARCH_WORK * self.router.searches;
            arrived
        }
    }

    /// A length near the best trip's. A detour adds or saves 4 moves at a time.
    fn pick_deadline(&mut self) -> Tick {
        let moves = self.best.now();
        let savings = moves.saturating_sub(self.soonest) / 4;
        match self.rng.below(8) {
            0 => moves - 4 * savings.min(1),
            1 => moves - 4 * self.rng.below(u32::from(savings) + 1) as Tick,
            2 | 3 => moves + 4 + 4 * self.rng.below(4) as Tick,
            _ => moves,
        }
    }

    /// Takes the trial as the best trip if its moves and the body that it leaves cost no more.
    fn weigh_trial(&mut self, streets: &Streets) {
        let mix =
            |hash: u32, &spot| (hash.rotate_left(5) ^ u32::from(spot)).wrapping_mul(0x9e37_79b1);
        // The low bit sets every hash apart from an empty place.
        let hash = self.trial.trip().iter().fold(0, mix) | 1;
        let place = ((hash >> 16) as usize % REMEMBERED_TRIPS) as Spot;
        if core::mem::replace(&mut self.weighed[place], hash) == hash {
            return;
        }
        self.work += WEIGHING_WORK;
        // The tail stays where it is on the tick of the meal.
        let features = self.surveyor.features(streets, &self.trial, self.trial.now() - 1);
        let shape = self.weights.cost(features, self.body.length() + 1, streets.area());
        let cost = MOVE * i64::from(self.trial.now()) + shape;
        if cost <= self.cost {
            self.cost = cost;
            core::mem::swap(&mut self.best, &mut self.trial);
            self.find_forks(streets);
        }
    }

    fn find_forks(&mut self, streets: &Streets) {
        self.forks.clear();
        self.forks.reserve(streets.area());
        self.planned_exits.reset(streets.area(), None);
        self.trial.retrace(streets, &self.body, &[]);
        for (after, &next) in self.best.trip().iter().enumerate() {
            let head = self.trial.head();
            let exits = streets[head].exits;
            let taken = usize::from(exits[ACROSS] == next);
            self.planned_exits[head] = Some(taken as u8);
            let other_exit = exits[1 - taken];
            if other_exit != next && self.trial.opens()[other_exit] <= self.trial.now() + 1 {
                self.forks.push(Fork { after, other_exit });
            }
            self.trial.push(streets, next);
        }
    }
}

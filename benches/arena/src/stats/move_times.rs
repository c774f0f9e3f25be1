use std::time::Duration;

use hdrhistogram::Histogram;

/// A tick of some round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub(crate) seed: u64,
    pub(crate) tick: u64,
}

/// The real time that one bot took over its moves.
///
/// A report made from saved lines has none, and gives zero for each figure.
#[derive(Clone, Debug)]
pub struct MoveTimes {
    moves: u64,
    total_nanos: u64,
    nanos: Histogram<u64>,
    slowest: (u64, Moment),
}

impl MoveTimes {
    pub(crate) fn new() -> Self {
        let nanos = Histogram::new(2).expect("a histogram can keep two digits");
        Self { moves: 0, total_nanos: 0, nanos, slowest: Default::default() }
    }

    /// One move, which stands for `weight` of them in the percentile.
    #[inline]
    pub(crate) fn add_move(&mut self, nanos: u64, weight: u64, at: Moment) {
        self.nanos.record_n(nanos, weight).expect("the histogram grows");
        self.count(1, nanos, nanos, at);
    }

    /// Quick moves that were timed together. If they took too long, one of them is blamed.
    pub(crate) fn add_stretch(&mut self, moves: u64, nanos: u64, last: Moment) {
        let others = self.total_nanos / self.moves.max(1) * (moves - 1);
        self.count(moves, nanos, nanos.saturating_sub(others), last);
    }

    #[inline]
    fn count(&mut self, moves: u64, nanos: u64, slowest: u64, at: Moment) {
        self.moves += moves;
        self.total_nanos += nanos;
        if slowest > self.slowest.0 {
            self.slowest = (slowest, at);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.nanos.add(&other.nanos).expect("the histogram grows");
        self.count(other.moves, other.total_nanos, other.slowest.0, other.slowest.1);
    }

    pub(crate) const fn moves(&self) -> u64 {
        self.moves
    }

    pub(crate) const fn mean_is_below(&self, nanos: u64) -> bool {
        self.total_nanos < nanos * self.moves
    }

    /// The mean.
    pub fn mean(&self) -> Duration {
        Duration::from_nanos(self.total_nanos / self.moves.max(1))
    }

    /// The time within which 99 moves in 100 were made, to within 1%.
    pub fn percentile_99(&self) -> Duration {
        Duration::from_nanos(self.nanos.value_at_quantile(0.99)).min(self.slowest())
    }

    /// The time of the slowest move.
    pub const fn slowest(&self) -> Duration {
        Duration::from_nanos(self.slowest.0)
    }

    /// The seed and the tick of the slowest move.
    pub const fn slowest_at(&self) -> (u64, u64) {
        (self.slowest.1.seed, self.slowest.1.tick)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_move_in_a_thousand_shows_as_the_slowest_and_two_in_a_hundred_in_the_percentile() {
        let (mut times, mut other) = (MoveTimes::new(), MoveTimes::new());
        (0..999).for_each(|tick| times.add_move(200, 1, Moment { seed: 1, tick }));
        other.add_move(800_000_000, 1, Moment { seed: 2, tick: 30 });
        times.merge(&other);
        assert_eq!((times.slowest().as_millis(), times.slowest_at()), (800, (2, 30)));
        assert_eq!((times.percentile_99().as_nanos(), times.mean().as_micros()), (200, 800));
        times.add_move(5_000_000, 20, Moment::default());
        assert_eq!(times.percentile_99().as_millis(), 5);
    }

    #[test]
    fn a_slow_move_among_quick_ones_that_were_timed_together_is_found() {
        let mut times = MoveTimes::new();
        times.add_move(20, 1, Moment::default());
        times.add_stretch(60, 59 * 20 + 7_000, Moment::default());
        assert_eq!(times.slowest().as_nanos(), 7_000);
    }
}

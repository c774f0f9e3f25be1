//! Timing every bot's moves without slowing the quick ones.

use std::time::Instant;

use crate::{MoveTimes, stats::Moment};

/// Below this mean, in nanoseconds, reading the clock on each move would cost over a tenth of it.
const QUICK: u64 = 300;
/// A quick solo bot has this many moves timed together, and then one alone. Their sum is prime, so
/// that it keeps step with no habit of the bot's.
const STRETCH: u64 = 126;

/// One bot's times on one thread.
pub(super) struct BotClock {
    pub(super) times: MoveTimes,
    /// The moves still to be timed together. It carries over from round to round, so that no part
    /// of a round is sampled more than another.
    stretch_left: u64,
    /// The number of moves that the next one to be timed alone stands for.
    weight: u64,
}

impl BotClock {
    pub(super) fn new() -> Self {
        Self { times: MoveTimes::new(), stretch_left: 0, weight: 1 }
    }
}

/// Shares out the real time of one round between its bots.
pub(super) struct Stopwatch {
    last: Instant,
    seed: u64,
    /// With a rival, a stretch of time could not be put down to one bot.
    is_solo: bool,
    /// The moves made since `last`.
    untimed: u64,
}

impl Stopwatch {
    pub(super) fn start(seed: u64, is_solo: bool) -> Self {
        Self { last: Instant::now(), seed, is_solo, untimed: 0 }
    }

    /// Notes that a bot has just chosen its move for `tick`.
    #[inline]
    pub(super) fn lap(&mut self, clock: &mut BotClock, tick: u64) {
        if clock.stretch_left > 1 {
            clock.stretch_left -= 1;
            self.untimed += 1;
        } else {
            self.read(clock, tick);
        }
    }

    fn read(&mut self, clock: &mut BotClock, tick: u64) {
        if clock.stretch_left == 1 {
            clock.stretch_left = 0;
            self.untimed += 1;
            return self.end_stretch(clock, tick);
        }
        clock.times.add_move(self.restart(), clock.weight, Moment { seed: self.seed, tick });
        // The first moves are all timed, so that a short run has a percentile too.
        let is_quick =
            self.is_solo && clock.times.moves() > 1000 && clock.times.mean_is_below(QUICK);
        clock.stretch_left = if is_quick { STRETCH } else { 0 };
        clock.weight = clock.stretch_left + 1;
    }

    /// Leaves out the time since the clock was last read, which was not spent on an ordinary move.
    #[cold]
    pub(super) fn skip(&mut self) {
        self.untimed = 0;
        self.restart();
    }

    /// Accounts for the moves not yet timed, of which the last was for `tick`.
    pub(super) fn end_stretch(&mut self, clock: &mut BotClock, tick: u64) {
        if let moves @ 1.. = std::mem::take(&mut self.untimed) {
            clock.times.add_stretch(moves, self.restart(), Moment { seed: self.seed, tick });
        }
    }

    /// Gives the nanoseconds since the clock was last read.
    fn restart(&mut self) -> u64 {
        let now = Instant::now();
        (now - std::mem::replace(&mut self.last, now)).as_nanos() as u64
    }
}

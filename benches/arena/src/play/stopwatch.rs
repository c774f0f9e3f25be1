//! Timing every bot's moves without slowing the quick ones.

use std::{mem, ops::Range};

// Reading it costs half as much as reading std's, which would be half of a quick duel's time.
use quanta::Instant;

use crate::{MoveTimes, stats::Moment};

/// Below this mean, in nanoseconds, timing each move would make it a tenth slower.
const QUICK: u64 = 200;
/// A quick solo bot has this many moves timed together, and then one alone. Their sum is prime, so
/// that it keeps step with no habit of the bot's.
const STRETCH: u64 = 250;
/// So many moves are timed alone first, so that a short run has a percentile too.
const FIRST_MOVES: u64 = 1000;

/// One bot's times on one thread.
pub(super) struct BotClock {
    pub(super) times: MoveTimes,
    /// The last move included the start of a program, and is not to be counted.
    pub(super) was_starting: bool,
    /// What was left of a stretch when the last round ended. It carries over, so that no part of a
    /// round is sampled more than another.
    stretch_left: u64,
    /// The number of moves that the next one to be timed alone stands for.
    weight: u64,
}

impl BotClock {
    pub(super) fn new() -> Self {
        Self { times: MoveTimes::new(), was_starting: false, stretch_left: 0, weight: 1 }
    }
}

/// Shares out the real time of one round between its bots.
pub(super) struct Stopwatch {
    last: Instant,
    seed: u64,
    /// With a rival, a stretch of time could not be put down to one bot.
    is_solo: bool,
    /// The ticks that are being timed together.
    stretch: Range<u64>,
}

impl Stopwatch {
    /// `first` is green's clock.
    pub(super) fn start(seed: u64, is_solo: bool, first: &BotClock) -> Self {
        Self { last: Instant::now(), seed, is_solo, stretch: 0..first.stretch_left }
    }

    /// Notes that a bot has just chosen its move for `tick`.
    #[inline]
    pub(super) fn lap(&mut self, clock: &mut BotClock, tick: u64) {
        if tick + 1 >= self.stretch.end {
            self.read(clock, tick);
        }
    }

    fn read(&mut self, clock: &mut BotClock, tick: u64) {
        if self.stretch.contains(&tick) {
            return self.end_stretch(clock, tick + 1);
        }
        let nanos = self.restart();
        if !mem::take(&mut clock.was_starting) {
            clock.times.add_move(nanos, clock.weight, Moment { seed: self.seed, tick });
        }
        if self.is_solo {
            let is_quick = clock.times.moves() > FIRST_MOVES && clock.times.mean_is_below(QUICK);
            clock.weight = if is_quick { STRETCH + 1 } else { 1 };
            self.stretch = tick + 1..tick + clock.weight;
        }
    }

    /// Accounts for the moves not yet timed, of the first `ticks`.
    pub(super) fn end_stretch(&mut self, clock: &mut BotClock, ticks: u64) {
        let Range { start, end } = mem::take(&mut self.stretch);
        clock.stretch_left = end.saturating_sub(ticks);
        if start < end.min(ticks) {
            let last = Moment { seed: self.seed, tick: ticks - 1 };
            clock.times.add_stretch(ticks - start, self.restart(), last);
        }
    }

    /// Gives the nanoseconds since the clock was last read.
    #[inline]
    pub(super) fn restart(&mut self) -> u64 {
        let now = Instant::now();
        (now - mem::replace(&mut self.last, now)).as_nanos() as u64
    }
}

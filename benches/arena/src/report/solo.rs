use std::{collections::BTreeMap, fmt, time::Duration};

use snake_core::{End, Mode};

use super::{
    Grid, Heading,
    histogram::Histogram,
    text::{INTERVAL_NOTE, Thinking, rounds, short_time},
};
use crate::{Ending, Estimate, Round, estimate::Mean};

/// The result of [`Arena::solo`](crate::Arena::solo). It prints as the readable report.
///
/// Forfeited rounds count in [`rounds`](Self::rounds), [`count`](Self::count) and
/// [`share`](Self::share), and are left out of every mean.
#[derive(Clone, Debug)]
pub struct SoloReport {
    heading: Heading,
    endings: BTreeMap<Ending, u64>,
    score: Mean,
    ticks: Mean,
    bumps: Mean,
    minutes: Mean,
    moves_to_fill: Mean,
    histogram: Histogram,
    thinking: Thinking,
}

impl SoloReport {
    pub(crate) fn new(heading: Heading) -> Self {
        Self {
            heading,
            endings: BTreeMap::new(),
            score: Mean::default(),
            ticks: Mean::default(),
            bumps: Mean::default(),
            minutes: Mean::default(),
            moves_to_fill: Mean::default(),
            histogram: Histogram::default(),
            thinking: Thinking::default(),
        }
    }

    pub(crate) fn add(&mut self, round: &Round) {
        *self.endings.entry(round.end).or_default() += 1;
        if round.end == Ending::Forfeit {
            return;
        }
        self.score.add(round.scores[0].into());
        self.histogram.add(round.scores[0]);
        self.ticks.add(round.ticks as f64);
        self.bumps.add(round.bumps as f64);
        self.minutes.add(round.play_time.as_secs_f64() / 60.0);
        self.thinking.add(round.thinking[0], round.ticks);
        if round.end == End::Filled.into() {
            self.moves_to_fill.add(round.ticks as f64);
        }
    }

    /// The number of rounds played.
    pub fn rounds(&self) -> u64 {
        self.endings.values().sum()
    }

    /// The number of rounds that ended this way.
    pub fn count(&self, end: impl Into<Ending>) -> u64 {
        self.endings.get(&end.into()).copied().unwrap_or(0)
    }

    /// The share of rounds that ended this way, from 0 to 1.
    pub fn share(&self, end: impl Into<Ending>) -> Estimate {
        Estimate::share(self.count(end) as f64, self.rounds())
    }

    /// The mean score.
    pub fn score(&self) -> Estimate {
        self.score.estimate()
    }

    /// The mean number of ticks.
    pub fn ticks(&self) -> Estimate {
        self.ticks.estimate()
    }

    /// The mean number of bumps.
    pub fn bumps(&self) -> Estimate {
        self.bumps.estimate()
    }

    /// The mean time that a round would take on screen at Classic speed, in minutes.
    pub fn minutes(&self) -> Estimate {
        self.minutes.estimate()
    }

    /// The mean number of ticks in the rounds that filled the board, if any did.
    pub fn moves_to_fill(&self) -> Option<Estimate> {
        (self.moves_to_fill.count() > 0).then(|| self.moves_to_fill.estimate())
    }

    /// The mean real time of a move, the engine's tick included.
    pub fn time_per_move(&self) -> Duration {
        self.thinking.per_move()
    }

    fn means(&self) -> Grid {
        let mut grid = Grid::new(2);
        grid.row(["Score", &format!("{:.2}", self.score())]);
        grid.row(["Moves", &self.ticks().to_string()]);
        if let Some(moves) = self.moves_to_fill() {
            grid.row(["Moves to fill", &moves.to_string()]);
        }
        if self.heading.rules == Mode::Calm.into() {
            grid.row(["Bumps", &self.bumps().to_string()]);
        }
        grid.row(["Minutes at Classic speed", &format!("{:.2}", self.minutes())]);
        grid.row(["Time per move", &short_time(self.time_per_move())]);
        grid
    }
}

impl fmt::Display for SoloReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}, {}\n", self.heading.names[0], self.heading, rounds(self.rounds()))?;
        let mut endings = Grid::with_header(["End", "Rounds", "Share"], 1);
        for (&end, count) in &self.endings {
            endings.row([end.to_string(), count.to_string(), self.share(end).percent()]);
        }
        if self.score.count() == 0 {
            return write!(f, "{endings}\n\nEvery round was forfeited.");
        }
        write!(f, "{}\n\n{endings}\n\n{}\n\n{INTERVAL_NOTE}", self.means(), self.histogram)?;
        if self.count(Ending::Forfeit) > 0 {
            f.write_str(" The means and the histogram leave out forfeited rounds.")?;
        }
        Ok(())
    }
}

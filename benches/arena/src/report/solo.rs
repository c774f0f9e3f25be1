use std::{collections::BTreeMap, fmt, ops::ControlFlow, time::Duration};

use snake_core::End;

use super::{Grid, Overview, Tally, histogram::Histogram};
use crate::{Ending, Estimate, MoveTimes, Round, stats::Mean};

/// The result of [`Arena::solo`](crate::Arena::solo). It prints as the readable report.
///
/// Forfeited rounds count in [`rounds`](Self::rounds), [`count`](Self::count) and
/// [`share`](Self::share), and are left out of every mean.
#[derive(Clone, Debug)]
pub struct SoloReport {
    pub(super) overview: Overview,
    endings: BTreeMap<Ending, u64>,
    score: Mean,
    ticks: Mean,
    bumps: Mean,
    minutes: Mean,
    moves_to_fill: Mean,
    histogram: Histogram,
}

impl SoloReport {
    pub(crate) fn new(overview: Overview) -> Self {
        Self {
            overview,
            endings: BTreeMap::new(),
            score: Mean::default(),
            ticks: Mean::default(),
            bumps: Mean::default(),
            minutes: Mean::default(),
            moves_to_fill: Mean::default(),
            histogram: Histogram::default(),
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
        Estimate::share(self.count(end) as f64, self.rounds() as f64)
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
        self.move_times().mean()
    }

    /// More on the real time of the bot's moves.
    pub fn move_times(&self) -> &MoveTimes {
        &self.overview.move_times[0]
    }

    fn means(&self) -> Grid {
        let mut grid = Grid::new(2);
        grid.row(["Score", &format!("{:.2}", self.score())]);
        grid.row(["Moves", &self.ticks().to_string()]);
        if let Some(moves) = self.moves_to_fill() {
            grid.row(["Moves to fill", &moves.to_string()]);
        }
        if self.bumps().value > 0.0 {
            grid.row(["Bumps", &self.bumps().to_string()]);
        }
        if self.minutes.count() > 0 {
            grid.row(["Minutes at Classic speed", &format!("{:.2}", self.minutes())]);
        }
        grid
    }
}

impl Tally for SoloReport {
    fn add_seed(&mut self, rounds: &[Round]) -> ControlFlow<()> {
        self.overview.add_seed(rounds);
        for round in rounds {
            *self.endings.entry(round.end).or_default() += 1;
            if round.end == Ending::Forfeit {
                continue;
            }
            self.score.add(round.scores[0].into());
            self.histogram.add(round.scores[0]);
            self.ticks.add(round.ticks as f64);
            self.bumps.add(round.bumps as f64);
            round.play_time.inspect(|time| self.minutes.add(time.as_secs_f64() / 60.0));
            if round.end == End::Filled.into() {
                self.moves_to_fill.add(round.ticks as f64);
            }
        }
        ControlFlow::Continue(())
    }

    fn overview_mut(&mut self) -> &mut Overview {
        &mut self.overview
    }
}

impl fmt::Display for SoloReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.overview.write_heading(f, &self.overview.labels[0])?;
        let mut endings = Grid::with_header(["End", "Rounds", "Share"], 1);
        for (&end, count) in &self.endings {
            endings.row([end.to_string(), count.to_string(), self.share(end).percent()]);
        }
        let mut notes = Vec::new();
        if self.score.count() == 0 {
            writeln!(f, "{endings}\n")?;
        } else {
            writeln!(f, "{}\n\n{endings}\n\n{}\n", self.means(), self.histogram)?;
            if self.count(Ending::Forfeit) > 0 {
                notes.push("The means and the histogram leave out forfeited rounds.");
            }
        }
        self.overview.write_closing(f, &[0], &notes)
    }
}

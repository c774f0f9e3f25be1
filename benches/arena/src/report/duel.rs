use std::{fmt, ops::ControlFlow, time::Duration};

use snake_core::Colour;

use super::{Grid, Overview, Record, Tally, histogram::Histogram, record::Columns};
use crate::{Cause, Estimate, MoveTimes, Round, stats::Mean};

/// The result of [`Arena::duel`](crate::Arena::duel). It prints as the readable report.
///
/// Forfeited rounds count in each [`record`](Self::record), and are left out of every mean. A
/// method that takes a colour panics unless it is green or amber.
#[derive(Clone, Debug)]
pub struct DuelReport {
    pub(super) overview: Overview,
    sides: [Side; 2],
    ticks: Mean,
    minutes: Mean,
}

#[derive(Clone, Debug, Default)]
struct Side {
    record: Record,
    score: Mean,
    histogram: Histogram,
}

impl DuelReport {
    pub(crate) fn new(overview: Overview) -> Self {
        let (sides, ticks, minutes) = Default::default();
        Self { overview, sides, ticks, minutes }
    }

    /// One side's wins, draws and losses.
    pub const fn record(&self, colour: Colour) -> Record {
        self.sides[colour.index()].record
    }

    /// The number of rounds that one side lost in this way.
    pub fn losses(&self, colour: Colour, cause: Cause) -> u64 {
        self.overview.losses.count(colour.index(), cause)
    }

    /// The mean number of fruit that one side ate.
    pub fn score(&self, colour: Colour) -> Estimate {
        self.sides[colour.index()].score.estimate()
    }

    /// The mean number of ticks.
    pub fn ticks(&self) -> Estimate {
        self.ticks.estimate()
    }

    /// The mean real time of one side's moves.
    pub fn time_per_move(&self, colour: Colour) -> Duration {
        self.move_times(colour).mean()
    }

    /// More on the real time of one side's moves.
    pub fn move_times(&self, colour: Colour) -> &MoveTimes {
        &self.overview.move_times[colour.index()]
    }

    fn records(&self) -> Grid {
        let columns = Columns::for_all(Colour::DUEL.map(|colour| self.record(colour)));
        let mut grid = Grid::with_header(columns.header(["Side", "Bot"]), 2);
        for (colour, label) in Colour::DUEL.into_iter().zip(&self.overview.labels) {
            grid.row(columns.row([colour.to_string(), label.clone()], &self.record(colour)));
        }
        grid
    }

    fn means(&self) -> Grid {
        let mut grid = Grid::new(2);
        for colour in Colour::DUEL {
            grid.row([format!("Score of {colour}"), format!("{:.2}", self.score(colour))]);
        }
        grid.row(["Moves", &self.ticks().to_string()]);
        if self.minutes.count() > 0 {
            grid.row(["Minutes at Classic speed", &format!("{:.2}", self.minutes.estimate())]);
        }
        grid
    }
}

impl Tally for DuelReport {
    fn add_seed(&mut self, rounds: &[Round]) -> ControlFlow<()> {
        self.overview.add_seed(rounds);
        for round in rounds {
            for (i, side) in self.sides.iter_mut().enumerate() {
                side.record.add(round, Colour::DUEL[i], [Colour::DUEL[1 - i]].into_iter());
                side.record.close_seed();
            }
            if round.was_played_out() {
                for (side, &score) in self.sides.iter_mut().zip(round.scores()) {
                    side.score.add(score.into());
                    side.histogram.add(score);
                }
                self.ticks.add(round.ticks as f64);
                round.play_time.inspect(|time| self.minutes.add(time.as_secs_f64() / 60.0));
            }
        }
        ControlFlow::Continue(())
    }

    fn overview_mut(&mut self) -> &mut Overview {
        &mut self.overview
    }
}

impl fmt::Display for DuelReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.overview.write_heading(f, &self.overview.labels.join(" against "))?;
        writeln!(f, "{}\n", self.records())?;
        let mut notes = vec![Columns::NOTE];
        if self.ticks.count() > 0 {
            writeln!(f, "{}\n", self.means())?;
            for (side, label) in self.sides.iter().zip(&self.overview.labels) {
                writeln!(f, "{label}\n{}\n", side.histogram)?;
            }
            if self.ticks.count() < self.overview.seeds {
                notes.push("The means and the histograms leave out forfeited rounds.");
            }
        }
        self.overview.write_closing(f, &[0, 1], &notes)
    }
}

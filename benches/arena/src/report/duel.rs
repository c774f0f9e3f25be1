use std::{fmt, time::Duration};

use snake_core::Colour;

use super::{
    Grid, Heading, Record,
    histogram::Histogram,
    record::POINTS_NOTE,
    text::{INTERVAL_NOTE, Thinking, rounds, short_time},
};
use crate::{Estimate, Round, estimate::Mean};

/// The result of [`Arena::duel`](crate::Arena::duel). It prints as the readable report.
///
/// Forfeited rounds count in each [`record`](Self::record), and are left out of every mean.
#[derive(Clone, Debug)]
pub struct DuelReport {
    heading: Heading,
    sides: [Side; 2],
    ticks: Mean,
    minutes: Mean,
}

#[derive(Clone, Debug, Default)]
struct Side {
    record: Record,
    reached_target: u64,
    score: Mean,
    histogram: Histogram,
    thinking: Thinking,
}

impl DuelReport {
    pub(crate) fn new(heading: Heading) -> Self {
        let (ticks, minutes) = Default::default();
        Self { heading, sides: Default::default(), ticks, minutes }
    }

    pub(crate) fn add(&mut self, round: &Round) {
        let played_out = round.forfeits.is_empty();
        for (side, colour) in self.sides.iter_mut().zip(Colour::ALL) {
            side.record.add(round, colour);
            if played_out {
                let score = round.scores[colour.index()];
                side.reached_target += u64::from(Some(score) == self.heading.rules.target());
                side.score.add(score.into());
                side.histogram.add(score);
                side.thinking.add(round.thinking[colour.index()], round.ticks);
            }
        }
        if played_out {
            self.ticks.add(round.ticks as f64);
            self.minutes.add(round.play_time.as_secs_f64() / 60.0);
        }
    }

    /// One side's wins, draws and losses.
    pub const fn record(&self, colour: Colour) -> Record {
        self.sides[colour.index()].record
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
        self.sides[colour.index()].thinking.per_move()
    }

    fn records(&self) -> Grid {
        let forfeits = self.sides.iter().any(|side| side.record.forfeits > 0);
        let header = ["Side", "Bot"].map(String::from).into_iter();
        let mut grid = Grid::with_header(header.chain(Record::headings(forfeits)), 2);
        for (colour, name) in Colour::ALL.into_iter().zip(&self.heading.names) {
            let record = self.record(colour);
            grid.row([colour.to_string(), name.clone()].into_iter().chain(record.cells(forfeits)));
        }
        grid
    }

    fn means(&self) -> Grid {
        let mut grid = Grid::with_header(["", "green", "amber"], 3);
        let mut each = |label: &str, cell: fn(&Side) -> String| {
            let [green, amber] = &self.sides;
            grid.row([label.into(), cell(green), cell(amber)]);
        };
        each("Score", |me| format!("{:.2}", me.score.estimate()));
        each("Wins at the target", |me| me.reached_target.to_string());
        each("Other wins", |me| (me.record.wins - me.reached_target).to_string());
        each("Time per move", |me| short_time(me.thinking.per_move()));
        grid
    }
}

impl fmt::Display for DuelReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (names, total) = (self.heading.names.join(" against "), self.sides[0].record.rounds());
        writeln!(f, "{names}: {}, {}\n\n{}\n", self.heading, rounds(total), self.records())?;
        if self.ticks.count() == 0 {
            return f.write_str("Every round was forfeited.");
        }
        let mut lengths = Grid::new(2);
        lengths.row(["Moves", &self.ticks().to_string()]);
        lengths.row(["Minutes at Classic speed", &format!("{:.2}", self.minutes.estimate())]);
        writeln!(f, "{}\n\n{lengths}\n", self.means())?;
        for (side, name) in self.sides.iter().zip(&self.heading.names) {
            writeln!(f, "{name}\n{}\n", side.histogram)?;
        }
        write!(f, "{INTERVAL_NOTE} {POINTS_NOTE}")?;
        if self.ticks.count() < total {
            f.write_str("\nThe means and the histograms leave out forfeited rounds.")?;
        }
        Ok(())
    }
}

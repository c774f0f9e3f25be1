//! What every kind of report holds.

use std::fmt;

use super::{
    Grid,
    labels::labels,
    losses::Losses,
    text::{counted, paragraph, short_time},
};
use crate::{Forfeit, MoveTimes, Round, play::Format};

#[derive(Clone, Debug)]
pub(crate) struct Overview {
    pub(super) format: Format,
    /// As `duel to 15 on 20x20`.
    rules: String,
    pub(super) names: Vec<String>,
    /// The names, cut to fit a table.
    pub(super) labels: Vec<String>,
    first_seed: u64,
    last_seed: u64,
    pub(super) seeds: u64,
    pub(super) forfeited_rounds: u64,
    pub(super) losses: Losses,
    pub(crate) move_times: Vec<MoveTimes>,
    /// Each bot's first.
    pub(crate) first_panics: Vec<Forfeit>,
}

impl Overview {
    pub(crate) fn new(format: Format, rules: String, names: Vec<String>) -> Self {
        Self {
            format,
            rules,
            labels: labels(&names),
            move_times: vec![MoveTimes::new(); names.len()],
            names,
            first_seed: u64::MAX,
            last_seed: 0,
            seeds: 0,
            forfeited_rounds: 0,
            losses: Losses::default(),
            first_panics: Vec::new(),
        }
    }

    /// Seeds come in rising order.
    pub(super) fn add_seed(&mut self, rounds: &[Round]) {
        self.seeds += 1;
        for round in rounds {
            (self.first_seed, self.last_seed) = (self.first_seed.min(round.seed), round.seed);
            self.forfeited_rounds += u64::from(!round.was_played_out());
            self.losses.add(round);
        }
    }

    /// The first lines: what was played, and whom each shortened name stands for.
    pub(super) fn write_heading(&self, f: &mut fmt::Formatter<'_>, title: &str) -> fmt::Result {
        let Self { first_seed: first, last_seed: last, seeds, rules, .. } = self;
        let range = match last - first {
            0 => format!("seed {first}"),
            span if span == seeds - 1 => format!("seeds {first} to {last}"),
            _ => format!("{seeds} seeds from {first} to {last}"),
        };
        let seats = match self.format {
            Format::Tournament => " both colours,",
            Format::Melee => " every seat,",
            Format::Solo | Format::Duel => "",
        };
        let rounds = counted(seeds * self.format.rounds_per_seed(self.names.len()) as u64, "round");
        writeln!(f, "{}", paragraph(&format!("{title}: {rules}, {range},{seats} {rounds}")))?;
        for (label, name) in self.labels.iter().zip(&self.names).filter(|(a, b)| a != b) {
            writeln!(f, "{}", paragraph(&format!("{label} is {name}")))?;
        }
        writeln!(f)
    }

    /// The last lines: why rounds were lost, how long moves took, and then `notes`.
    pub(super) fn write_closing(
        &self,
        f: &mut fmt::Formatter<'_>,
        order: &[usize],
        notes: &[&str],
    ) -> fmt::Result {
        let losses = self.losses.grid(self.format, &self.labels, order);
        for grid in losses.into_iter().chain(self.times_grid(order)) {
            writeln!(f, "{grid}\n")?;
        }
        for panic in &self.first_panics {
            writeln!(f, "{panic:#}\n")?;
        }
        let own = self.losses.notes();
        let notes = ["Brackets hold 95% confidence intervals."].iter().chain(notes).copied();
        let notes: Vec<_> = notes.chain(own.iter().map(String::as_str)).collect();
        f.write_str(&paragraph(&notes.join(" ")))
    }

    fn times_grid(&self, order: &[usize]) -> Option<Grid> {
        let header = ["Bot", "Time per move", "99% within", "Slowest", "At"];
        let mut grid = Grid::with_header(header, 1).ending_in_remark();
        for &bot in order.iter().filter(|&&bot| self.move_times[bot].moves() > 0) {
            let times = &self.move_times[bot];
            let figures = [times.mean(), times.percentile_99(), times.slowest()].map(short_time);
            let (seed, tick) = times.slowest_at();
            let at = [format!("seed {seed}, tick {tick}")];
            grid.row([self.labels[bot].clone()].into_iter().chain(figures).chain(at));
        }
        grid.has_rows().then_some(grid)
    }
}

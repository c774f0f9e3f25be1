//! The classic bots' published figures, measured again.

use std::{fmt, ops::RangeInclusive};

use snake_core::{Board, End, Mode};

use crate::{Arena, Error, Estimate, SoloReport, conditions::Conditions, report::Grid};

/// One measurement, and the band that it must fall in.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// The bot, its mode and its board.
    pub subject: String,
    /// What was measured.
    pub measure: &'static str,
    /// The number of rounds played.
    pub rounds: u64,
    /// What they gave.
    pub measured: f64,
    /// Its 95% confidence interval, where it has one.
    pub interval: Option<RangeInclusive<f64>>,
    /// The published figure.
    pub published: &'static str,
    /// Where it must fall.
    pub band: RangeInclusive<f64>,
}

impl Figure {
    /// Whether it falls in its band.
    pub fn holds(&self) -> bool {
        self.band.contains(&self.measured)
    }
}

/// The result of [`Arena::figures`]. It prints as a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures(Vec<Figure>);

impl Figures {
    /// Every figure.
    pub fn rows(&self) -> &[Figure] {
        &self.0
    }
}

#[derive(Clone, Copy)]
enum Measure {
    Fruit,
    Filled,
    FruitPerBump,
    EndedByItself,
    Minutes,
}

impl Measure {
    fn take(self, report: &SoloReport) -> (&'static str, Estimate) {
        match self {
            Self::Fruit => ("fruit", report.score()),
            Self::Filled => ("% filled", report.share(End::Filled).times(100.0)),
            Self::FruitPerBump => {
                let ratio = report.score().value / report.bumps().value;
                ("fruit a bump", Estimate::around(ratio, f64::INFINITY))
            }
            Self::EndedByItself => ("% bitten", report.share(End::SelfBite).times(100.0)),
            Self::Minutes => ("minutes", report.minutes()),
        }
    }
}

/// A run, and what is read from it: each measure with its published figure and its band.
struct Run {
    bot: &'static str,
    mode: Mode,
    board: Board,
    /// Long rounds that vary little need fewer seeds.
    few_seeds: bool,
    checks: &'static [(Measure, &'static str, RangeInclusive<f64>)],
}

const FEW_SEEDS: u64 = 20;

#[rustfmt::skip]
const RUNS: [Run; 8] = {
    use {Measure::{EndedByItself, Filled, Fruit, FruitPerBump, Minutes}, Mode::{Calm, Classic, Wrap}};
    const ALWAYS_FILLS: (Measure, &str, RangeInclusive<f64>) = (Filled, "100", 100.0..=100.0);
    [
        Run { bot: "wanderer", mode: Classic, board: Board::MEDIUM, few_seeds: false,
              checks: &[(Fruit, "about 7.6", 5.5..=8.5)] },
        Run { bot: "shortest", mode: Classic, board: Board::MEDIUM, few_seeds: false,
              checks: &[(Fruit, "45.5", 43.5..=47.5), (Filled, "0", 0.0..=0.0)] },
        Run { bot: "shortest", mode: Wrap, board: Board::MEDIUM, few_seeds: false,
              checks: &[(Fruit, "57.3", 55.0..=60.0)] },
        Run { bot: "shortest", mode: Calm, board: Board::MEDIUM, few_seeds: true,
              checks: &[(FruitPerBump, "3", 2.8..=3.2), (EndedByItself, "0", 0.0..=0.0)] },
        Run { bot: "escape", mode: Classic, board: Board::MEDIUM, few_seeds: false,
              checks: &[(Fruit, "189.8", 188.0..=192.0), (Filled, "24", 15.0..=35.0)] },
        Run { bot: "loop", mode: Classic, board: Board::SMALL, few_seeds: true,
              checks: &[(Minutes, "about 4", 3.6..=4.4), ALWAYS_FILLS] },
        Run { bot: "loop", mode: Classic, board: Board::MEDIUM, few_seeds: true,
              checks: &[(Minutes, "about 16", 14.4..=17.6), ALWAYS_FILLS] },
        Run { bot: "loop", mode: Classic, board: Board::LARGE, few_seeds: true,
              checks: &[(Minutes, "about 65", 58.5..=71.5), ALWAYS_FILLS] },
    ]
};

impl Arena<'_> {
    /// Measures the classic solo bots against their published figures.
    ///
    /// The bands are meant for 1,000 [`games`](Self::games). Calm and `loop` play at most 20.
    ///
    /// # Errors
    /// If the run cannot go on.
    pub fn figures(&mut self) -> Result<Figures, Error> {
        let mut rows = Vec::new();
        for Run { bot, mode, board, few_seeds, checks } in RUNS {
            let rounds = if few_seeds { self.games.min(FEW_SEEDS) } else { self.games };
            let conditions = Conditions::new(mode.into(), 1, &board.into())?;
            let report = self.solo_on(&bot.parse()?, conditions, rounds)?;
            rows.extend(checks.iter().cloned().map(|(measure, published, band)| {
                let (measure, Estimate { value: measured, low, high }) = measure.take(&report);
                let subject = format!("{bot}, {mode}, {board}");
                let interval = low.is_finite().then_some(low..=high);
                Figure { subject, measure, rounds, measured, interval, published, band }
            }));
        }
        Ok(Figures(rows))
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header =
            ["Bot", "Measure", "Rounds", "Measured", "95% interval", "Published", "Band", ""];
        let mut grid = Grid::with_header(header, 2).unwrapped();
        for figure in &self.0 {
            let (low, high) = (figure.band.start(), figure.band.end());
            let interval = figure.interval.as_ref();
            grid.row([
                figure.subject.clone(),
                figure.measure.into(),
                figure.rounds.to_string(),
                format!("{:.2}", figure.measured),
                interval
                    .map_or_else(String::new, |i| format!("{:.1} to {:.1}", i.start(), i.end())),
                figure.published.into(),
                if low == high { low.to_string() } else { format!("{low} to {high}") },
                if figure.holds() { "ok" } else { "OUTSIDE" }.into(),
            ]);
        }
        grid.fmt(f)
    }
}

//! Totals of a run, in memory that does not grow with it, and their readable form.

mod duel;
mod histogram;
mod labels;
mod losses;
mod overview;
mod record;
mod solo;
mod text;
mod tournament;

use std::{fmt, ops::ControlFlow};

pub use duel::DuelReport;
pub(crate) use overview::Overview;
pub use record::Record;
pub use solo::SoloReport;
pub(crate) use text::Grid;
pub use tournament::{Standing, TournamentReport};

use crate::{Round, Sprt};

/// A report of any kind. It prints as that report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Report {
    /// Of solo rounds.
    Solo(Box<SoloReport>),
    /// Of duels with fixed sides.
    Duel(Box<DuelReport>),
    /// Of a tournament, or of melees.
    Tournament(Box<TournamentReport>),
}

impl Report {
    /// The number of rounds in which a bot forfeited.
    pub const fn forfeited_rounds(&self) -> u64 {
        match self {
            Self::Solo(report) => report.overview.forfeited_rounds,
            Self::Duel(report) => report.overview.forfeited_rounds,
            Self::Tournament(report) => report.overview.forfeited_rounds,
        }
    }
}

impl From<SoloReport> for Report {
    fn from(report: SoloReport) -> Self {
        Self::Solo(report.into())
    }
}

impl From<DuelReport> for Report {
    fn from(report: DuelReport) -> Self {
        Self::Duel(report.into())
    }
}

impl From<TournamentReport> for Report {
    fn from(report: TournamentReport) -> Self {
        Self::Tournament(report.into())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solo(report) => report.fmt(f),
            Self::Duel(report) => report.fmt(f),
            Self::Tournament(report) => report.fmt(f),
        }
    }
}

/// A report that is being filled.
pub(crate) trait Tally: Into<Report> {
    /// Takes all the rounds of the next seed, and says whether it wants more.
    fn add_seed(&mut self, rounds: &[Round]) -> ControlFlow<()>;

    fn overview_mut(&mut self) -> &mut Overview;

    fn sprt(&self) -> Option<Sprt> {
        None
    }
}

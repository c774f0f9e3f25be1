//! Totals of a run, in memory that does not grow with it, and their readable form.

mod duel;
mod histogram;
mod record;
mod solo;
mod text;
mod tournament;

pub use duel::DuelReport;
pub use record::Record;
pub use solo::SoloReport;
pub(crate) use text::{Grid, Heading};
pub use tournament::{Standing, TournamentReport};

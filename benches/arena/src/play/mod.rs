//! Playing a run: its schedule, its threads, and each round.

mod format;
mod player;
mod referee;
mod run;
mod schedule;
mod stopwatch;
mod updates;
mod workers;

pub(crate) use format::Format;
pub(crate) use player::Brain;
pub(crate) use run::run;
pub(crate) use schedule::{Schedule, distinct_names};
pub(crate) use updates::Listeners;
pub use updates::{Batch, Progress, RoundInPlay};

//! Statistics. The rounds of one seed share their fruit, so a seed is the sample, not a round.

mod elo;
mod estimate;
mod move_times;
#[cfg(test)]
mod simulations;
mod sprt;

pub(crate) use elo::Ratings;
pub use estimate::Estimate;
pub(crate) use estimate::Mean;
pub(crate) use move_times::Moment;
pub use move_times::MoveTimes;
pub use sprt::{Sprt, Verdict};

//! Results as JSON lines: one for each round, with all that a report needs but the times of moves.

mod join;
mod line;

pub use join::{LinesError, SavedRounds};
pub(crate) use line::Line;

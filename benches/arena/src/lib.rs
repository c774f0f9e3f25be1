#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod arena;
mod conditions;
mod entrant;
mod error;
mod figures;
mod forfeit;
mod lines;
mod loss;
mod maze_file;
mod play;
mod replay_file;
mod report;
mod round;
mod stats;
mod supervisor;

pub use arena::Arena;
pub use entrant::Entrant;
pub use error::{Error, Interrupted};
pub use figures::{Figure, Figures};
pub use forfeit::Forfeit;
pub use lines::{LinesError, SavedRounds};
pub use loss::{Cause, Loss};
pub use maze_file::{MazeFileError, open_maze};
pub use play::{Batch, Progress, RoundInPlay};
pub use replay_file::{Inspection, ReadError, read_replay};
pub use report::{DuelReport, Record, Report, SoloReport, Standing, TournamentReport};
pub use round::{Ending, Round};
pub use snake_exec::Fault;
pub use stats::{Estimate, MoveTimes, Sprt, Verdict};
pub use supervisor::Supervisor;

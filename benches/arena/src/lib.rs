#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod arena;
mod elo;
mod entrant;
mod error;
mod estimate;
mod exec;
mod figures;
mod player;
mod referee;
mod replay_file;
mod report;
mod round;
mod schedule;
mod workers;

pub use arena::Arena;
pub use entrant::Entrant;
pub use error::Error;
pub use estimate::Estimate;
pub use exec::{Fault, Supervisor};
pub use figures::{Figure, Figures};
pub use replay_file::{ReadError, read_replay};
pub use report::{DuelReport, Record, SoloReport, Standing, TournamentReport};
pub use round::{Batch, Ending, Forfeit, Round};

//! Replays on disk.

mod inspection;
mod read;
mod write;

pub use inspection::Inspection;
pub use read::{ReadError, read_replay};
pub(crate) use write::ReplayFile;

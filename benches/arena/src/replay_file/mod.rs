//! Replays on disk.

mod read;
mod write;

pub use read::{ReadError, read_replay};
pub(crate) use write::write_replay;

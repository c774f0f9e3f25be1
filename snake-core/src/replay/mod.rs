//! Recording a round, and playing it back.

mod any;
#[cfg(feature = "serde")]
mod file;
mod fixed;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "serde")]
mod moves;
mod outcome;
mod playback;

pub use any::{AnyRecorder, AnyReplay};
pub use fixed::{Recorder, Replay};
#[cfg(feature = "json")]
pub use json::JsonError;
pub use outcome::{Outcome, ReplayError};
pub use playback::Playback;

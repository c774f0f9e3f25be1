use std::{process::ExitStatus, time::Duration};

/// What a bot did in place of answering. Its message holds no control character.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It exited or crashed.
    #[error("it exited ({0})")]
    Exit(ExitStatus),
    /// It closed its output, and went on running.
    #[error("it closed its output")]
    Hangup,
    /// It gave no whole line in the time allowed.
    #[error("it timed out after {0:?} (does it end each answer with a newline, and flush?)")]
    Timeout(Duration),
    /// Its input stayed full for the time allowed.
    #[error("it timed out after {0:?} without reading its input")]
    NotReading(Duration),
    /// Its line, which starts with this text, was not a move.
    #[error("it answered {0:?}, not up, down, left or right")]
    Nonsense(String),
    /// It wrote more than one short line, starting with this text.
    #[error("it flooded its output with {0:?}, where one move was due")]
    Flood(String),
    /// A bot in Rust panicked with this message. No program gives this fault: it is here so that
    /// a host can treat both kinds of bot alike.
    #[error("it panicked with {0:?}")]
    Panic(String),
}

impl Fault {
    pub(crate) fn nonsense(text: &[u8]) -> Self {
        Self::Nonsense(excerpt(text))
    }

    pub(crate) fn flood(text: &[u8]) -> Self {
        Self::Flood(excerpt(text))
    }
}

fn excerpt(text: &[u8]) -> String {
    const LONGEST: usize = 40;
    let more = if text.len() > LONGEST { "..." } else { "" };
    format!("{}{more}", String::from_utf8_lossy(&text[..text.len().min(LONGEST)]))
}

//! What a caller is told while a run goes on.

use std::io;

use super::Format;
use crate::{Round, Sprt, lines::Line};

type Observer<'a> = Box<dyn FnMut(&Batch<'_>) -> io::Result<()> + 'a>;
type OnProgress<'a> = Box<dyn FnMut(&Progress) + 'a>;

#[derive(Default)]
pub(crate) struct Listeners<'a> {
    pub(crate) observer: Option<Observer<'a>>,
    pub(crate) on_progress: Option<OnProgress<'a>>,
}

/// The rounds that have just finished, in seed order. See [`Arena::observe`](crate::Arena::observe).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Batch<'a> {
    /// The rounds. Those of one seed come together, unless an error is about to end the run.
    pub rounds: &'a [Round],
    /// The bots of the run, in the order given. A repeated name has `#2`, `#3` and so on added.
    pub names: &'a [String],
    /// The number of rounds finished so far, these included.
    pub done: u64,
    /// The number of rounds in the run.
    pub total: u64,
    pub(super) format: Format,
    pub(super) rules: &'a str,
}

impl Batch<'_> {
    /// Writes one JSON line for each round, as `--json` does.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, mut out: impl io::Write) -> io::Result<()> {
        self.rounds.iter().try_for_each(|round| {
            serde_json::to_writer(
                &mut out,
                &Line::new(round, self.format, self.names, self.rules),
            )?;
            out.write_all(b"\n")
        })
    }
}

/// How far a run has come. See [`Arena::on_progress`](crate::Arena::on_progress).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The number of rounds finished.
    pub done: u64,
    /// The number of rounds in the run, or the most that a sequential test may take.
    pub total: u64,
    /// The earliest round that is still being played.
    pub waiting_for: Option<RoundInPlay>,
    /// The sequential test so far, if the run is one.
    pub sprt: Option<Sprt>,
}

/// A glimpse of a round on another thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoundInPlay {
    /// Its seed.
    pub seed: u64,
    /// The number of ticks played.
    pub ticks: u64,
    /// The highest score.
    pub score: u32,
}

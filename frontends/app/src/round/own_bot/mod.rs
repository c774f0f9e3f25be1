//! A developer's own bot. It thinks apart from the frames, and forfeits if it fails.

#[cfg(feature = "native")]
mod exec;
#[cfg_attr(target_family = "wasm", path = "inline.rs")]
mod worker;

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use snake_ai::{Bot, BoxedBot};
use snake_core::{AnyGame, AnyStep, Colour, Direction};

use self::worker::Worker;
use crate::view::text;

/// A bot that is asked in one frame and may answer in a later one, for one round.
pub(crate) trait AsyncBot {
    /// Never called while an answer is owed.
    fn ask(&mut self, game: &AnyGame, me: Colour);

    /// The answer if it comes within `patience`, or why it never will, as in "it exited".
    fn answer(&mut self, patience: Duration) -> Option<Result<Direction, String>>;

    /// `step` ended the round.
    fn end_round(&mut self, _game: &AnyGame, _me: Colour, _step: &AnyStep) {}
}

/// Takes the bot's seed.
type Start = dyn Fn(u64) -> Result<Box<dyn AsyncBot>, String>;

/// A way to start such a bot.
#[derive(Clone)]
pub(crate) struct OwnBot {
    pub(crate) name: String,
    start: Rc<Start>,
}

impl OwnBot {
    fn new(name: &str, start: impl Fn(u64) -> Result<Box<dyn AsyncBot>, String> + 'static) -> Self {
        Self { name: name.into(), start: Rc::new(start) }
    }

    pub(crate) fn rust<B: Bot + Send + 'static>(
        name: &str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        let make = Arc::new(make);
        Self::new(name, move |seed| {
            let make = Arc::clone(&make);
            Ok(Box::new(Worker::start(move || Box::new(make()), seed, true)?))
        })
    }

    pub(crate) fn label(&self) -> String {
        text::label(&self.name)
    }

    pub(crate) fn start(&self, seed: u64) -> Result<Box<dyn AsyncBot>, String> {
        (self.start)(seed).map_err(|cause| format!("cannot start {}: {cause}", self.label()))
    }
}

/// Lets a built-in bot think for longer than a frame.
pub(crate) fn in_background(bot: BoxedBot, seed: u64) -> Result<Box<dyn AsyncBot>, String> {
    Ok(Box::new(Worker::start(|| bot, seed, false)?))
}

impl PartialEq for OwnBot {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for OwnBot {}

impl fmt::Debug for OwnBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

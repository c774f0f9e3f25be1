use std::{fmt, path::PathBuf};

use snake_core::Colour;

use crate::{Fault, replay_file::ReplayFile};

/// A bot lost a round by failing to answer: a program was at fault, or a Rust bot panicked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The bot's name.
    pub bot: String,
    /// Its side. The solo snake is green.
    pub colour: Colour,
    /// The seed of the round.
    pub seed: u64,
    /// The seed that the bot was given for the round.
    pub bot_seed: u32,
    /// The tick that it was asked about.
    pub tick: u64,
    /// What it did.
    pub fault: Fault,
    /// The position that it was asked about, as a diagram.
    pub diagram: String,
    /// Where the round's replay is. If the run keeps none, that of each bot's first panic still
    /// goes to the system's folder for temporary files.
    pub replay: Option<PathBuf>,
    /// After a panic, the replay if it has not been written.
    pub(crate) unwritten_replay: Option<ReplayFile>,
}

impl Forfeit {
    pub(crate) const fn is_panic(&self) -> bool {
        matches!(self.fault, Fault::Panic(_))
    }
}

/// One line. With `{:#}` the diagram and the replay's place follow.
impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bot, colour, seed, bot_seed, tick, fault, diagram, replay, .. } = self;
        write!(f, "`{bot}` forfeits seed {seed} at tick {tick}: {fault}")?;
        if f.alternate() {
            write!(f, "\nIt played {colour}, with bot seed {bot_seed}, in this position:")?;
            diagram.lines().try_for_each(|line| write!(f, "\n  {line}"))?;
            replay.iter().try_for_each(|path| write!(f, "\nReplay: {}", path.display()))?;
        }
        Ok(())
    }
}

use std::{fmt, str::FromStr, sync::Arc};

use snake_ai::{Bot, BotName, DuelAdapter, DuelBot, SoloBot};
use snake_core::{AnyPosition, Solo};
use snake_exec::{BotCommand, ExecBot, Stderr, Timeouts};

use crate::{Error, play::Brain};

/// A bot's name, and the way to make one for each worker thread.
///
/// It parses from a built-in bot's name or from `exec:COMMAND`, either of which may follow `NAME=`.
/// For a bot written in Rust, use [`new`](Self::new), [`solo`](Self::solo) or [`duel`](Self::duel).
///
/// ```
/// use snake_arena::Entrant;
///
/// let program: Entrant = "mine=exec:python3 'my bot.py' --depth=2".parse()?;
/// assert_eq!(program.name(), "mine");
/// assert!("nobody".parse::<Entrant>().is_err());
/// # Ok::<(), snake_arena::Error>(())
/// ```
#[derive(Clone)]
pub struct Entrant {
    name: String,
    source: Source,
}

#[derive(Clone)]
enum Source {
    BuiltIn(BotName),
    Program(BotCommand),
    Rust {
        make: Arc<dyn Fn() -> Brain + Send + Sync>,
        /// The only number of snakes that it can play with.
        snakes: Option<usize>,
    },
}

impl Entrant {
    /// Your own bot, for any number of snakes. Each worker thread calls `make`, and keeps the bot
    /// from round to round unless it panics.
    pub fn new<B: Bot + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        Self::in_rust(name.into(), None, move || Brain::Any(Box::new(make())))
    }

    /// As [`new`](Self::new), for a bot that plays only solo rounds.
    pub fn solo<B: SoloBot + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        Self::in_rust(name.into(), Some(1), move || Brain::Solo(Box::new(make())))
    }

    /// As [`new`](Self::new), for a bot that plays only duels.
    pub fn duel<B: DuelBot + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        Self::in_rust(name.into(), Some(2), move || Brain::Any(Box::new(DuelAdapter::new(make()))))
    }

    fn in_rust(
        name: String,
        snakes: Option<usize>,
        make: impl Fn() -> Brain + Send + Sync + 'static,
    ) -> Self {
        Self { name, source: Source::Rust { make: Arc::new(make), snakes } }
    }

    /// The same bot under another name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// What reports call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is an `exec:` bot.
    pub const fn is_program(&self) -> bool {
        matches!(self.source, Source::Program(_))
    }

    /// Whether it can play from `start`.
    pub(crate) fn check(&self, start: &AnyPosition) -> Result<(), Error> {
        match self.source {
            Source::BuiltIn(bot) => Ok(bot.check_start(start)?),
            Source::Rust { snakes: Some(snakes), .. } if snakes != start.snake_count() => {
                let kind = if snakes == 1 { "solo" } else { "duel" };
                Err(Error::WrongKind { bot: self.name.clone(), kind })
            }
            _ => Ok(()),
        }
    }

    /// A program is not started until its first round.
    pub(crate) fn make(&self, start: &AnyPosition, timeouts: Timeouts) -> Result<Brain, Error> {
        Ok(match &self.source {
            Source::BuiltIn(bot) => match Solo::try_from(start) {
                Ok(solo) => Brain::Solo(bot.build_solo(&solo)?),
                Err(_) => Brain::Any(bot.build(start)?),
            },
            Source::Program(command) => {
                Brain::Program(ExecBot::new(command.clone(), timeouts, Stderr::Inherit).into())
            }
            Source::Rust { make, .. } => make(),
        })
    }

    fn parse_unnamed(text: &str) -> Result<Self, Error> {
        let Some(command) = text.trim_start().strip_prefix(BotCommand::PREFIX) else {
            return text.parse::<BotName>().map(Self::from).map_err(Error::UnknownBot);
        };
        let command: BotCommand = command.parse()?;
        Ok(Self { name: command.to_string(), source: Source::Program(command) })
    }
}

impl From<BotName> for Entrant {
    fn from(bot: BotName) -> Self {
        Self { name: bot.to_string(), source: Source::BuiltIn(bot) }
    }
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = text.split_once('=').map(|(name, bot)| (name.trim(), bot));
        match named.filter(|(name, _)| !name.starts_with(BotCommand::PREFIX)) {
            None => Self::parse_unnamed(text),
            Some((name, _)) if name.is_empty() || name.contains(char::is_control) => {
                Err(Error::BadName)
            }
            Some((name, bot)) => Ok(Self::parse_unnamed(bot)?.named(name)),
        }
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}

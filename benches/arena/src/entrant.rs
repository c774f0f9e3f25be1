use std::{fmt, str::FromStr, sync::Arc};

use snake_ai::{BotName, DuelBot, SoloBot};
use snake_core::{Duel, Solo};

use crate::{
    Error,
    exec::{ExecBot, Timeouts},
    player::{BoxedPlayer, Linked},
};

/// A bot's name, and the way to make one for each worker thread.
///
/// It parses from a built-in bot's name or from `exec:COMMAND`. For a bot written in Rust, use
/// [`solo`](Self::solo) or [`duel`](Self::duel).
///
/// ```
/// use snake_arena::Entrant;
///
/// let program: Entrant = "exec:python3 'my bot.py'".parse()?;
/// assert_eq!(program.named("mine").name(), "mine");
/// assert!("nobody".parse::<Entrant>().is_err());
/// # Ok::<(), snake_arena::Error>(())
/// ```
#[derive(Clone)]
pub struct Entrant {
    name: String,
    source: Source,
}

type Maker<const N: usize> = Arc<dyn Fn() -> BoxedPlayer<N> + Send + Sync>;

#[derive(Clone)]
enum Source {
    BuiltIn(BotName),
    Exec { program: String, arguments: Vec<String> },
    Solo(Maker<1>),
    Duel(Maker<2>),
}

impl Entrant {
    /// Your own solo bot. Each worker thread calls `make`, and keeps the bot from round to round.
    pub fn solo<B: SoloBot + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        let source = Source::Solo(Arc::new(move || Box::new(Linked(make()))));
        Self { name: name.into(), source }
    }

    /// Your own duel bot. Each worker thread calls `make`, and keeps the bot from round to round.
    pub fn duel<B: DuelBot + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        let source = Source::Duel(Arc::new(move || Box::new(Linked(make()))));
        Self { name: name.into(), source }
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
        matches!(self.source, Source::Exec { .. })
    }

    /// A program is not started until its first round.
    pub(crate) fn solo_player(
        &self,
        start: &Solo,
        timeouts: Timeouts,
    ) -> Result<BoxedPlayer<1>, Error> {
        Ok(match &self.source {
            Source::BuiltIn(bot) => Box::new(Linked(bot.solo(start.mode(), start.board())?)),
            Source::Exec { program, arguments } => ExecBot::boxed(program, arguments, timeouts),
            Source::Solo(make) => make(),
            Source::Duel(_) => Err(Error::WrongKind { bot: self.name.clone(), kind: "duel" })?,
        })
    }

    pub(crate) fn duel_player(
        &self,
        start: &Duel,
        timeouts: Timeouts,
    ) -> Result<BoxedPlayer<2>, Error> {
        Ok(match &self.source {
            Source::BuiltIn(bot) => Box::new(Linked(bot.duel(start.board())?)),
            Source::Exec { program, arguments } => ExecBot::boxed(program, arguments, timeouts),
            Source::Duel(make) => make(),
            Source::Solo(_) => Err(Error::WrongKind { bot: self.name.clone(), kind: "solo" })?,
        })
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
        let Some(command) = text.strip_prefix("exec:") else {
            return text.parse::<BotName>().map(Self::from).map_err(Error::UnknownBot);
        };
        let mut words = shlex::split(command).ok_or(Error::BadCommand)?.into_iter();
        let program = words.next().ok_or(Error::BadCommand)?;
        // A script given inline must not break the lines of a report.
        let name = text.replace(char::is_control, " ");
        Ok(Self { name, source: Source::Exec { program, arguments: words.collect() } })
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}

//! From a name to a bot.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, num::NonZeroU32, str::FromStr};

use snake_core::{Board, Mode, Rules};

use crate::{BoxedDuelBot, BoxedSoloBot, Champion, Cycle, Expert, NoCycle};

/// One of this crate's bots. It parses from, and prints as, the name used on command lines.
///
/// ```
/// use snake_ai::BotName;
/// use snake_core::{Board, Mode};
///
/// let name: BotName = "wanderer".parse()?;
/// assert!(name.solo(Mode::Wrap, Board::SMALL).is_ok());
/// assert!(name.duel(Board::LARGE).is_err());
/// # Ok::<(), snake_ai::BotNameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BotName {
    /// [`Wanderer`](crate::Wanderer).
    Wanderer,
    /// [`Shortest`](crate::Shortest).
    Shortest,
    /// [`Escape`](crate::Escape).
    Escape,
    /// [`Loop`](crate::Loop).
    Loop,
    /// [`Champion`] at its least effort.
    ChampionFast,
    /// [`Champion`].
    Champion,
    /// [`Easy`](crate::Easy).
    Easy,
    /// [`Normal`](crate::Normal).
    Normal,
    /// [`Expert`] with its default budget.
    Expert,
    /// `expert:NODES`: [`Expert`] with this budget a move.
    ExpertWith(NonZeroU32),
}

/// Why a text is not a [`BotName`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BotNameError {
    /// No bot goes by this name.
    #[error("there is no bot called {0:?}; the bots are: {names}", names = list(BotName::all()))]
    Unknown(String),
    /// What follows `expert:` is not a budget.
    #[error("the budget in expert:NODES is a whole number from 1 to {max}, not {0:?}", max = u32::MAX)]
    Budget(String),
}

/// A bot cannot play under some rules or on some board. The message says why, and lists the bots
/// that can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{bot}` cannot play {} on {board}: {reason}; bots that can: {}",
    rules.name(),
    list(BotName::all().filter(|bot| bot.check(*rules, *board).is_ok()))
)]
pub struct CannotPlay {
    bot: BotName,
    rules: Rules,
    board: Board,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Reason {
    #[error("it plays only solo rounds")]
    SoloOnly,
    #[error("it plays only duels")]
    DuelsOnly,
    #[error(transparent)]
    NoCycle(NoCycle),
}

impl BotName {
    /// The solo bots, weakest first.
    pub const SOLO: &[Self] = &[
        Self::Wanderer,
        Self::Shortest,
        Self::Escape,
        Self::Loop,
        Self::ChampionFast,
        Self::Champion,
    ];

    /// The duel bots at their default strength, weakest first.
    pub const DUEL: &[Self] = &[Self::Easy, Self::Normal, Self::Expert];

    /// [`SOLO`](Self::SOLO), then [`DUEL`](Self::DUEL).
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::SOLO.iter().chain(Self::DUEL).copied()
    }

    /// Whether it plays solo rounds. If not, it plays duels.
    pub fn is_solo(self) -> bool {
        Self::SOLO.contains(&self)
    }

    /// How it plays, in a line short enough for a menu.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Wanderer => "Roams at random and ignores the fruit",
            Self::Shortest => "Takes the shortest way to the fruit",
            Self::Escape => "Eats only when it can get back to its tail",
            Self::Loop => "Keeps to one path through every cell",
            Self::ChampionFast => "Always fills the board, with little thought",
            Self::Champion => "Always fills the board, in the fewest moves",
            Self::Easy => "Heads straight for the fruit",
            Self::Normal => "Checks that it has room first",
            Self::Expert | Self::ExpertWith(_) => "Thinks ahead for both snakes",
        }
    }

    /// Whether it can play under `rules` on `board`, without building it.
    ///
    /// # Errors
    /// If it cannot.
    pub fn check(self, rules: Rules, board: Board) -> Result<(), CannotPlay> {
        let reason = match (self, rules) {
            (_, Rules::Duel { .. }) if self.is_solo() => Reason::SoloOnly,
            (_, Rules::Solo(_)) if !self.is_solo() => Reason::DuelsOnly,
            (Self::Loop | Self::ChampionFast | Self::Champion, Rules::Solo(mode))
                if let Err(odd) = Cycle::check(mode, board) =>
            {
                Reason::NoCycle(odd)
            }
            _ => return Ok(()),
        };
        Err(CannotPlay { bot: self, rules, board, reason })
    }

    /// Builds the bot for solo rounds of `mode` on `board`.
    ///
    /// # Errors
    /// If it is a duel bot, or cannot play that board.
    pub fn solo(self, mode: Mode, board: Board) -> Result<BoxedSoloBot, CannotPlay> {
        self.check(mode.into(), board)?;
        let cannot = |reason| CannotPlay { bot: self, rules: mode.into(), board, reason };
        let champion =
            |effort| Champion::new(mode, board, effort).map_err(Reason::NoCycle).map_err(cannot);
        Ok(match self {
            Self::Wanderer => Box::new(crate::Wanderer::new()),
            Self::Shortest => Box::new(crate::Shortest::new()),
            Self::Escape => Box::new(crate::Escape::new()),
            Self::Loop => {
                Box::new(crate::Loop::new(mode, board).map_err(Reason::NoCycle).map_err(cannot)?)
            }
            Self::ChampionFast => Box::new(champion(Champion::FAST_EFFORT)?),
            Self::Champion => Box::new(champion(Champion::DEFAULT_EFFORT)?),
            Self::Easy | Self::Normal | Self::Expert | Self::ExpertWith(_) => {
                return Err(cannot(Reason::DuelsOnly));
            }
        })
    }

    /// Builds the bot for duels on `board`.
    ///
    /// # Errors
    /// If it is a solo bot.
    pub fn duel(self, board: Board) -> Result<BoxedDuelBot, CannotPlay> {
        let rules = Rules::Duel { target: snake_core::Duel::DEFAULT_TARGET };
        Ok(match self {
            Self::Easy => Box::new(crate::Easy::new()),
            Self::Normal => Box::new(crate::Normal::new()),
            Self::Expert => Box::new(Expert::new()),
            Self::ExpertWith(nodes) => Box::new(Expert::with_nodes(nodes.get())),
            _ => return Err(CannotPlay { bot: self, rules, board, reason: Reason::SoloOnly }),
        })
    }
}

impl fmt::Display for BotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wanderer => f.pad("wanderer"),
            Self::Shortest => f.pad("shortest"),
            Self::Escape => f.pad("escape"),
            Self::Loop => f.pad("loop"),
            Self::ChampionFast => f.pad("champion:fast"),
            Self::Champion => f.pad("champion"),
            Self::Easy => f.pad("easy"),
            Self::Normal => f.pad("normal"),
            Self::Expert => f.pad("expert"),
            Self::ExpertWith(nodes) => f.pad(&alloc::format!("expert:{nodes}")),
        }
    }
}

/// Reads a name in either case.
impl FromStr for BotName {
    type Err = BotNameError;

    fn from_str(text: &str) -> Result<Self, BotNameError> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(nodes) = name.strip_prefix("expert:") {
            let refuse = |_| BotNameError::Budget(nodes.into());
            return nodes.parse().map(Self::ExpertWith).map_err(refuse);
        }
        Self::all()
            .find(|bot| bot.to_string() == name)
            .ok_or_else(|| BotNameError::Unknown(text.into()))
    }
}

fn list(bots: impl Iterator<Item = BotName>) -> String {
    bots.map(|bot| bot.to_string()).collect::<Vec<_>>().join(", ")
}

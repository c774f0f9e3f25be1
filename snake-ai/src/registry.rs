//! From a name to a bot.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, num::NonZeroU32, str::FromStr};

use snake_core::{AnyPosition, Board, Mode, Rules, Solo};

use crate::{
    Bot, BoxedBot, BoxedDuelBot, BoxedSoloBot, Champion, Cycle, DuelBot, Expert, NoCycle,
    SoloAdapter,
};

/// One of this crate's bots. It parses from, and prints as, the name used on command lines.
///
/// ```
/// use snake_ai::BotName;
/// use snake_core::{Board, Mode, Position, Rules};
///
/// let name: BotName = "wanderer".parse()?;
/// assert!(name.solo(Mode::Wrap, Board::SMALL).is_ok());
/// assert!(name.duel(Board::LARGE).is_err());
///
/// let melee = Position::<4>::start(Rules::versus(15), Board::LARGE)?;
/// assert!(name.build(&melee).is_err());
/// assert!(BotName::Expert.build(&melee).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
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

/// A bot cannot play some round. The message says why, and lists the bots that can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{bot}` cannot play {mode} on {board}: {reason}; bots that can: {}",
    list(BotName::all().zip(able).filter_map(|(bot, &can)| can.then_some(bot)))
)]
pub struct CannotPlay {
    bot: BotName,
    mode: &'static str,
    board: Board,
    reason: Reason,
    /// For each of [`BotName::all`].
    able: [bool; BotName::SOLO.len() + BotName::DUEL.len()],
}

/// As much of a round as decides who can play it.
#[derive(Clone, Copy)]
enum Round<'a> {
    Solo(&'a Solo),
    Versus { mode: &'static str, board: Board },
}

impl Round<'_> {
    const fn duel(board: Board) -> Self {
        Self::Versus { mode: "duel", board }
    }

    fn versus(start: &AnyPosition) -> Self {
        Self::Versus { mode: start.mode_name(), board: start.board() }
    }

    fn admits(self, bot: BotName) -> Result<(), Reason> {
        match (self, bot) {
            (Self::Versus { .. }, _) if bot.is_solo() => Err(Reason::SoloOnly),
            (Self::Solo(_), _) if !bot.is_solo() => Err(Reason::DuelsOnly),
            (Self::Solo(start), BotName::Loop) => Ok(Cycle::check_start(start)?),
            (Self::Solo(start), BotName::ChampionFast | BotName::Champion) => {
                Ok(Champion::for_start(start, Champion::FAST_EFFORT).map(drop)?)
            }
            _ => Ok(()),
        }
    }

    fn check(self, bot: BotName) -> Result<(), CannotPlay> {
        self.admits(bot).map_err(|reason| self.refuse(bot, reason))
    }

    fn refuse(self, bot: BotName, reason: Reason) -> CannotPlay {
        let (mode, board) = match self {
            Self::Solo(start) => (start.mode_name(), start.board()),
            Self::Versus { mode, board } => (mode, board),
        };
        let mut able = [false; _];
        able.iter_mut().zip(BotName::all()).for_each(|(can, bot)| *can = self.admits(bot).is_ok());
        CannotPlay { bot, mode, board, reason, able }
    }
}

/// A bot that can be boxed as either trait.
trait Rival: Bot + DuelBot + Send {}

impl<B: Bot + DuelBot + Send> Rival for B {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Reason {
    #[error("it plays only solo rounds")]
    SoloOnly,
    #[error("it plays only duels and melees")]
    DuelsOnly,
    #[error(transparent)]
    NoCycle(#[from] NoCycle),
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

    /// The bots for duels and melees, at their default strength, weakest first.
    pub const DUEL: &[Self] = &[Self::Easy, Self::Normal, Self::Expert];

    /// [`SOLO`](Self::SOLO), then [`DUEL`](Self::DUEL).
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::SOLO.iter().chain(Self::DUEL).copied()
    }

    /// Whether it plays solo rounds. If not, it plays duels and melees.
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
            Self::Expert | Self::ExpertWith(_) => "Thinks ahead for its rivals too",
        }
    }

    /// Whether it can play the round that begins with `start`, without building it.
    ///
    /// # Errors
    /// If it cannot.
    pub fn check_start(self, start: &AnyPosition) -> Result<(), CannotPlay> {
        match Solo::try_from(start) {
            Ok(solo) => Round::Solo(&solo).check(self),
            Err(_) => Round::versus(start).check(self),
        }
    }

    /// [`check_start`](Self::check_start) for the usual start under `rules` on an open `board`.
    ///
    /// # Errors
    /// If it cannot play.
    pub fn check(self, rules: Rules, board: Board) -> Result<(), CannotPlay> {
        match rules.target() {
            None => Round::Solo(&Solo::new(rules.mode(), board)).check(self),
            Some(_) => Round::duel(board).check(self),
        }
    }

    /// Builds the bot for rounds that begin with `start`, wherever their fruit lies.
    ///
    /// # Errors
    /// If it does not play with that number of snakes, or cannot keep its promise on that board.
    pub fn build(self, start: &AnyPosition) -> Result<BoxedBot, CannotPlay> {
        Ok(match Solo::try_from(start) {
            Ok(solo) => Box::new(SoloAdapter::new(self.build_solo(&solo)?)),
            Err(_) => self.rival(Round::versus(start))?,
        })
    }

    /// As [`build`](Self::build), for a caller that holds a [`Solo`]. It saves a copy on each move.
    ///
    /// # Errors
    /// If it is not a solo bot, or cannot keep its promise on that board.
    pub fn build_solo(self, start: &Solo) -> Result<BoxedSoloBot, CannotPlay> {
        let build = || -> Result<BoxedSoloBot, Reason> {
            Ok(match self {
                Self::Wanderer => Box::new(crate::Wanderer::new()),
                Self::Shortest => Box::new(crate::Shortest::new()),
                Self::Escape => Box::new(crate::Escape::new()),
                Self::Loop => Box::new(crate::Loop::for_start(start)?),
                Self::ChampionFast => Box::new(Champion::for_start(start, Champion::FAST_EFFORT)?),
                Self::Champion => Box::new(Champion::for_start(start, Champion::DEFAULT_EFFORT)?),
                Self::Easy | Self::Normal | Self::Expert | Self::ExpertWith(_) => {
                    return Err(Reason::DuelsOnly);
                }
            })
        };
        build().map_err(|reason| Round::Solo(start).refuse(self, reason))
    }

    /// Builds the bot for solo rounds of `mode` on an open `board`.
    ///
    /// # Errors
    /// If it is not a solo bot, or cannot play that board.
    pub fn solo(self, mode: Mode, board: Board) -> Result<BoxedSoloBot, CannotPlay> {
        self.build_solo(&Solo::new(mode, board))
    }

    /// Builds the bot for duels on `board`.
    ///
    /// # Errors
    /// If it is a solo bot.
    pub fn duel(self, board: Board) -> Result<BoxedDuelBot, CannotPlay> {
        Ok(self.rival(Round::duel(board))?)
    }

    fn rival(self, round: Round<'_>) -> Result<Box<dyn Rival>, CannotPlay> {
        Ok(match self {
            Self::Easy => Box::new(crate::Easy::new()),
            Self::Normal => Box::new(crate::Normal::new()),
            Self::Expert => Box::new(Expert::new()),
            Self::ExpertWith(nodes) => Box::new(Expert::with_nodes(nodes.get())),
            _ => return Err(round.refuse(self, Reason::SoloOnly)),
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

use serde::{Deserialize, Serialize};
use snake_ai::BotName;

/// How well the computer duels.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Level {
    /// A win earns 10 points.
    #[default]
    Easy,
    /// A win earns 30 points.
    Normal,
    /// A win earns 100 points.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    /// The name used in files and messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Expert => "expert",
        }
    }

    /// What a ranked win earns.
    pub const fn points(self) -> u64 {
        match self {
            Self::Easy => 10,
            Self::Normal => 30,
            Self::Expert => 100,
        }
    }

    /// The bot that plays amber.
    pub const fn bot(self) -> BotName {
        match self {
            Self::Easy => BotName::Easy,
            Self::Normal => BotName::Normal,
            Self::Expert => BotName::Expert,
        }
    }

    /// The level at which `bot` plays, if a win over it is ranked.
    pub fn of(bot: BotName) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.bot() == bot)
    }
}

/// Reads a name in either case.
impl TryFrom<String> for Level {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let level = Self::ALL.into_iter().find(|level| text.eq_ignore_ascii_case(level.name()));
        level.ok_or("expected one of: easy, normal, expert")
    }
}

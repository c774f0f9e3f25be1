//! What is settled before a round begins.

use serde::{Deserialize, Serialize};
use snake_ai::BotName;
use snake_core::{Date, Rules};

use crate::options::{Choices, Level, Listed, RoundKind, RoundOptions, SoloMode};
use crate::storage::Category;

/// Who steers a snake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Seat {
    Person,
    Bot(BotName),
}

impl TryFrom<String> for Seat {
    type Error = snake_ai::BotNameError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        if name == "human" { Ok(Self::Person) } else { name.parse().map(Self::Bot) }
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Person => "human".into(),
            Seat::Bot(name) => name.to_string(),
        }
    }
}

impl From<Level> for Seat {
    fn from(level: Level) -> Self {
        Self::Bot(level.bot())
    }
}

/// A round that can be started any number of times. With no person in it, it is watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    /// One for each snake, in the order of their colours.
    pub(crate) seats: Vec<Seat>,
    /// Ignored with several snakes.
    pub(crate) mode: SoloMode,
    pub(crate) options: RoundOptions,
    /// A seed that the player chose. It makes the round unranked and unrecorded.
    pub(crate) seed: Option<u64>,
}

impl Setup {
    pub(crate) fn solo(seat: Seat, mode: SoloMode, options: RoundOptions) -> Self {
        Self { seats: vec![seat], mode, options, seed: None }
    }

    pub(crate) fn versus(seats: Vec<Seat>, options: RoundOptions) -> Self {
        Self { seats, mode: SoloMode::default(), options, seed: None }
    }

    /// The round that a menu item starts.
    pub(crate) fn of(kind: RoundKind, choices: &Choices) -> Self {
        let solo = |mode, options| Self::solo(Seat::Person, mode, options);
        let daily = RoundOptions { speed: choices.solo.speed, ..RoundOptions::default() };
        match kind {
            RoundKind::Classic => {
                solo(SoloMode::Classic, RoundOptions { lawn: choices.solo.lawn, ..daily })
            }
            RoundKind::Custom => solo(SoloMode::Classic, choices.solo.clone()),
            RoundKind::Wrap => solo(SoloMode::Wrap, choices.solo.clone()),
            RoundKind::Calm => solo(SoloMode::Calm, choices.solo.clone()),
            RoundKind::Daily => solo(SoloMode::Daily, daily),
            RoundKind::Computer => Self::ranked(choices.level),
            RoundKind::Friend | RoundKind::Melee => {
                Self::versus(vec![Seat::Person; 2], choices.duel.clone())
            }
        }
    }

    fn ranked(level: Level) -> Self {
        Self::versus(vec![Seat::Person, level.into()], RoundOptions::versus())
    }

    /// The computer's level, if a win earns points.
    pub(crate) fn ranked_level(&self) -> Option<Level> {
        Level::ALL.iter().copied().find(|&level| *self == Self::ranked(level))
    }

    pub(crate) fn is_solo(&self) -> bool {
        self.seats.len() == 1
    }

    /// The indices of the snakes that people steer.
    pub(crate) fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&index| self.seats[index] == Seat::Person)
    }

    pub(crate) fn rules(&self) -> Rules {
        if self.is_solo() {
            self.mode.rules().into()
        } else {
            Rules::Duel { target: self.options.target.score() }
        }
    }

    /// `None` unless the round can set a best.
    pub(crate) fn category(&self, today: Date) -> Option<Category> {
        (self.seats == [Seat::Person] && self.seed.is_none())
            .then(|| Category::new(self.mode, self.options.lawn, self.options.speed, today))
    }

    /// The name of each snake's bot, and nothing for a person's.
    pub(crate) fn bot_names(&self) -> Vec<String> {
        let name = |seat: &Seat| match seat {
            Seat::Person => String::new(),
            Seat::Bot(name) => name.to_string(),
        };
        self.seats.iter().map(name).collect()
    }

    pub(crate) fn title(&self) -> Vec<String> {
        let name = if self.is_solo() { self.mode.label() } else { "Duel" };
        let mut title = vec![
            name.into(),
            format!("{} lawn", self.options.lawn.label()),
            format!("{} speed", self.options.speed.label()),
        ];
        title.extend(self.seed.map(|_| "Unranked".into()));
        title
    }
}

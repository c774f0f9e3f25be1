//! What is settled before a round begins.

use serde::{Deserialize, Serialize};
use snake_ai::{BotName, BotNameError};
use snake_core::{AnyPosition, Date, Rules};

use super::own_bot::OwnBot;
use crate::options::{Choices, Lawn, Level, Listed, MazeChoice, RoundKind, RoundOptions, SoloMode};
use crate::storage::Category;
use crate::view::text;

pub(crate) const HUMAN: &str = "human";

/// Who steers a snake. What is stored can name only a person or a built-in bot, and so never runs a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Seat {
    Person,
    Bot(BotName),
    Own(OwnBot),
}

impl Seat {
    pub(crate) fn named(name: &str, own_bots: &[OwnBot]) -> Result<Self, BotNameError> {
        match own_bots.iter().find(|bot| bot.name == name) {
            _ if name.eq_ignore_ascii_case(HUMAN) => Ok(Self::Person),
            Some(bot) => Ok(Self::Own(bot.clone())),
            None => name.parse().map(Self::Bot),
        }
    }

    /// Its bot's name, and nothing for a person.
    pub(crate) fn bot_name(&self) -> String {
        match self {
            Self::Person => String::new(),
            Self::Bot(name) => name.to_string(),
            Self::Own(bot) => bot.label(),
        }
    }

    /// The same, as a rival is called in a round with people.
    pub(crate) fn rival_name(&self) -> String {
        if let Self::Bot(_) = self { text::capitalised(&self.bot_name()) } else { self.bot_name() }
    }
}

impl TryFrom<String> for Seat {
    type Error = BotNameError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name, &[])
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Person => HUMAN.into(),
            Seat::Bot(name) => name.to_string(),
            Seat::Own(bot) => bot.name,
        }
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
    /// A seed that the player chose.
    pub(crate) seed: Option<u64>,
}

/// The seats that a menu has remembered. The first two are always taken, and a later one with no known name is not.
pub(crate) fn remembered_seats(names: &[String], own_bots: &[OwnBot]) -> [Option<Seat>; 4] {
    std::array::from_fn(|index| {
        let seat = names.get(index).and_then(|name| Seat::named(name, own_bots).ok());
        let can_duel =
            |seat: &Seat| !matches!(seat, Seat::Bot(bot) if !BotName::DUEL.contains(bot));
        seat.filter(can_duel).or((index < 2).then_some(Seat::Bot(BotName::Expert)))
    })
}

impl Setup {
    pub(crate) fn solo(seat: Seat, mode: SoloMode, options: RoundOptions) -> Self {
        Self { seats: vec![seat], mode, options, seed: None }
    }

    pub(crate) fn versus(seats: impl IntoIterator<Item = Seat>, options: RoundOptions) -> Self {
        Self { seats: seats.into_iter().collect(), mode: SoloMode::default(), options, seed: None }
    }

    /// The round that a menu item starts.
    pub(crate) fn of(kind: RoundKind, choices: &Choices, own_bots: &[OwnBot]) -> Self {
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
            RoundKind::Friend => Self::versus([Seat::Person, Seat::Person], choices.duel.clone()),
            RoundKind::Melee => {
                let seats = remembered_seats(&choices.melee_seats, own_bots);
                Self::versus(seats.into_iter().flatten(), choices.melee.clone())
            }
        }
    }

    fn ranked(level: Level) -> Self {
        Self::versus([Seat::Person, Seat::Bot(level.bot())], RoundOptions::versus())
    }

    /// The computer's level, if a win earns points.
    pub(crate) fn ranked_level(&self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| *self == Self::ranked(level))
    }

    /// Whether anything of it goes in the save.
    pub(crate) fn is_recorded(&self) -> bool {
        self.seed.is_none() && !self.seats.iter().any(|seat| matches!(seat, Seat::Own(_)))
    }

    pub(crate) fn is_solo(&self) -> bool {
        self.seats.len() == 1
    }

    /// The indices of the snakes that people steer.
    pub(crate) fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&index| self.seats[index] == Seat::Person)
    }

    pub(crate) fn start(&self) -> Result<Box<AnyPosition>, String> {
        let RoundOptions { lawn, maze, fruit, target, wrap, .. } = &self.options;
        let rules = if self.is_solo() {
            self.mode.rules().into()
        } else {
            Rules::versus(target.score()).with_wrap(*wrap)
        };
        let walls = maze.as_ref().map_or_else(|| Ok(lawn.board().into()), MazeChoice::maze)?;
        AnyPosition::start(rules.with_fruit_count(fruit.get()), self.seats.len(), &walls)
            .map_err(|error| error.to_string())
    }

    /// What a player is told when a round cannot start.
    pub(crate) fn refusal(cause: String) -> String {
        format!("This round cannot be played. Choose another maze or bot. ({cause})")
    }

    /// `None` unless the round can set a best.
    pub(crate) fn category(&self, today: Date) -> Option<Category> {
        let RoundOptions { lawn, maze, fruit, speed, .. } = &self.options;
        let lawn = if maze.is_some() { Lawn::default() } else { *lawn };
        (self.seats == [Seat::Person] && self.is_recorded()).then(|| Category {
            maze: maze.as_ref().map(|maze| maze.id.clone()),
            fruit: fruit.get(),
            ..Category::new(self.mode, lawn, *speed, today)
        })
    }

    pub(crate) fn bot_names(&self) -> Vec<String> {
        self.seats.iter().map(Seat::bot_name).collect()
    }

    pub(crate) fn title(&self) -> Vec<String> {
        let name = match self.seats.len() {
            1 => self.mode.label(),
            2 => "Duel",
            _ => "Melee",
        };
        let mut title = vec![name.into()];
        title.extend(self.options.garden_words());
        title.push(format!("{} speed", self.options.speed.label()));
        let is_against_computer = self.seats.len() == 2 && self.people().count() == 1;
        if !self.is_recorded() || (is_against_computer && self.ranked_level().is_none()) {
            title.push("Unranked".into());
        }
        title
    }
}

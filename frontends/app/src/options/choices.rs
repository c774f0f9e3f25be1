//! What the menus were last set to, as the save holds it.

use serde::{Deserialize, Serialize};
use snake_core::{Mode, Speed};

use super::{FruitCount, Lawn, Level, Listed, MazeChoice, RoundKind, Target};

/// Each page that starts a round has options of its own, so that changing one page changes no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Choices {
    pub(crate) played: RoundKind,
    pub(crate) level: Level,
    pub(crate) solo: RoundOptions,
    pub(crate) duel: RoundOptions,
    pub(crate) melee: RoundOptions,
    pub(crate) watch_solo: RoundOptions,
    pub(crate) watch_duel: RoundOptions,
    pub(crate) watch_mode: Mode,
    /// Bots go by name. One that this version lacks stands for the default.
    pub(crate) watch_bot: String,
    pub(crate) watch_bots: Vec<String>,
    /// `human`, or a bot's name.
    pub(crate) melee_seats: Vec<String>,
}

/// Where and how a round is played. A solo round ignores the target and `wrap`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RoundOptions {
    /// Ignored in a maze, which has its own size.
    pub(crate) lawn: Lawn,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) maze: Option<MazeChoice>,
    pub(crate) fruit: FruitCount,
    pub(crate) speed: Speed,
    pub(crate) target: Target,
    pub(crate) wrap: bool,
}

impl RoundOptions {
    /// The defaults for several snakes, on which the computer is duelled for points.
    pub(crate) fn versus() -> Self {
        Self { lawn: Lawn::Large, ..Self::default() }
    }

    /// The maze or the lawn, and then whatever is unusual about it.
    pub(crate) fn garden_words(&self) -> Vec<String> {
        let place = self
            .maze
            .as_ref()
            .map_or_else(|| format!("{} lawn", self.lawn.label()), MazeChoice::label);
        let fruit = (self.fruit != FruitCount::ONE).then(|| format!("{} fruit", self.fruit.get()));
        [place].into_iter().chain(fruit).chain(self.wrap.then(|| "Wrap".into())).collect()
    }
}

impl Default for RoundOptions {
    fn default() -> Self {
        Self {
            lawn: Lawn::default(),
            maze: None,
            fruit: FruitCount::ONE,
            speed: Speed::default(),
            target: Target::default(),
            wrap: false,
        }
    }
}

impl Default for Choices {
    fn default() -> Self {
        ChoicesV1::default().into()
    }
}

/// The choices of a version 1 save.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ChoicesV1 {
    played: RoundKind,
    lawn: Lawn,
    speed: Speed,
    level: Level,
    duel_lawn: Option<Lawn>,
    duel_target: Target,
    duel_speed: Speed,
    watch_mode: Mode,
    watch_lawn: Lawn,
    watch_bot: Option<String>,
    watch_green: Option<String>,
    watch_amber: Option<String>,
}

impl From<ChoicesV1> for Choices {
    fn from(old: ChoicesV1) -> Self {
        let on = |lawn| RoundOptions { lawn, ..RoundOptions::default() };
        let duel = on(old.duel_lawn.unwrap_or(Lawn::Large));
        let bot = |name: Option<String>, default: &str| name.unwrap_or_else(|| default.into());
        Self {
            played: old.played,
            level: old.level,
            solo: RoundOptions { speed: old.speed, ..on(old.lawn) },
            duel: RoundOptions { speed: old.duel_speed, target: old.duel_target, ..duel.clone() },
            melee: RoundOptions::versus(),
            watch_solo: on(old.watch_lawn),
            watch_duel: duel,
            watch_mode: old.watch_mode,
            watch_bot: bot(old.watch_bot, "champion"),
            watch_bots: vec![bot(old.watch_green, "expert"), bot(old.watch_amber, "normal")],
            melee_seats: ["human", "easy", "normal", "normal"].map(String::from).into(),
        }
    }
}

//! The save file's contents. `docs/save-file.md` describes them.

use serde::{Deserialize, Serialize};
use snake_core::{AnyReplay, Date, Speed};

use super::Name;
use crate::PadSetting;
use crate::options::{Choices, ChoicesV1, Lawn, Level, Listed, SoloMode};

const VERSION: u64 = 1;

/// Unknown keys are refused, because writing the save back would silently drop them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a save")]
pub(crate) struct Save {
    version: u64,
    #[serde(default)]
    pub(crate) settings: Settings,
    #[serde(default, rename = "menus")]
    pub(crate) choices: Choices,
    #[serde(default, rename = "choices", skip_serializing)]
    old_choices: Option<ChoicesV1>,
    pub(crate) signed_in: Option<Name>,
    #[serde(default)]
    pub(crate) players: Vec<Player>,
    #[serde(default)]
    pub(crate) guest: Wins,
    #[serde(default)]
    pub(crate) bests: Vec<Best>,
    pub(crate) last_round: Option<LastRound>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) interrupted: Vec<Interrupted>,
}

/// Why a text is not a save that this version can use.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save is from a newer version of the game (format {0}), so it is left as it is")]
    Newer(u64),
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: VERSION,
            settings: Settings::default(),
            choices: Choices::default(),
            old_choices: None,
            signed_in: None,
            players: Vec::new(),
            guest: Wins::default(),
            bests: Vec::new(),
            last_round: None,
            interrupted: Vec::new(),
        }
    }
}

impl Save {
    pub(crate) fn read(text: &str) -> Result<Self, Unreadable> {
        /// All that a later format is sure to have.
        #[derive(Deserialize)]
        #[serde(expecting = "a save")]
        struct Versioned {
            version: u64,
        }

        let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
        match serde_json::from_str::<Versioned>(text).map_err(damaged)?.version {
            VERSION => {
                let mut save: Self = serde_json::from_str(text).map_err(damaged)?;
                if let Some(old) = save.old_choices.take() {
                    save.choices = old.into();
                }
                Ok(save)
            }
            0 => Err(Unreadable::Damaged("there is no version 0".into())),
            newer => Err(Unreadable::Newer(newer)),
        }
    }

    pub(crate) fn best(&self, category: Category) -> Option<&Best> {
        self.bests.iter().find(|best| best.category() == category)
    }

    pub(crate) fn best_score(&self, category: Category) -> u32 {
        self.best(category).map_or(0, |best| best.score)
    }

    /// The highest of one day's Daily bests, at whatever speed.
    pub(crate) fn daily_best(&self, date: Date) -> Option<&Best> {
        self.bests
            .iter()
            .filter(|best| best.date == Some(date.seed()))
            .max_by_key(|best| best.score)
    }

    pub(crate) fn player(&self, name: &Name) -> Option<&Player> {
        self.players.iter().find(|player| player.name.is_same(name))
    }

    /// Most points first. Of equals, the one who joined first.
    pub(crate) fn leaderboard(&self) -> Vec<&Player> {
        // An insertion sort, since the library's would add kilobytes to the web page for this one short list.
        let mut ranked: Vec<&Player> = Vec::new();
        for player in &self.players {
            let place = ranked.partition_point(|other| other.wins.points() >= player.wins.points());
            ranked.insert(place, player);
        }
        ranked
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub(crate) sound: bool,
    pub(crate) pad: PadSetting,
    pub(crate) reduced_motion: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { sound: true, pad: PadSetting::default(), reduced_motion: false }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Player {
    pub(crate) name: Name,
    #[serde(default)]
    pub(crate) wins: Wins,
}

/// Wins against the computer. Points are worked out from them, so the two cannot disagree.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Wins {
    easy: u32,
    normal: u32,
    expert: u32,
}

impl Wins {
    pub(crate) fn against(mut self, level: Level) -> u32 {
        *self.count(level)
    }

    pub(crate) fn add(&mut self, level: Level, wins: u32) {
        *self.count(level) = self.against(level).saturating_add(wins);
    }

    pub(crate) fn points(self) -> u64 {
        Level::ALL.iter().map(|&level| level.points() * u64::from(self.against(level))).sum()
    }

    fn count(&mut self, level: Level) -> &mut u32 {
        match level {
            Level::Easy => &mut self.easy,
            Level::Normal => &mut self.normal,
            Level::Expert => &mut self.expert,
        }
    }
}

/// The rounds among which one is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Category {
    pub(crate) mode: SoloMode,
    pub(crate) lawn: Lawn,
    pub(crate) speed: Speed,
    /// `YYYYMMDD` for one day's Daily. Without it, the Daily's category spans all days.
    pub(crate) date: Option<u64>,
}

impl Category {
    /// The category of a round played on `today`. The Daily's lawn cannot be chosen.
    pub(crate) fn new(mode: SoloMode, lawn: Lawn, speed: Speed, today: Date) -> Self {
        match mode {
            SoloMode::Daily => Self { mode, lawn: Lawn::Medium, speed, date: Some(today.seed()) },
            _ => Self { mode, lawn, speed, date: None },
        }
    }

    pub(crate) fn on_any_day(self) -> Self {
        Self { date: None, ..self }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Best {
    pub(crate) mode: SoloMode,
    pub(crate) lawn: Lawn,
    pub(crate) speed: Speed,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) date: Option<u64>,
    pub(crate) score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) replay: Option<AnyReplay>,
}

impl Best {
    pub(crate) fn new(category: Category, score: u32, replay: Option<AnyReplay>) -> Self {
        let Category { mode, lawn, speed, date } = category;
        Self { mode, lawn, speed, date, score, replay }
    }

    /// For one day's Daily, a line such as `Snake Daily 2027-01-02: 23 fruit, Brisk speed`.
    pub(crate) fn line_to_share(&self) -> Option<String> {
        let (date, score, speed) = (self.date?, self.score, self.speed.label());
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        Some(format!("Snake Daily {year:04}-{month:02}-{day:02}: {score} fruit, {speed} speed"))
    }

    pub(crate) fn category(&self) -> Category {
        Category { mode: self.mode, lawn: self.lawn, speed: self.speed, date: self.date }
    }
}

/// A round that lost the focus while it was ahead of the best. A phone may end a hidden game without warning, and
/// then the next game to open counts this score. Until then the player can still throw it away.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Interrupted {
    pub(crate) id: u64,
    pub(crate) round: Best,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastRound {
    pub(crate) speed: Speed,
    pub(crate) replay: AnyReplay,
}

//! A replay with what the game knows beside it, and its file.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};
use snake_core::{AnyGame, AnyReplay, Date, Game, Speed};

use crate::view::text;

#[derive(Clone)]
pub(crate) struct Recording {
    pub(crate) replay: AnyReplay,
    pub(crate) speed: Speed,
    /// The name of each snake's bot, and nothing for a person's. They are only ever shown. The list may be short.
    pub(crate) bots: Vec<String>,
}

/// The keys of a replay file that the engine ignores.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Notes {
    speed: Speed,
    bots: Vec<String>,
}

#[derive(Serialize)]
struct File<'a> {
    #[serde(flatten)]
    replay: &'a AnyReplay,
    speed: Speed,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bots: Option<&'a [String]>,
}

/// The day whose Daily this is, if it is any day's. The game's own seeds are never so small by chance.
pub(crate) fn daily_date(replay: &AnyReplay) -> Option<Date> {
    let date = Date::from_seed(replay.seed()).filter(|date| date.year() >= 2000)?;
    (replay.game() == AnyGame::from(Game::daily(date))).then_some(date)
}

impl Recording {
    pub(crate) fn new(replay: AnyReplay, speed: Speed) -> Self {
        Self { replay, speed, bots: Vec::new() }
    }

    /// Reads a replay file, and checks that it plays out as it says.
    pub(crate) fn open(name: &str, text: &str) -> Result<Self, String> {
        let replay = AnyReplay::from_json(text).map_err(|cause| {
            format!("{name} is not a replay that the game can read. Open one that it or the arena wrote. ({cause})")
        })?;
        replay.verify().map_err(|cause| {
            format!("{name} does not play out as it says. Export it again. ({cause})")
        })?;
        // Other programs may use these keys in their own way.
        let Notes { speed, bots } = serde_json::from_str(text).unwrap_or_default();
        let bots =
            bots.iter().take(replay.start().snake_count()).map(|bot| short_name(bot)).collect();
        Ok(Self { replay, speed, bots })
    }

    /// A replay file's name and text.
    pub(crate) fn to_file(&self, today: Date) -> serde_json::Result<(String, String)> {
        let daily = daily_date(&self.replay);
        let file = File {
            replay: &self.replay,
            speed: self.speed,
            daily: daily.map(|date| date.to_string()),
            bots: self.bots.iter().any(|bot| !bot.is_empty()).then_some(&self.bots),
        };
        let json = serde_json::to_string(&file)? + "\n";
        let kind = daily.map_or(self.replay.start().mode_name(), |_| "daily");
        let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(&json) as u32;
        Ok((format!("snake-{kind}-{}-{digest:08x}.json", daily.unwrap_or(today)), json))
    }
}

/// The arena names a program by its whole command, of which the end tells most.
fn short_name(bot: &str) -> String {
    let is_command = bot.starts_with("exec:");
    text::label(bot.rsplit([' ', '/', '\\']).next().filter(|_| is_command).unwrap_or(bot))
}

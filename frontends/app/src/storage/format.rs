//! The save file's contents. `docs/save-file.md` describes them.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use snake_leaderboard::Name;

use super::v1::SaveV1;
use super::{Best, LastRound, Player, Record, ServerUrl};
use crate::PadSetting;
use crate::options::Choices;

const VERSION: u64 = 2;

/// Unknown keys are refused, because writing the save back would silently drop them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a save")]
pub(crate) struct Save {
    pub(super) version: u64,
    pub(crate) settings: Settings,
    pub(crate) choices: Choices,
    pub(crate) signed_in: Option<Name>,
    pub(crate) players: Vec<Player>,
    pub(crate) guest: Record,
    pub(crate) bests: Vec<Best>,
    pub(crate) last_round: Option<LastRound>,
    /// The ids of the last few kept rounds that ended, in case a game died before it could remove one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) ended: Vec<u64>,
}

/// The version, which is all that a later format is sure to have, and the keys that tell a save from a replay.
#[derive(Deserialize)]
#[serde(expecting = "a save")]
struct Header {
    version: u64,
    moves: Option<IgnoredAny>,
    settings: Option<IgnoredAny>,
    players: Option<IgnoredAny>,
    bests: Option<IgnoredAny>,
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
            signed_in: None,
            players: Vec::new(),
            guest: Record::default(),
            bests: Vec::new(),
            last_round: None,
            ended: Vec::new(),
        }
    }
}

impl Save {
    /// The limits on the replays in a save keep it well under this.
    pub(crate) const MAX_BYTES: usize = 16 << 20;

    /// Reads any version up to this one.
    pub(crate) fn read(text: &str) -> Result<Self, Unreadable> {
        let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
        let mut save: Self = match serde_json::from_str::<Header>(text).map_err(damaged)?.version {
            0 => return Err(Unreadable::Damaged("there is no version 0".into())),
            1 => serde_json::from_str::<SaveV1>(text).map_err(damaged)?.into(),
            VERSION => serde_json::from_str(text).map_err(damaged)?,
            newer => return Err(Unreadable::Newer(newer)),
        };
        save.join_duplicate_bests();
        save.join_duplicate_players();
        Ok(save)
    }
}

/// Whether an opened file is meant as a save, sound or not, rather than as a replay.
pub(crate) fn is_save(text: &str) -> bool {
    match serde_json::from_str::<Header>(text) {
        Ok(keys) => keys.moves.is_none() && keys.settings.or(keys.players).or(keys.bests).is_some(),
        Err(_) => text.starts_with('{') && text.contains("\"signed_in\""),
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub(crate) sound: bool,
    pub(crate) pad: PadSetting,
    /// `None` follows the system.
    pub(crate) reduced_motion: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) server: Option<ServerUrl>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { sound: true, pad: PadSetting::default(), reduced_motion: None, server: None }
    }
}

//! The replay file format.

use alloc::{boxed::Box, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{AnyReplay, Outcome, Replay, moves::Letters};
use crate::{
    AnyPosition, MAX_SNAKES,
    rules::ModeName,
    stored::{AtMost, Contents, Key, Settings, StoredError, Version, WallRows},
};

/// Unless `V2`, the keys that version 2 added may hold anything, as any unknown key may.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Replay", expecting = "a replay")]
pub(super) struct File<const V2: bool = true> {
    pub(super) version: Version,
    mode: ModeName,
    width: u32,
    height: u32,
    seed: u64,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    target: Key<u32>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    fruit_count: Key<u32, V2>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    wrap: Key<bool, V2>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    walls: Key<WallRows, V2>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    start: Key<Contents<V2>>,
    moves: AtMost<Letters, MAX_SNAKES>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    result: Key<Outcome>,
}

impl<const V2: bool> File<V2> {
    pub(super) fn check(self) -> Result<AnyReplay, StoredError> {
        let Self {
            version,
            mode,
            width,
            height,
            seed,
            target,
            fruit_count,
            wrap,
            walls,
            start,
            moves,
            result,
        } = self;
        let (target, mut start, result) = (target.value, start.value, result.value);
        let mut settings =
            Settings { mode, width, height, target, fruit_count: None, wrap: None, walls: None };
        match (version, &mut start) {
            (Version::One, _) if mode == ModeName::Melee => {
                return Err(StoredError::MeleeInVersion1);
            }
            (Version::One, start) => {
                start.iter_mut().for_each(|start| start.fruits = Key::default());
            }
            (Version::Two, Some(start)) if start.fruit.value.is_some() => {
                return Err(StoredError::FruitInVersion2);
            }
            (Version::Two, _) => {
                (settings.fruit_count, settings.wrap, settings.walls) =
                    (fruit_count.value, wrap.value, walls.value);
            }
        }
        let start = settings.check(start.as_ref(), moves.0.len())?;
        let mut replay = AnyReplay { start, seed, moves: Vec::new(), result };
        replay.read_letters(&moves.0)?;
        match (&replay.result, replay.start.snake_count()) {
            (Some(Outcome { scores, .. }), expected) if scores.len() != expected => {
                Err(StoredError::Count { field: "scores", expected, found: scores.len() })
            }
            _ => Ok(replay),
        }
    }
}

impl Serialize for AnyReplay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let write_none = !serializer.is_human_readable();
        let settings = Settings::of(&self.start);
        let usual: Option<Box<AnyPosition>> =
            settings.check::<_, true>(None, self.start.snake_count()).ok();
        let start =
            (usual.as_ref() != Some(&self.start)).then(|| Contents::of(&self.start, write_none));
        File {
            version: Version::of(&self.start),
            mode: settings.mode,
            width: settings.width,
            height: settings.height,
            seed: self.seed,
            target: Key::new(settings.target, write_none),
            fruit_count: Key::new(settings.fruit_count, write_none),
            wrap: Key::new(settings.wrap, write_none),
            walls: Key::new(settings.walls, write_none),
            start: Key::new(start, write_none),
            moves: AtMost(self.letters()),
            result: Key::new(self.result.clone(), write_none),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyReplay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        File::<true>::deserialize(deserializer)?.check().map_err(Error::custom)
    }
}

impl<const N: usize> Serialize for Replay<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AnyReplay::from(self.clone()).serialize(serializer)
    }
}

impl<'de, const N: usize> Deserialize<'de> for Replay<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AnyReplay::deserialize(deserializer)?.try_into().map_err(Error::custom)
    }
}

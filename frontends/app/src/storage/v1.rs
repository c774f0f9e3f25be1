//! Reads a save of version 1.

use serde::Deserialize;
use snake_leaderboard::{Level, Name};

use super::format::Settings;
use super::{Best, LastRound, Player, Record, Save, Upload, Win};
use crate::options::ChoicesV1;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a save")]
pub(super) struct SaveV1 {
    #[serde(rename = "version")]
    _version: u64,
    settings: Settings,
    choices: Option<ChoicesV1>,
    signed_in: Option<Name>,
    players: Vec<PlayerV1>,
    guest: Totals,
    bests: Vec<Best>,
    last_round: Option<LastRound>,
    interrupted: Vec<Interrupted>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerV1 {
    name: Name,
    #[serde(default)]
    wins: Totals,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Totals {
    easy: u32,
    normal: u32,
    expert: u32,
}

/// A round that lost the focus while it was ahead of the best, and so counted as one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Interrupted {
    #[serde(rename = "id")]
    _id: u64,
    round: Best,
}

impl From<SaveV1> for Save {
    fn from(old: SaveV1) -> Self {
        let players = old.players.into_iter();
        let mut save = Self {
            // Off was the default, and was written whether or not the player had chosen it.
            settings: Settings {
                reduced_motion: old.settings.reduced_motion.filter(|&on| on),
                ..old.settings
            },
            choices: old.choices.map(Into::into).unwrap_or_default(),
            signed_in: old.signed_in.map(visible),
            players: players
                .map(|player| Player { name: visible(player.name), record: player.wins.into() })
                .collect(),
            guest: old.guest.into(),
            bests: old.bests,
            last_round: old.last_round,
            ..Self::default()
        };
        save.join_duplicate_bests();
        for interrupted in old.interrupted {
            save.offer(&interrupted.round);
        }
        // Two copies of one save must give their wins the same ids, and the saves of two devices other ids.
        let played = (&save.players, &save.guest, &save.bests, &save.last_round);
        let contents = serde_json::to_string(&played).unwrap_or_default();
        let first_id = fnv_1a(contents.as_bytes()) >> 12;
        for (win, id) in save.records_mut().flat_map(|record| &mut record.wins).zip(first_id..) {
            win.id = id;
        }
        save
    }
}

impl From<Totals> for Record {
    fn from(Totals { easy, normal, expert }: Totals) -> Self {
        let totals = Level::ALL.into_iter().zip([easy, normal, expert]);
        let wins = totals.filter(|&(_, count)| count > 0).map(|(level, count)| Win {
            id: 0,
            level,
            count,
            rivals: None,
            upload: Upload::default(),
        });
        Self { wins: wins.collect(), dailies: Vec::new() }
    }
}

/// Version 1 let through some names that show nothing.
fn visible(name: Name) -> Name {
    if name.key().is_empty() { Name::new("Unnamed").unwrap_or(name) } else { name }
}

/// Unlike the standard library's hash, it is the same on every platform and in every release.
fn fnv_1a(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

use std::{fs, io, path::Path};

use serde::Serialize;
use snake_core::Replay;

use crate::{Ending, Error, Round};

/// A replay, and what only the arena knows of its round.
#[derive(Serialize)]
struct Annotated<'a, const N: usize> {
    #[serde(flatten)]
    replay: &'a Replay<N>,
    bots: Vec<&'a str>,
    arena_end: Ending,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forfeited: Vec<&'static str>,
}

/// The file's name says what was played, so that runs can share a folder.
pub(crate) fn write_replay<const N: usize>(
    folder: &Path,
    replay: &Replay<N>,
    round: &Round,
    names: &[String],
) -> Result<(), Error> {
    let bots: Vec<_> = round.seats().iter().map(|&seat| &*names[seat]).collect();
    let (rules, board) = (replay.start.rules(), replay.start.board());
    let target = rules.target().map(|target| format!("-to{target}")).unwrap_or_default();
    let who = bots.iter().map(|name| file_word(name)).collect::<Vec<_>>().join("-vs-");
    let path = folder.join(format!("{}-{board}{target}-{who}-{}.json", rules.name(), round.seed));

    let file = Annotated { replay, bots, arena_end: round.end, forfeited: round.forfeited() };
    let written = serde_json::to_string(&file).map_err(io::Error::from);
    let written = written.and_then(|text| fs::write(&path, text + "\n"));
    written.map_err(|source| Error::CannotWrite { path, source })
}

/// A name that is safe on any file system. Where that loses part of it, a checksum keeps it apart.
fn file_word(name: &str) -> String {
    const LONGEST: usize = 40;
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let word: String = name.chars().take(LONGEST).map(|c| if plain(c) { c } else { '_' }).collect();
    if word.replace('_', ":") == name {
        return word;
    }
    // FNV-1a, since std's hashers may change between releases.
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{word}.{:08x}", name.bytes().fold(0x811c_9dc5, mix))
}

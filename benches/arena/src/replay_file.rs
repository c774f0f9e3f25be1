//! Replays on disk.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use serde::Serialize;
use snake_core::{AnyReplay, Replay};

use crate::{Ending, Error, Round};

/// Why some input is not a replay.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It goes on past [`AnyReplay::MAX_FILE_BYTES`].
    #[error("a replay may be at most {} MiB, and this is more", AnyReplay::MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// It is not JSON, or not a valid replay. The text gives the cause and the place.
    #[error("{0}")]
    Invalid(String),
}

/// Reads a replay file: JSON in UTF-8 or, with a byte-order mark, UTF-16.
///
/// ```
/// let file = r#"{"version":1,"mode":"wrap","width":8,"height":8,"seed":7,"moves":["RRUU"]}"#;
/// let snake_core::AnyReplay::Solo(replay) = snake_arena::read_replay(file.as_bytes())? else {
///     panic!("it has one snake");
/// };
/// assert_eq!(replay.verify()?.ticks(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input cannot be read, is too large, or is not a replay.
pub fn read_replay(input: impl Read) -> Result<AnyReplay, ReadError> {
    let mut bytes = Vec::new();
    input.take(AnyReplay::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > AnyReplay::MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    bytes.shrink_to_fit();
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    serde_json::from_str(&text).map_err(|error| ReadError::Invalid(abridge(error.to_string())))
}

/// serde quotes a misplaced string in full. The cause is at the start and the place at the end.
fn abridge(message: String) -> String {
    const KEPT: usize = 120;
    if message.len() <= 2 * KEPT {
        return message;
    }
    let head = &message[..message.floor_char_boundary(KEPT)];
    let tail = &message[message.ceil_char_boundary(message.len() - KEPT)..];
    format!("{head} ... {tail}")
}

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

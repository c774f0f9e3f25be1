//! Reads a replay from JSON that cannot be trusted, within limits that serde_json does not keep.
//!
//! It lets the value of an ignored key nest to any depth. And it quotes a misplaced string whole and
//! escaped, so that one error could take many times the memory of the file.

use alloc::{
    format,
    string::{String, ToString},
};

use serde::Deserialize;

use super::{AnyReplay, file::File};
use crate::stored::Version;

const DEEPEST: usize = 128;
const LONGEST_STRING: usize = 1 << 16;
/// No long string belongs anywhere under these keys.
const SMALL_KEYS: [&str; 11] = [
    "version",
    "mode",
    "width",
    "height",
    "seed",
    "target",
    "fruit_count",
    "wrap",
    "walls",
    "start",
    "result",
];

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// Why some text is not a replay file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JsonError {
    /// It is longer than [`AnyReplay::MAX_FILE_BYTES`].
    #[error("a replay may be at most {} MiB, and this is more", AnyReplay::MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// It is not JSON, or not a valid replay. The text gives the cause and the place.
    #[error("{0}")]
    Invalid(String),
}

impl AnyReplay {
    /// Reads the text of a replay file. However bad the text, this is quick, takes memory in
    /// proportion to it, and gives a short error. To write a replay, use `serde_json`.
    ///
    /// ```
    /// use snake_core::AnyReplay;
    ///
    /// let file = r#"{"version":1,"mode":"wrap","width":8,"height":8,"seed":7,"moves":["RRUU"]}"#;
    /// assert_eq!(AnyReplay::from_json(file)?.verify()?.ticks(), 4);
    ///
    /// let error = AnyReplay::from_json(&file.replace("RRUU", "RX")).unwrap_err();
    /// assert_eq!(error.to_string(), "moves[0]: move 2 is 'X', not U, D, L or R at line 1 column 70");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is too large, is nested over 128 deep, or is not a replay.
    pub fn from_json(text: &str) -> Result<Self, JsonError> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(JsonError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        check_limits(text)?;
        let replay = match serde_json::from_str::<File>(text) {
            Ok(file) => file.check(),
            Err(error) => match serde_json::from_str::<File<false>>(text) {
                Ok(file) if file.version == Version::One => file.check(),
                // A later version may hold anything, so its number is the cause wherever that key comes.
                _ => match serde_json::from_str(text) {
                    Ok(Versioned { version }) if let Err(unknown) = Version::try_from(version) => {
                        return Err(JsonError::Invalid(unknown.to_string()));
                    }
                    _ => return Err(JsonError::Invalid(explain(text, &error))),
                },
            },
        };
        replay.map_err(|error| JsonError::Invalid(error.to_string()))
    }
}

/// A file is usually one long line, so an error gives the key as well as the column.
fn explain(text: &str, error: &serde_json::Error) -> String {
    if !error.is_data() {
        return format!("not valid JSON: {error}");
    }
    // The key would add 10 KB to a web page.
    if cfg!(target_family = "wasm") {
        return abridge(error.to_string());
    }
    let traced =
        serde_path_to_error::deserialize::<_, File>(&mut serde_json::Deserializer::from_str(text));
    abridge(traced.err().map_or_else(|| error.to_string(), |traced| traced.to_string()))
}

/// The cause is at the start of a message and the place at its end.
fn abridge(message: String) -> String {
    const KEPT: usize = 120;
    if message.len() <= 2 * KEPT {
        return message;
    }
    let head = &message[..message.floor_char_boundary(KEPT)];
    let tail = &message[message.ceil_char_boundary(message.len() - KEPT)..];
    format!("{head} ... {tail}")
}

/// Whether `text` is valid JSON is left to the parser.
fn check_limits(text: &str) -> Result<(), JsonError> {
    let (mut at, mut depth) = (0, 0_usize);
    let (mut last_string, mut top_key) = ("", None);
    while let Some(&byte) = text.as_bytes().get(at) {
        match byte {
            b'[' | b'{' if depth == DEEPEST => {
                return Err(refuse("this is nested over 128 deep", &text[..at]));
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b':' if depth == 1 => top_key = Some(last_string),
            b',' if depth == 1 => top_key = None,
            b'"' => {
                last_string = string_at_start(&text[at + 1..]);
                if last_string.len() > LONGEST_STRING && !may_be_long(top_key, depth) {
                    return Err(refuse("a string over 64 KiB does not belong", &text[..at]));
                }
                at += last_string.len() + 1;
            }
            _ => {}
        }
        at += 1;
    }
    Ok(())
}

fn may_be_long(top_key: Option<&str>, depth: usize) -> bool {
    match top_key {
        None => false,
        Some("moves") => depth == 2,
        // An escape could spell any of them.
        Some(key) => !SMALL_KEYS.contains(&key) && !key.contains('\\'),
    }
}

/// All up to the first quote that is not escaped.
fn string_at_start(text: &str) -> &str {
    let backslashes_before =
        |at: usize| text[..at].bytes().rev().take_while(|&b| b == b'\\').count();
    let mut quotes = text.match_indices('"').map(|(at, _)| at);
    &text[..quotes.find(|&at| backslashes_before(at) % 2 == 0).unwrap_or(text.len())]
}

fn refuse(cause: &str, before: &str) -> JsonError {
    let (line, start) = before.split('\n').enumerate().last().unwrap_or_default();
    JsonError::Invalid(format!("{cause} at line {} column {}", line + 1, start.len() + 1))
}

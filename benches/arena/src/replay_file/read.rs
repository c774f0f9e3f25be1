use std::io::{self, Read};

use snake_core::AnyReplay;

use super::limits;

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
    limits::check(&text).and_then(|()| parse(&text)).map_err(ReadError::Invalid)
}

/// A file is usually one long line, so an error gives the key as well as the column.
fn parse(text: &str) -> Result<AnyReplay, String> {
    let not_json = |error: &serde_json::Error| format!("not valid JSON: {error}");
    let mut json = serde_json::Deserializer::from_str(text);
    let replay = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        if error.inner().is_data() { abridge(error.to_string()) } else { not_json(error.inner()) }
    })?;
    json.end().map_err(|error| not_json(&error))?;
    Ok(replay)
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

use std::io::{self, Read};

use snake_core::{AnyReplay, JsonError, ReplayError};

/// Why some input is not a sound replay.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is too large, or is not a replay.
    #[error(transparent)]
    Json(#[from] JsonError),
    /// It does not play out as it says.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// The tick that was asked for is past its last.
    #[error("there is no tick {asked}: the replay ends at tick {last}")]
    NoSuchTick {
        /// The tick asked for.
        asked: u64,
        /// The number of ticks that it has.
        last: u64,
    },
}

/// Reads a replay file: JSON in UTF-8 or, with a byte-order mark, UTF-16.
///
/// ```
/// let file = r#"{"version":1,"mode":"wrap","width":8,"height":8,"seed":7,"moves":["RRUU"]}"#;
/// let replay = snake_arena::read_replay(file.as_bytes())?;
/// assert_eq!(replay.verify()?.ticks(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input cannot be read, is too large, or is not a replay.
pub fn read_replay(input: impl Read) -> Result<AnyReplay, ReadError> {
    with_text(input, |text| Ok(AnyReplay::from_json(text)?))
}

pub(super) fn with_text<T>(
    input: impl Read,
    parse: impl FnOnce(&str) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let mut bytes = Vec::new();
    input.take(AnyReplay::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > AnyReplay::MAX_FILE_BYTES {
        return Err(JsonError::TooLarge.into());
    }
    bytes.shrink_to_fit();
    parse(&encoding_rs::UTF_8.decode(&bytes).0)
}

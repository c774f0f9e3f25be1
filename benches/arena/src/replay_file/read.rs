use std::io::{self, Read};

use snake_core::{AnyReplay, JsonError};

/// Why some input is not a replay.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is too large, or is not a replay.
    #[error(transparent)]
    Json(#[from] JsonError),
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
        return Err(JsonError::TooLarge.into());
    }
    bytes.shrink_to_fit();
    Ok(AnyReplay::from_json(&encoding_rs::UTF_8.decode(&bytes).0)?)
}

//! Python's values as the engine's. Each error names the argument.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read},
    ops::RangeInclusive,
    path::PathBuf,
};

use pyo3::{
    exceptions::{PyOverflowError, PyTypeError, PyValueError},
    prelude::*,
};
use snake_core::{Board, Direction, Maze};

pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) fn named_error<E: Display>(name: impl Display) -> impl FnOnce(E) -> PyErr {
    move |error| value_error(format_args!("{name}: {error}"))
}

/// A whole number in `range`.
pub(crate) fn whole<T>(
    name: &str,
    value: &Bound<'_, PyAny>,
    range: RangeInclusive<T>,
) -> PyResult<T>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let (least, most) = (range.start(), range.end());
    let message = || format!("{name} must be a whole number from {least} to {most}, not {value:?}");
    match value.extract::<u64>().map(T::try_from) {
        Ok(Ok(number)) if range.contains(&number) => Ok(number),
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(PyTypeError::new_err(message()))
        }
        _ => Err(value_error(message())),
    }
}

/// The same for an argument that may be left out.
pub(crate) fn optional<T>(
    name: &str,
    value: Option<&Bound<'_, PyAny>>,
    range: RangeInclusive<T>,
) -> PyResult<Option<T>>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    value.map(|value| whole(name, value, range)).transpose()
}

pub(crate) fn seed(value: &Bound<'_, PyAny>) -> PyResult<u64> {
    whole("seed", value, 0..=u64::MAX)
}

pub(crate) fn action(value: &Bound<'_, PyAny>) -> PyResult<Direction> {
    Ok(Direction::ALL[whole("an action", value, 0..=3_usize)?])
}

/// A side, `(width, height)`, or text like `"17x15"`.
pub(crate) fn board(value: &Bound<'_, PyAny>) -> PyResult<Board> {
    let text = match value.extract::<[i64; 2]>() {
        Ok([width, height]) => format!("{width}x{height}"),
        Err(_) => value.str()?.to_string(),
    };
    text.parse().map_err(named_error("board"))
}

/// The name of a built-in maze, a maze's text, or a path.
pub(crate) fn maze(value: &Bound<'_, PyAny>) -> PyResult<Maze> {
    if let Ok(text) = value.extract::<String>() {
        if let Some(maze) = Maze::built_in(&text) {
            return Ok(maze);
        } else if text.contains('\n') {
            return text.parse().map_err(named_error("maze"));
        }
    }
    let wrong_type = |_| {
        PyTypeError::new_err(format!("maze must be a name, a path or a maze's text, not {value:?}"))
    };
    let path: PathBuf = value.extract().map_err(wrong_type)?;
    let (file, mut bytes) = (File::open(&path), Vec::new());
    file.and_then(|file| file.take(Maze::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            let names = Maze::NAMES.join(", ");
            let message =
                format!("maze: {path:?} cannot be read ({error}), and is none of {names}");
            io::Error::new(error.kind(), message)
        })?;
    if bytes.len() > Maze::MAX_FILE_BYTES {
        return Err(named_error(path.display())(snake_core::DiagramError::TooLarge));
    }
    encoding_rs::UTF_8.decode(&bytes).0.parse().map_err(named_error(path.display()))
}

//! Python's values as the engine's. Each error names the argument.

use std::{fmt::Display, fs::File, io::Read, path::PathBuf};

use pyo3::{
    exceptions::{PyFileNotFoundError, PyOverflowError, PyTypeError, PyValueError},
    prelude::*,
};
use snake_core::{Board, Direction, Maze};

pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) fn named_error<E: Display>(name: impl Display) -> impl FnOnce(E) -> PyErr {
    move |error| value_error(format_args!("{name}: {error}"))
}

/// A whole number from 0 to `most`.
pub(crate) fn whole(name: &str, value: &Bound<'_, PyAny>, most: u64) -> PyResult<u64> {
    let message = || format!("{name} must be a whole number from 0 to {most}, not {value:?}");
    match value.extract::<u64>() {
        Ok(number) if number <= most => Ok(number),
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(PyTypeError::new_err(message()))
        }
        _ => Err(value_error(message())),
    }
}

pub(crate) fn seed(value: &Bound<'_, PyAny>) -> PyResult<u64> {
    whole("seed", value, u64::MAX)
}

pub(crate) fn action(value: &Bound<'_, PyAny>) -> PyResult<Direction> {
    Ok(Direction::ALL[whole("an action", value, 3)? as usize])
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
            PyFileNotFoundError::new_err(format!(
                "maze: {path:?} cannot be read ({error}), and is none of {names}"
            ))
        })?;
    if bytes.len() > Maze::MAX_FILE_BYTES {
        return Err(named_error(path.display())(snake_core::DiagramError::TooLarge));
    }
    encoding_rs::UTF_8.decode(&bytes).0.parse().map_err(named_error(path.display()))
}

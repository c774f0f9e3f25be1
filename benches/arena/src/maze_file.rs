//! Mazes by name, and on disk.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
};

use snake_core::{DiagramError, Maze};

/// Why [`open_maze`] found no maze.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MazeFileError {
    /// It is neither a built-in maze nor a file.
    #[error("there is no such file, and the built-in mazes are: {}", Maze::NAMES.join(", "))]
    Unknown,
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is not a maze.
    #[error(transparent)]
    Maze(#[from] DiagramError),
}

/// The built-in maze of that name, or else the maze file at that path: UTF-8 or, with a byte-order
/// mark, UTF-16.
///
/// # Errors
/// If there is neither, or the file is not a maze.
pub fn open_maze(name_or_path: impl AsRef<Path>) -> Result<Maze, MazeFileError> {
    let path = name_or_path.as_ref();
    if let Some(maze) = path.to_str().and_then(Maze::built_in) {
        return Ok(maze);
    }
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(MazeFileError::Unknown),
        file => file?,
    };
    let mut bytes = Vec::new();
    if file.take(Maze::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)? > Maze::MAX_FILE_BYTES {
        return Err(DiagramError::TooLarge.into());
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.parse()?)
}

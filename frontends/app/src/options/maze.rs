//! A maze that the player has picked.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use snake_core::{AnyGame, MAX_SNAKES, Maze, Mode, Rules};

use crate::view::text;

/// A built-in maze, or a copy of a maze file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MazeChoice {
    /// Bests are kept under it. A file's ends in `#` and a checksum, so that an edited maze starts afresh.
    pub(crate) id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    diagram: Option<String>,
}

impl MazeChoice {
    /// The built-in maze with this name, in any case.
    pub(crate) fn built_in(name: &str) -> Result<Self, String> {
        match Maze::NAMES.iter().find(|known| known.eq_ignore_ascii_case(name)) {
            Some(&known) => Ok(Self { id: known.into(), diagram: None }),
            None => Err(format!(
                "there is no maze called {name:?}; the mazes are: {}",
                Maze::NAMES.join(", ")
            )),
        }
    }

    /// Reads a maze file, and refuses one in which no round can start.
    pub(crate) fn from_file(path: &str, text: &str) -> Result<Self, String> {
        let refuse = |cause: &dyn Display| {
            format!(
                "{path} is not a maze that can be played. A maze is rows of . for lawn and # for a hedge. ({cause})"
            )
        };
        let maze = text.parse::<Maze>().map_err(|cause| refuse(&cause))?;
        let game = AnyGame::start(Mode::Classic, 1, &maze, 0).or_else(|error| {
            let versus =
                |snakes| AnyGame::start(Rules::versus(1).with_wrap(true), snakes, &maze, 0).ok();
            let wrapped = AnyGame::start(Mode::Wrap, 1, &maze, 0).ok();
            wrapped.or_else(|| (2..=MAX_SNAKES).find_map(versus)).ok_or_else(|| refuse(&error))
        })?;
        let name = text::label(path.rsplit(['/', '\\']).next().unwrap_or(path));
        Ok(Self {
            id: format!("{name}#{:08x}", game.checksum() as u32),
            diagram: Some(maze.to_string()),
        })
    }

    pub(crate) fn is_file(&self) -> bool {
        self.diagram.is_some()
    }

    pub(crate) fn maze(&self) -> Result<Maze, String> {
        match &self.diagram {
            Some(diagram) => diagram.parse::<Maze>().map_err(|error| error.to_string()),
            None => Maze::built_in(&self.id)
                .ok_or_else(|| format!("there is no maze called {:?}", self.id)),
        }
    }

    pub(crate) fn label(&self) -> String {
        Self::label_of(&self.id)
    }

    pub(crate) fn label_of(id: &str) -> String {
        text::label(
            &id.rsplit_once('#').map_or_else(|| text::capitalised(id), |(file, _)| file.into()),
        )
    }
}

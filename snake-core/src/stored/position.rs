use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::AtMost;
use crate::{
    Board, BoardError, Cell, End, Mode, Position, Rules, Setup, SetupError, Snake, SnakeSetup,
    named::named,
};

/// Why fields that are each well formed do not fit together.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoredError {
    #[error("a duel needs a `target`")]
    NoTarget,
    #[error("`{field}` needs {expected} item(s) in this mode, and has {found}")]
    Count { field: &'static str, expected: usize, found: usize },
    #[error("`moves` has {0} moves for green but {1} for amber")]
    UnequalMoves(usize, usize),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// The `mode` field.
#[derive(Clone, Copy)]
pub(crate) enum ModeName {
    Solo(Mode),
    Duel,
}

named!(ModeName {
    "classic" => [Self::Solo(Mode::Classic)],
    "wrap" => [Self::Solo(Mode::Wrap)],
    "calm" => [Self::Solo(Mode::Calm)],
    "duel" => [Self::Duel],
});

impl ModeName {
    pub(crate) fn of(rules: Rules) -> Self {
        match rules {
            Rules::Solo(mode) => Self::Solo(mode),
            Rules::Duel { .. } => Self::Duel,
        }
    }

    pub(crate) fn rules(self, target: Option<u32>) -> Result<Rules, StoredError> {
        Ok(match self {
            Self::Solo(mode) => Rules::Solo(mode),
            Self::Duel => Rules::Duel { target: target.ok_or(StoredError::NoTarget)? },
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Snake", expecting = "a snake, with a `body` and a `score`")]
pub(crate) struct StoredSnake {
    body: AtMost<Cell, { Board::MAX_CELLS }>,
    #[serde(default)]
    score: u32,
}

impl StoredSnake {
    fn of(snake: &Snake) -> Self {
        Self { body: AtMost(snake.cells().collect()), score: snake.score() }
    }
}

/// `{"body": [[x, y], ...], "score": 0}`, head first.
impl Serialize for Snake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredSnake::of(self).serialize(serializer)
    }
}

/// What lies on the board: a replay's `start`.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a start, with `snakes` and `fruit`")]
pub(crate) struct Layout {
    snakes: AtMost<StoredSnake, 2>,
    fruit: Option<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    end: Option<End>,
}

impl Layout {
    pub(crate) fn of<const N: usize>(position: &Position<N>) -> Self {
        let snakes = AtMost(position.snakes().iter().map(StoredSnake::of).collect());
        Self { snakes, fruit: position.fruit(), end: position.end() }
    }

    pub(crate) fn check<const N: usize>(
        &self,
        rules: Rules,
        board: Board,
    ) -> Result<Position<N>, SetupError> {
        let snakes = self.snakes.0.iter();
        let snakes: Vec<_> =
            snakes.map(|snake| SnakeSetup { body: &snake.body.0, score: snake.score }).collect();
        Position::from_setup(&Setup {
            rules,
            board,
            snakes: &snakes,
            fruit: self.fruit,
            end: self.end,
        })
    }
}

/// Every field is always written, so that formats without field names work too.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", expecting = "a position")]
struct StoredPosition {
    mode: ModeName,
    width: u32,
    height: u32,
    target: Option<u32>,
    snakes: AtMost<StoredSnake, 2>,
    fruit: Option<Cell>,
    end: Option<End>,
}

impl StoredPosition {
    fn check<const N: usize>(self) -> Result<Position<N>, StoredError> {
        let Self { mode, width, height, target, snakes, fruit, end } = self;
        Ok(Layout { snakes, fruit, end }.check(mode.rules(target)?, Board::new(width, height)?)?)
    }
}

impl<const N: usize> Serialize for Position<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Layout { snakes, fruit, end } = Layout::of(self);
        let (width, height) = (self.board.width().into(), self.board.height().into());
        let (mode, target) = (ModeName::of(self.rules), self.rules.target());
        StoredPosition { mode, width, height, target, snakes, fruit, end }.serialize(serializer)
    }
}

impl<'de, const N: usize> Deserialize<'de> for Position<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredPosition::deserialize(deserializer)?.check().map_err(Error::custom)
    }
}

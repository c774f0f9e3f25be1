//! The fields that replays and positions have in common.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{AtMost, Key, Version, parse_str};
use crate::{
    AnyPosition, Board, BoardError, Cell, CellSet, Colour, End, MAX_SNAKES, Rules, Setup,
    SetupError, Size, Snake, SnakeSetup, rules::ModeName,
};

/// Why fields that are each well formed do not fit together.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoredError {
    #[error("a {0} needs a `target`")]
    NoTarget(ModeName),
    #[error("`{field}` needs {expected} item(s) in this mode, and has {found}")]
    Count { field: &'static str, expected: usize, found: usize },
    #[error("`moves` has {0} moves for green but {2} for {1}")]
    UnequalMoves(usize, Colour, usize),
    #[error("`moves` has `-` as move {1} of the {0} snake, which is not out")]
    NoMove(Colour, usize),
    #[error("`walls` has {0} row(s), and the height is {1}")]
    WallRows(usize, u8),
    #[error("row {0} of `walls` has {1} cell(s), and the width is {2}")]
    WallColumns(usize, usize, u8),
    #[error("`wrap` is for a duel or a melee: for one snake, use the mode `wrap`")]
    SoloWrap,
    #[error("a melee needs `version` 2")]
    MeleeInVersion1,
    #[error("version 2 has `fruits`, a list of cells, in place of `fruit`")]
    FruitInVersion2,
    #[error("`fruit_count` is 1 to 16, not {0}")]
    FruitCount(u32),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// One string of `walls`.
pub(crate) struct WallRow {
    bits: u64,
    width: usize,
}

pub(crate) type WallRows = AtMost<WallRow, { Board::MAX_SIDE as usize }>;

#[derive(Debug, thiserror::Error)]
#[error("cell {0} of this row is {1:?}, not `#` or `.`")]
pub(crate) struct BadWall(usize, char);

impl FromStr for WallRow {
    type Err = BadWall;

    fn from_str(text: &str) -> Result<Self, BadWall> {
        if let Some((x, symbol)) =
            text.char_indices().find(|(_, symbol)| !matches!(symbol, '#' | '.'))
        {
            return Err(BadWall(x + 1, symbol));
        }
        let bits = text.bytes().rev().fold(0, |bits, symbol| bits << 1 | u64::from(symbol == b'#'));
        Ok(Self { bits, width: text.len() })
    }
}

impl Serialize for WallRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbols = (0..self.width).map(|x| if self.bits >> x & 1 == 1 { '#' } else { '.' });
        serializer.serialize_str(&symbols.collect::<String>())
    }
}

impl<'de> Deserialize<'de> for WallRow {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_str(deserializer)
    }
}

/// The rules, the board and its walls.
pub(crate) struct Settings {
    pub(crate) mode: ModeName,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) target: Option<u32>,
    pub(crate) fruit_count: Option<u32>,
    pub(crate) wrap: Option<bool>,
    pub(crate) walls: Option<WallRows>,
}

impl Settings {
    pub(crate) fn of<S: Size>(position: &AnyPosition<S>) -> Self {
        let (rules, board, walls) = (position.rules(), position.board(), position.walls());
        let rows = walls.rows().as_ref().iter().take(board.height().into());
        let rows = rows.map(|&row| WallRow { bits: row.into(), width: board.width().into() });
        Self {
            mode: ModeName::of(rules.mode(), position.snake_count()),
            width: board.width().into(),
            height: board.height().into(),
            target: rules.target(),
            fruit_count: (rules.fruit_count() > 1).then_some(rules.fruit_count().into()),
            wrap: (rules.target().is_some() && rules.wraps()).then_some(true),
            walls: (position.wall_count() > 0).then(|| AtMost(rows.collect())),
        }
    }

    fn rules(&self) -> Result<Rules, StoredError> {
        let wraps = self.wrap.unwrap_or(false);
        let rules = match self.mode {
            ModeName::Solo(mode) if wraps && !mode.wraps() => return Err(StoredError::SoloWrap),
            ModeName::Solo(mode) => mode.into(),
            _ => {
                Rules::versus(self.target.ok_or(StoredError::NoTarget(self.mode))?).with_wrap(wraps)
            }
        };
        match self.fruit_count.unwrap_or(1) {
            count @ 1..=16 => Ok(rules.with_fruit_count(count as u8)),
            count => Err(StoredError::FruitCount(count)),
        }
    }

    fn walls(&self, board: Board) -> Result<CellSet, StoredError> {
        let mut walls: CellSet = CellSet::EMPTY;
        let Some(AtMost(rows)) = &self.walls else { return Ok(walls) };
        if rows.len() != usize::from(board.height()) {
            return Err(StoredError::WallRows(rows.len(), board.height()));
        }
        for (y, row) in rows.iter().enumerate() {
            if row.width != usize::from(board.width()) {
                return Err(StoredError::WallColumns(y + 1, row.width, board.width()));
            }
            walls.rows_mut()[y] = row.bits;
        }
        Ok(walls)
    }

    /// The position with these `contents`, or else the usual start for `listed` snakes.
    pub(crate) fn check<S: Size, const V2: bool>(
        &self,
        contents: Option<&Contents<V2>>,
        listed: usize,
    ) -> Result<Box<AnyPosition<S>>, StoredError> {
        let (rules, board) = (self.rules()?, Board::new(self.width, self.height)?);
        let walls = self.walls(board)?;
        Ok(AnyPosition::build(self.mode.snakes(listed), |blank| {
            let Some(Contents { snakes, fruit, fruits, end }) = contents else {
                blank.check_and_set_rules(rules, board)?;
                blank.lay_usual_snakes();
                blank.lay_walls(&walls)?;
                return blank.settle_end(None);
            };
            let snakes = snakes.0.iter();
            let snakes: Vec<_> = snakes
                .map(|snake| SnakeSetup { body: &snake.body.0, score: snake.score })
                .collect();
            let setup = Setup { rules, board, snakes: &snakes, fruit: fruit.value, end: end.value };
            blank.set_up(&setup, &walls, fruits.value.as_ref().map_or(&[], |fruits| &fruits.0))
        })?)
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
    fn of<S: Size>(snake: &Snake<S>) -> Self {
        Self { body: AtMost(snake.cells().collect()), score: snake.score() }
    }
}

/// `{"body": [[x, y], ...], "score": 0}`, head first. It is read back only as part of a position.
impl<S: Size> Serialize for Snake<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        StoredSnake::of(self).serialize(serializer)
    }
}

pub(crate) type StoredSnakes = AtMost<StoredSnake, MAX_SNAKES>;
pub(crate) type Fruits = AtMost<Cell, { Rules::MAX_FRUIT as usize }>;

/// What lies on the board: a replay's `start`. Version 1 has `fruit`, and version 2 `fruits`.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a start, with `snakes`")]
pub(crate) struct Contents<const V2: bool = true> {
    pub(crate) snakes: StoredSnakes,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    pub(crate) fruit: Key<Cell>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    pub(crate) fruits: Key<Fruits, V2>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    pub(crate) end: Key<End>,
}

impl Contents {
    pub(crate) fn of<S: Size>(position: &AnyPosition<S>, write_none: bool) -> Self {
        let is_v1 = Version::of(position) == Version::One;
        Self {
            snakes: AtMost(position.snakes().iter().map(StoredSnake::of).collect()),
            fruit: Key::new(position.fruit().filter(|_| is_v1), write_none || is_v1),
            fruits: Key::new((!is_v1).then(|| AtMost(position.fruits().collect())), write_none),
            end: Key::new(position.end(), write_none),
        }
    }
}

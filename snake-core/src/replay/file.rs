//! The replay file format.

use alloc::{string::String, vec::Vec};
use core::{array, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{AnyReplay, Outcome, Replay};
use crate::{
    Board, Direction, End, Position, Rules,
    stored::{AtMost, Layout, ModeName, StoredError, Version, parse_str},
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Replay", expecting = "a replay")]
struct File {
    version: Version,
    mode: ModeName,
    width: u32,
    height: u32,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Layout>,
    moves: AtMost<Moves, 2>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<StoredOutcome>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a result, with `end` and `scores`")]
struct StoredOutcome {
    end: Option<End>,
    scores: AtMost<u32, 2>,
}

/// One snake's moves, as a string of letters.
struct Moves(Vec<Direction>);

#[derive(Debug, thiserror::Error)]
#[error("move {0} is {1:?}, not U, D, L or R")]
struct BadLetter(usize, char);

/// A table, since a branch on each letter would be mispredicted at every turn.
const BY_BYTE: [Option<Direction>; 256] = {
    let (mut table, mut byte) = ([None; 256], 0);
    while byte < table.len() {
        table[byte] = Direction::from_letter(byte as u8 as char);
        byte += 1;
    }
    table
};

impl FromStr for Moves {
    type Err = BadLetter;

    fn from_str(text: &str) -> Result<Self, BadLetter> {
        let ways = text.bytes().map(|byte| BY_BYTE[usize::from(byte)]);
        // All before the first bad byte is ASCII, so its index is also a count of characters.
        match ways.clone().position(|way| way.is_none()) {
            Some(i) => Err(BadLetter(i + 1, text[i..].chars().next().unwrap_or_default())),
            None => Ok(Self(ways.map(|way| way.unwrap_or(Direction::Up)).collect())),
        }
    }
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.iter().map(|way| way.letter()).collect::<String>())
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_str(deserializer)
    }
}

fn one_each<T, const N: usize>(
    field: &'static str,
    list: AtMost<T, 2>,
) -> Result<[T; N], StoredError> {
    let found = list.0.len();
    list.0.try_into().map_err(|_| StoredError::Count { field, expected: N, found })
}

impl File {
    fn of<const N: usize>(replay: &Replay<N>) -> Self {
        let (rules, board) = (replay.start.rules(), replay.start.board());
        let is_usual = Position::opening(rules, board).is_ok_and(|usual| usual == replay.start);
        let moves = (0..N).map(|i| Moves(replay.moves.iter().map(|tick| tick[i]).collect()));
        Self {
            version: Version,
            mode: ModeName::of(rules),
            width: board.width().into(),
            height: board.height().into(),
            seed: replay.seed,
            target: rules.target(),
            start: (!is_usual).then(|| Layout::of(&replay.start)),
            moves: AtMost(moves.collect()),
            result: replay.result.map(|Outcome { end, scores }| StoredOutcome {
                end,
                scores: AtMost(scores.into()),
            }),
        }
    }

    fn check<const N: usize>(self) -> Result<Replay<N>, StoredError> {
        let rules: Rules = self.mode.rules(self.target)?;
        let board = Board::new(self.width, self.height)?;
        let start = match self.start {
            Some(layout) => layout.check(rules, board)?,
            None => Position::opening(rules, board)?,
        };
        let strings: [Moves; N] = one_each("moves", self.moves)?;
        let ticks = strings[0].0.len();
        if let Some(Moves(other)) = strings.iter().find(|moves| moves.0.len() != ticks) {
            return Err(StoredError::UnequalMoves(ticks, other.len()));
        }
        let result = match self.result {
            Some(StoredOutcome { end, scores }) => {
                Some(Outcome { end, scores: one_each("scores", scores)? })
            }
            None => None,
        };
        let moves = (0..ticks).map(|tick| array::from_fn(|i| strings[i].0[tick])).collect();
        Ok(Replay { start, seed: self.seed, moves, result })
    }
}

impl<const N: usize> Serialize for Replay<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        File::of(self).serialize(serializer)
    }
}

impl<'de, const N: usize> Deserialize<'de> for Replay<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        File::deserialize(deserializer)?.check().map_err(Error::custom)
    }
}

impl Serialize for AnyReplay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Solo(replay) => replay.serialize(serializer),
            Self::Duel(replay) => replay.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for AnyReplay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let file = File::deserialize(deserializer)?;
        match file.mode {
            ModeName::Solo(_) => file.check::<1>().map(Self::from),
            ModeName::Duel => file.check::<2>().map(Self::from),
        }
        .map_err(Error::custom)
    }
}

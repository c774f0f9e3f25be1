use alloc::vec::Vec;
use core::fmt;

use crate::{End, PositionOf, Size, Snakes};

/// Where a round stands after its last move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(expecting = "a result, with `end` and `scores`"))]
pub struct Outcome {
    /// How it ended, or `None` if it was still on.
    pub end: Option<End>,
    /// Each snake's score, green first.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "one_for_each_snake"))]
    pub scores: Vec<u32>,
}

#[cfg(feature = "serde")]
fn one_for_each_snake<'de, D: serde::Deserializer<'de>>(list: D) -> Result<Vec<u32>, D::Error> {
    let scores: crate::stored::AtMost<u32, { crate::MAX_SNAKES }> =
        serde::Deserialize::deserialize(list)?;
    Ok(scores.0)
}

impl Outcome {
    /// Where the round stands in `position`.
    pub fn of<T: Snakes<S> + ?Sized, S: Size>(position: &PositionOf<T, S>) -> Self {
        Self { end: position.end(), scores: position.as_any().scores().collect() }
    }

    pub(super) fn check(stated: Option<&Self>, actual: Self) -> Result<(), ReplayError> {
        match stated {
            Some(stated) if *stated != actual => {
                Err(ReplayError::WrongResult { stated: stated.clone(), actual })
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.end.map_or("unfinished", End::name);
        write!(f, "`{end}` with scores {:?}", self.scores)
    }
}

/// Why a replay does not play out as it says.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// There are moves left when the round ends.
    #[error("move {} comes after the end of the round ({end})", ticks + 1)]
    MoveAfterEnd {
        /// The number of ticks that the round lasted.
        ticks: u64,
        /// How it ended.
        end: End,
    },
    /// The moves lead to another result than the one stated.
    #[error("the result says {stated}, but the moves give {actual}")]
    WrongResult {
        /// What the replay says.
        stated: Outcome,
        /// What the moves give.
        actual: Outcome,
    },
}

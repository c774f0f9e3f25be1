//! Small values whose serde form cannot be derived.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{AtMost, StoredError, parse_str};
use crate::{AnyStep, Board, Cell, CellSet, Date, End, Event, MAX_SNAKES, Maze, Size, Step};

macro_rules! as_text {
    ($($type:ty),+) => {$(
        /// As the text that it prints.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                parse_str(deserializer)
            }
        }
    )+};
}

as_text!(Board, Date, Maze);

/// As a list of cells, in reading order.
impl<S: Size> Serialize for CellSet<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de, S: Size> Deserialize<'de> for CellSet<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let AtMost::<Cell, { Board::MAX_CELLS }>(cells) = AtMost::deserialize(deserializer)?;
        let set: Self = cells.iter().copied().collect();
        match cells.into_iter().find(|&cell| !set.contains(cell)) {
            Some(cell) => Err(Error::custom(format_args!("the set has no room for {cell}"))),
            None => Ok(set),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Step", expecting = "a step, with `events` and `end`")]
struct StoredStep {
    events: AtMost<Event, MAX_SNAKES>,
    end: Option<End>,
}

impl Serialize for AnyStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredStep { events: AtMost(self.events().into()), end: self.end }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredStep::deserialize(deserializer).map(|step| Self::new(&step.events.0, step.end))
    }
}

impl<const N: usize> Serialize for Step<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AnyStep::from(*self).serialize(serializer)
    }
}

impl<'de, const N: usize> Deserialize<'de> for Step<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let step = AnyStep::deserialize(deserializer)?;
        let wrong_count =
            StoredError::Count { field: "events", expected: N, found: step.events().len() };
        Ok(Self {
            events: step.events().try_into().map_err(|_| Error::custom(wrong_count))?,
            end: step.end,
        })
    }
}

//! Field types that are checked as they are read, so that an error can give their place.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, IgnoredAny, SeqAccess, Visitor},
};

use crate::{AnyPosition, Size};

/// The format version. What version 1 can hold is written as version 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Version {
    One = 1,
    Two = 2,
}

impl Version {
    pub(crate) fn of<S: Size>(position: &AnyPosition<S>) -> Self {
        if position.is_plain() { Self::One } else { Self::Two }
    }
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(*self as u32)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("this is format version {0}, and only versions 1 and 2 can be read")]
pub(crate) struct UnknownVersion(u32);

impl TryFrom<u32> for Version {
    type Error = UnknownVersion;

    fn try_from(number: u32) -> Result<Self, UnknownVersion> {
        match number {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            other => Err(UnknownVersion(other)),
        }
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u32::deserialize(deserializer)?.try_into().map_err(Error::custom)
    }
}

/// An optional field that can be left out. A format with no field names cannot leave one out, and
/// gets a `None`. Unless `READ`, its value is skipped whatever it is.
pub(crate) struct Key<T, const READ: bool = true> {
    pub(crate) value: Option<T>,
    is_written: bool,
}

impl<T, const READ: bool> Key<T, READ> {
    pub(crate) fn new(value: Option<T>, write_none: bool) -> Self {
        Self { is_written: write_none || value.is_some(), value }
    }

    pub(crate) fn is_left_out(&self) -> bool {
        !self.is_written
    }
}

impl<T, const READ: bool> Default for Key<T, READ> {
    fn default() -> Self {
        Self::new(None, false)
    }
}

impl<T: Serialize, const READ: bool> Serialize for Key<T, READ> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>, const READ: bool> Deserialize<'de> for Key<T, READ> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if READ {
            Ok(Self::new(Option::deserialize(deserializer)?, true))
        } else {
            IgnoredAny::deserialize(deserializer).map(|_| Self::default())
        }
    }
}

/// Reads a string through `FromStr`, without copying it.
pub(crate) fn parse_str<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: fmt::Display>,
{
    struct Parse<T>(PhantomData<T>);

    impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Parse<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Parse(PhantomData))
}

/// A list that is refused as soon as it passes `MAX` items, so that a file cannot eat memory.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct AtMost<T, const MAX: usize>(pub(crate) Vec<T>);

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for AtMost<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Visitor<'de> for AtMost<T, MAX> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {MAX} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() == MAX {
                return Err(Error::custom(format_args!("this list may have at most {MAX} items")));
            }
            self.0.push(item);
        }
        Ok(self)
    }
}

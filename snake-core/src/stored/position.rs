use alloc::{boxed::Box, format};
use core::{fmt, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer},
};

use super::{
    Contents, Key, Settings, WallRows, parse_str,
    round::{Fruits, StoredSnakes},
};
use crate::{
    AnyPosition, Cell, End, Position, PositionOf, Size, Snakes, UnknownName, rules::ModeName,
};

/// The `mode` field. In a format with no field names, a `+` after it says that version 2's fields
/// follow version 1's, so that a version 1 position keeps its bytes.
struct Tag {
    mode: ModeName,
    has_more: bool,
}

impl FromStr for Tag {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let name = text.strip_suffix('+');
        Ok(Self { mode: name.unwrap_or(text).parse()?, has_more: name.is_some() })
    }
}

impl Serialize for Tag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("{}{}", self.mode, if self.has_more { "+" } else { "" }))
    }
}

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_str(deserializer)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct StoredPosition {
    mode: Tag,
    width: u32,
    height: u32,
    target: Option<u32>,
    snakes: StoredSnakes,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    fruit: Key<Cell>,
    end: Option<End>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    fruits: Key<Fruits>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    fruit_count: Key<u32>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    wrap: Key<bool>,
    #[serde(default, skip_serializing_if = "Key::is_left_out")]
    walls: Key<WallRows>,
}

const FIELDS: &[&str] = &[
    "mode",
    "width",
    "height",
    "target",
    "snakes",
    "fruit",
    "end",
    "fruits",
    "fruit_count",
    "wrap",
    "walls",
];

struct PositionVisitor;

impl<'de> Visitor<'de> for PositionVisitor {
    type Value = StoredPosition;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a position")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<StoredPosition, A::Error> {
        StoredPosition::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<StoredPosition, A::Error> {
        fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
            fields: &mut A,
        ) -> Result<T, A::Error> {
            fields.next_element()?.ok_or_else(|| Error::custom("the position lacks some fields"))
        }

        let fields = &mut fields;
        let mode: Tag = next(fields)?;
        let has_more = mode.has_more;
        Ok(StoredPosition {
            mode,
            width: next(fields)?,
            height: next(fields)?,
            target: next(fields)?,
            snakes: next(fields)?,
            fruit: next(fields)?,
            end: next(fields)?,
            fruits: if has_more { next(fields)? } else { Key::default() },
            fruit_count: if has_more { next(fields)? } else { Key::default() },
            wrap: if has_more { next(fields)? } else { Key::default() },
            walls: if has_more { next(fields)? } else { Key::default() },
        })
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> Serialize for PositionOf<T, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let has_more = !serializer.is_human_readable() && !self.is_plain();
        let Settings { mode, width, height, target, fruit_count, wrap, walls } =
            Settings::of(self.as_any());
        let Contents { snakes, fruit, fruits, end } = Contents::of(self.as_any(), has_more);
        StoredPosition {
            mode: Tag { mode, has_more },
            width,
            height,
            target,
            snakes,
            fruit,
            end: end.value,
            fruits,
            fruit_count: Key::new(fruit_count, has_more),
            wrap: Key::new(wrap, has_more),
            walls: Key::new(walls, has_more),
        }
        .serialize(serializer)
    }
}

impl<'de, S: Size> Deserialize<'de> for Box<AnyPosition<S>> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPosition {
            mode,
            width,
            height,
            target,
            snakes,
            fruit,
            end,
            fruits,
            fruit_count,
            wrap,
            walls,
        } = deserializer.deserialize_struct("Position", FIELDS, PositionVisitor)?;
        let (fruit_count, wrap, walls) = (fruit_count.value, wrap.value, walls.value);
        let settings =
            Settings { mode: mode.mode, width, height, target, fruit_count, wrap, walls };
        let contents = Contents { snakes, fruit, fruits, end: Key::new(end, true) };
        settings.check(Some(&contents), contents.snakes.0.len()).map_err(Error::custom)
    }
}

impl<'de, const N: usize, S: Size> Deserialize<'de> for Position<N, S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(&*Box::<AnyPosition<S>>::deserialize(deserializer)?).map_err(Error::custom)
    }
}

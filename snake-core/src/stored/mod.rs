//! The serde forms of positions, games and smaller values. Whatever is read is checked.

mod fields;
mod game;
mod position;
mod round;
mod values;

pub(crate) use fields::{AtMost, Key, Version, parse_str};
pub(crate) use round::{Contents, Settings, StoredError, WallRows};

//! The serde forms of positions and games. Whatever is read goes through `Position::from_setup`.

mod fields;
mod game;
mod position;

pub(crate) use fields::{AtMost, Version, parse_str};
pub(crate) use position::{Layout, ModeName, StoredError};

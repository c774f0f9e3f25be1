//! The screens. Each is a type that builds its menu afresh from the session, with what every item does.

mod export;
mod help;
pub(crate) mod home;
pub(crate) mod leaderboard;
mod menu;
mod online;
mod picture;
pub(crate) mod play;
mod players;
pub(crate) mod scores;
mod screen;
mod settings;
pub(crate) mod setups;
mod shared_board;
pub(crate) mod watch;

pub(crate) use self::menu::{Cursor, Menu};
pub(crate) use self::screen::{AnyScreen, Go, OptionsOf, Outcome, Screen};

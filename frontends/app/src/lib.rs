#![doc = include_str!("../README.md")]

mod app;
pub mod art;
mod engine;
mod frontend;
mod geometry;
mod grid;
mod input;
mod keys;
mod maths;
mod menus;
#[cfg(feature = "native")]
pub mod native;
mod options;
mod pointer;
mod round;
mod save;
mod scene;
#[cfg(feature = "scripted")]
pub mod scripted;
mod session;
mod synth;
mod text;
mod thinker;
mod view;
mod watch;

pub use app::{App, Next};
pub use frontend::{Abilities, Day, Frontend, SaveChange, Saved, Sound, System};
pub use geometry::{Point, Rect};
pub use grid::{Cell, Colour, Direction};
pub use input::{Command, Input, Key, KeyCode};
pub use pointer::{Pointers, Surface};
pub use view::board::{BoardView, Edges, Effect, EffectKind, Segment, SnakeView};
pub use view::page::{Item, ItemKind, Page, Table};
pub use view::{Hint, PadSetting, Play, Stat, View};

/// The size of the largest replay file that the game opens.
pub const MAX_REPLAY_BYTES: usize = snake_core::AnyReplay::MAX_FILE_BYTES;

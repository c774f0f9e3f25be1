#![doc = include_str!("../README.md")]

mod app;
pub mod art;
mod frontend;
mod headless;
mod input;
#[cfg(feature = "native")]
pub mod native;
mod online;
mod options;
mod round;
mod screens;
#[cfg(feature = "scripted")]
pub mod scripted;
mod session;
mod storage;
mod system;
mod view;

pub use app::{App, Next};
pub use frontend::{Abilities, Frontend, Sound};
pub use headless::Headless;
pub use input::pointer::{Pointers, Surface};
pub use input::{Command, Input, Key, KeyCode};
pub use options::{Lawn, SoloMode};
pub use round::request::{NewRound, RoundError};
pub use system::{Day, Network, Reply, Request, Response, RoundStore, SaveChange, Saved, System};
pub use view::board::{BoardView, Edges, Effect, EffectKind, Segment, SnakeView};
pub use view::geometry::{Point, Rect};
pub use view::grid::{Cell, Cells, Colour, Direction};
pub use view::page::{Item, ItemKind, Page, PageKind, Paging, Table, TextPurpose};
pub use view::play::{PadSetting, Play, PlayKind, Stat, StatKind, Timeline};
pub use view::{Hint, View};

/// The size of the largest replay file that the game opens.
pub const MAX_REPLAY_BYTES: usize = snake_core::AnyReplay::MAX_FILE_BYTES;

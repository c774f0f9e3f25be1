#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod board;
mod cell;
mod cell_set;
mod date;
mod diagram;
mod direction;
mod fruit;
mod game;
mod look_ahead;
mod named;
mod pace;
mod position;
#[cfg(feature = "alloc")]
mod replay;
mod rules;
mod setup;
mod snake;
mod spot;
mod steering;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod tick;
mod trail;

pub use board::{Board, BoardError};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use date::{Date, DateError};
pub use diagram::DiagramError;
pub use direction::Direction;
pub use fruit::FruitRng;
pub use game::{DuelGame, Game, SoloGame};
pub use look_ahead::LookAhead;
pub use named::UnknownName;
pub use pace::{BUMP_REST, Speed};
pub use position::{Duel, FruitError, Position, Solo};
/// The version of `rand_core` whose generators [`Game::with_rng`] takes.
pub use rand_core;
#[cfg(feature = "json")]
pub use replay::JsonError;
#[cfg(feature = "alloc")]
pub use replay::{AnyReplay, Outcome, Recorder, Replay, ReplayError};
pub use rules::{Colour, End, Mode, Rules};
pub use setup::{Setup, SetupError, SnakeSetup};
pub use snake::{Body, Snake};
pub use steering::{LatestPress, TurnQueue};
pub use step::{Crash, Event, Obstacle, RoundOver, Step};

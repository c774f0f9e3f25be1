#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
mod any_game;
mod board;
mod cell;
mod cell_set;
mod checksum;
mod date;
mod diagram;
mod direction;
mod edit;
mod ending;
mod fruit_list;
mod fruit_rng;
mod game;
mod look_ahead;
mod maze;
mod named;
mod pace;
mod packed_cell;
mod position;
#[cfg(feature = "alloc")]
mod replay;
mod rules;
mod setup;
mod size;
mod snake;
mod snakes;
mod steering;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod tick;
mod trail;

#[cfg(feature = "alloc")]
pub use any_game::AnyGame;
pub use board::{Board, BoardError};
pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use date::{Date, DateError};
pub use diagram::DiagramError;
pub use direction::Direction;
pub use edit::{FruitError, SnakeError, WallError};
pub use fruit_rng::FruitRng;
pub use game::{DuelGame, Game, GameOf, SoloGame};
pub use look_ahead::{AnyLookAhead, LookAhead, LookAheadOf};
pub use maze::Maze;
pub use named::UnknownName;
pub use pace::{BUMP_REST, Speed};
pub use position::{AnyPosition, Duel, Position, PositionOf, Solo};
/// The version of `rand_core` whose generators [`GameOf::with_rng`] takes.
pub use rand_core;
#[cfg(feature = "json")]
pub use replay::JsonError;
#[cfg(feature = "alloc")]
pub use replay::{AnyRecorder, AnyReplay, Outcome, Playback, Recorder, Replay, ReplayError};
pub use rules::{Colour, End, MAX_SNAKES, Mode, Rules};
pub use setup::{Setup, SetupError, SnakeSetup};
pub use size::{Size, UpTo};
pub use snake::{Body, Snake};
pub use snakes::Snakes;
pub use steering::{LatestPress, TurnQueue};
pub use step::{AnyStep, Crash, Event, Obstacle, RoundOver, Step, StepError};

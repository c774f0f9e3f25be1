//! Building blocks for bots.

mod cycle;
mod fruit;
mod path;
mod region;
mod tail;
mod territory;
mod wave;

pub(crate) use cycle::{Cover, Grid, Layout, Reason, Twins};
pub use cycle::{Cycle, NoCycle};
pub use fruit::fruit_distance;
pub use path::{Bodies, Pathfinder, distance};
pub use region::{Region, flood_fill};
pub use tail::{follow_tail, tail_distance};
pub use territory::{FruitRace, Territory};

use snake_core::Board;

/// The most rows or columns that a board has.
const SIDE: usize = Board::MAX_SIDE as usize;

/// Whether searches are compiled for every packing of a board. WebAssembly is downloaded, so it gets only the
/// packing that holds 20x20 and the one that holds any board. The answers are the same.
const EVERY_SIZE: bool = !cfg!(target_family = "wasm");

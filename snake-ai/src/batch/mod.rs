//! Many games stepped by one call, for learning agents.
//!
//! A [`Batch`] plays one move for each learner in each game, restarts the rounds that end, and writes
//! what the learners see into your buffers. It allocates nothing as it plays, unless it records.
//!
//! ```
//! use snake_ai::batch::{Batch, Buffers, Config, Window};
//! use snake_core::{Board, Direction, Mode, Solo};
//!
//! let config = Config::new(&Solo::new(Mode::Classic, Board::MEDIUM));
//! let window = Window::new(config.start(), 5);
//! let mut batch = Batch::new(config, window, 256, 7)?;
//! let mut buffers = Buffers::new(&batch);
//!
//! batch.observe(buffers.outputs().seen)?;
//! for _ in 0..8 {
//!     batch.step(&[Direction::Up; 256], buffers.outputs())?;
//! }
//! assert_eq!(buffers.observations.len(), 256 * 11 * 11);
//! assert!(buffers.terminated.iter().all(|&hit_the_edge| hit_the_edge));
//! # Ok::<(), snake_ai::batch::BatchError>(())
//! ```

mod buffers;
mod config;
mod games;
mod log;
mod mask;
mod observe;
mod referee;
mod rounds;
mod show;
mod slot;
mod starts;

pub use buffers::{Buffers, Outputs, Seen};
pub use config::{Autoreset, BatchError, Config, Rewards, Seat};
pub use games::Batch;
pub use observe::{Features, Observer, Planes, Window};

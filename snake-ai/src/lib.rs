#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bot;
mod limits;
mod moves;
mod registry;
mod rng;
mod solo;

pub use bot::{BoxedDuelBot, BoxedSoloBot, DuelBot, SoloBot};
pub use limits::{Cutoff, RoundLimits};
pub use moves::{Move, any_safe_move, safe_moves};
pub use registry::{BotName, BotNameError, CannotPlay};
pub use rng::BotRng;
pub use solo::Wanderer;

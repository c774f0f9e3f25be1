#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod adapter;
pub mod batch;
mod blocks;
mod bot;
mod champion;
mod duel;
mod limits;
mod moves;
mod registry;
mod rng;
mod seed;
mod solo;

pub use adapter::{DuelAdapter, SoloAdapter};
pub use blocks::{
    Bodies, Cycle, FruitRace, NoCycle, Pathfinder, Region, Territory, distance, flood_fill,
    follow_tail, fruit_distance, tail_distance,
};
pub use bot::{Bot, BoxedBot, BoxedDuelBot, BoxedSoloBot, DuelBot, SoloBot};
pub use champion::{Champion, ChampionWeights};
pub use duel::{
    Easy, Expert, ExpertWeights, MoveValue, Normal, RIVALS_VERSION, SearchReport, Verdict,
};
pub use limits::{Cutoff, RoundLimits};
pub use moves::{Move, any_safe_move, safe_moves};
pub use registry::{BotName, BotNameError, CannotPlay};
pub use rng::BotRng;
pub use seed::bot_seed;
pub use solo::{Escape, Loop, Shortest, Wanderer};

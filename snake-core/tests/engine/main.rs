//! Tests of the engine through its public API.

mod cases;
mod diagrams;
mod edits;
mod fruit;
mod geometry;
mod json;
mod mazes;
mod model;
mod properties;
mod replays;
mod saved_games;
mod setups;
mod steering;
mod strategies;
mod ticks;
mod values;

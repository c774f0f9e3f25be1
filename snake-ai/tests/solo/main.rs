//! The solo bots, their building blocks, the registry and the round limits.

mod blocks;
mod bots;
mod common;
mod limits;
mod plain;
mod registry;

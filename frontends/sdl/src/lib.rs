#![doc = include_str!("../README.md")]

mod controls;
mod display;
mod host;
mod icon;
mod layout;
mod paint;
mod screen;
mod speaker;

pub use controls::{Controls, Request};
pub use host::play;
pub use screen::{Screen, Viewport};

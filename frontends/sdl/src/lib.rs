#![doc = include_str!("../README.md")]

mod controls;
mod display;
mod ffi;
mod host;
mod icon;
mod layout;
mod paint;
mod screen;
mod speaker;

pub use controls::{Controls, Request};
pub use host::play;
pub use layout::{Feedback, Viewport};
pub use screen::Screen;

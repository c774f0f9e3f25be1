#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod answer;
mod bot;
mod command;
mod fault;
mod message;
mod process;

pub use bot::{ExecBot, Timeouts};
pub use command::{BadCommand, BotCommand};
pub use fault::Fault;
pub use process::Stderr;

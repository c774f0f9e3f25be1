#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod api;
mod daily;
mod level;
mod name;
mod secret;
mod unicode;
mod win;

pub use daily::{MOST_DAILY_TICKS, NotDaily, check_daily, opening_times};
pub use level::Level;
pub use name::{Name, NameError, is_hazard};
pub use secret::{Password, PasswordError, Token};
pub use win::{MOST_WIN_TICKS, NotRanked, WonDuel};

//! The save: what it holds, how it changes, and how it is kept in step with the storage.

mod bests;
mod change;
mod format;
mod merge;
mod players;
mod server_url;
mod store;
mod v1;

pub(crate) use bests::{Best, Category, LastRound, fits_in_save};
pub(crate) use change::Change;
pub(crate) use format::{Save, Unreadable, is_save};
pub(crate) use players::{DailyEntry, Player, Record, Upload, Verdict, Win};
pub(crate) use server_url::ServerUrl;
#[cfg(feature = "native")]
pub(crate) use server_url::is_loopback;
pub(crate) use store::Store;

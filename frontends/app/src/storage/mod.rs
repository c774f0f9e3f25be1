//! The save: what it holds, how it changes, and how it is kept in step with the storage.

mod change;
mod format;
mod name;
mod store;

pub(crate) use crate::options::Choices;
pub(crate) use change::Change;
pub(crate) use format::{Best, Category, Interrupted, LastRound, Player, Save, Unreadable};
pub(crate) use name::Name;
pub(crate) use store::Store;

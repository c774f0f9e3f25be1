//! What the app needs from a platform.

mod network;

use std::time::Duration;

pub use self::network::{Network, Reply, Request, Response};

/// The clock, the calendar, the storage and the network of a platform. The `native` feature has one for desktops.
///
/// The game plays without any of the methods that have a default.
pub trait System {
    /// The time since any fixed moment. Read the clock on every call: the app also uses it to limit a frame's work.
    fn now(&mut self) -> Duration;

    /// The player's local date.
    fn today(&mut self) -> Day;

    /// Sixty-four unpredictable bits.
    fn fresh_seed(&mut self) -> u64;

    /// Reads the save, passes it to `change` (`None` if there is none yet) and does what that returns, all as one
    /// step that no other open game can come between.
    ///
    /// If the save can be read but not written, still call `change`, and fail only if it asks for a write.
    /// Do not wait long for another game: fail, and say so in [`save_is_busy`](Self::save_is_busy).
    ///
    /// # Errors
    ///
    /// The cause, in words for the player. The stored save must then be as it was.
    fn update_save(
        &mut self,
        change: &mut dyn FnMut(Option<&str>) -> SaveChange,
    ) -> Result<Saved, String>;

    /// Hands the player a replay file, and returns its name or path for a message.
    ///
    /// # Errors
    ///
    /// The cause, in words for the player.
    fn export(&mut self, file_name: &str, json: &str) -> Result<String, String>;

    /// Hands the player a copy of the whole save, as [`export`](Self::export) does a replay.
    ///
    /// # Errors
    ///
    /// The cause, in words for the player.
    fn export_save(&mut self, file_name: &str, json: &str) -> Result<String, String> {
        self.export(file_name, json)
    }

    /// Whether the last [`update_save`](Self::update_save) failed only because another game was using the save.
    /// The app then tries again by itself.
    fn save_is_busy(&mut self) -> bool {
        false
    }

    /// Whether the player has asked the platform for less motion, which is then the default. Read in each frame.
    fn prefers_reduced_motion(&mut self) -> bool {
        false
    }

    /// What [`set_tab_player`](Self::set_tab_player) was last given in this tab, before a reload too.
    fn tab_player(&mut self) -> Option<String> {
        None
    }

    /// Remembers who plays in this tab, apart from every other. An empty name is the guest.
    fn set_tab_player(&mut self, _name: &str) {}

    /// Where rounds in play are kept. Without it, a round cannot be continued.
    fn round_store(&mut self) -> Option<&mut dyn RoundStore> {
        None
    }

    /// The way to a leaderboard server. Without it, the game offers none.
    fn network(&mut self) -> Option<&mut dyn Network> {
        None
    }
}

/// Rounds in play, each as a text under its id, so that one outlives the game that was playing it.
///
/// A game *holds* a round from when it first keeps or claims it, until it removes it or ends in any way.
pub trait RoundStore {
    /// Replaces the round's text, wholly or not at all. It is called between two ticks, so it must not wait for a disk.
    ///
    /// # Errors
    ///
    /// Why this write or an earlier one failed, in words for the player.
    fn keep(&mut self, id: u64, text: String) -> Result<(), String>;

    /// Removes a round that this game holds.
    fn remove(&mut self, id: u64);

    /// The rounds that no other open game holds, oldest first if that is known.
    ///
    /// If the answer changes by itself, send [`Input::FocusGained`](crate::Input::FocusGained) to be asked again.
    fn left(&mut self) -> Vec<(u64, String)>;

    /// Takes hold of a round and returns its text, unless it is gone or another open game holds it.
    fn claim(&mut self, id: u64) -> Option<String>;
}

/// A date in the Gregorian calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// Such as 2027.
    pub year: u16,
    /// From 1 to 12.
    pub month: u8,
    /// From 1 to 31.
    pub day: u8,
}

/// What [`System::update_save`] should do with the save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveChange {
    /// Leave it as it is.
    Keep,
    /// Replace it with this text, wholly or not at all.
    Write(String),
    /// It is damaged. Copy it whole to a place that holds nothing yet, and then write this text. If that write
    /// fails, the next try must not add another copy.
    SetAsideAndWrite(String),
}

/// What [`System::update_save`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// Where a damaged save now is, for a message.
    pub set_aside: Option<String>,
}

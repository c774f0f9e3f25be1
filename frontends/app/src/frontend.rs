//! What the app needs from its host.

use std::time::Duration;

use crate::{Input, View};

/// The host of an [`App`](crate::App): it listens, draws and plays sounds.
pub trait Frontend {
    /// The oldest input that the app has not yet seen. Never blocks.
    fn next_input(&mut self) -> Option<Input>;

    /// Shows the view. Called once in each frame.
    fn draw(&mut self, view: &View);

    /// The clock, the calendar and the storage.
    fn system(&mut self) -> &mut dyn System;

    /// Plays a sound. Never called while the player has sound off.
    fn play(&mut self, _sound: Sound) {}

    /// Which optional menu items to offer.
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    /// Puts a line on the clipboard. Called only with [`Abilities::copy`].
    ///
    /// # Errors
    ///
    /// The cause, in words for the player.
    fn copy(&mut self, _line: &str) -> Result<(), String> {
        Ok(())
    }

    /// Asks the player for a file, which arrives later as [`Input::OpenReplay`]. Called only with
    /// [`Abilities::pick_replay`].
    fn pick_replay(&mut self) {}
}

/// The clock, the calendar and the storage of a platform. The `native` feature has one for desktops.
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
}

/// What a frontend can do beyond listening and drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// It can end, so the home menu has Quit.
    pub quit: bool,
    /// It implements [`Frontend::copy`].
    pub copy: bool,
    /// It implements [`Frontend::pick_replay`].
    pub pick_replay: bool,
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
    /// It is damaged. Move it whole to a place that holds nothing yet, and then write this text.
    SetAsideAndWrite(String),
}

/// What [`System::update_save`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// Where a damaged save now is, for a message.
    pub set_aside: Option<String>,
}

/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A menu item was activated or changed.
    Click,
    /// A snake ate.
    Eat,
    /// A snake bumped into itself in Calm.
    Bump,
    /// A snake crashed, or the computer won.
    Crash,
    /// The lawn was filled, a duel was won, or a best was beaten.
    Win,
}

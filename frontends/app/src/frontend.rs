//! What the app needs from its host.

use crate::{Input, System, View};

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

    /// What the app may ask of this frontend. Read once in each frame.
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    /// Puts a line, or the several of a diagram, on the clipboard. Called only with [`Abilities::copy`].
    ///
    /// # Errors
    ///
    /// The cause, in words for the player.
    fn copy(&mut self, _text: &str) -> Result<(), String> {
        Ok(())
    }

    /// Asks the player for a file, which arrives later as [`Input::OpenFile`]. Called only with
    /// [`Abilities::pick_file`].
    fn pick_file(&mut self) {}
}

/// What a frontend can do beyond listening and drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// It can end, so the home menu has Quit.
    pub quit: bool,
    /// It implements [`Frontend::copy`].
    pub copy: bool,
    /// It implements [`Frontend::pick_file`].
    pub pick_file: bool,
    /// It lays a menu out by [`Page::rows`](crate::Page::rows), so that Left and Right move along a row.
    pub rows: bool,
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

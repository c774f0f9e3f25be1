//! What a frontend hears.

pub(crate) mod keys;
pub(crate) mod pointer;

use crate::{Colour, Direction};

/// Something that the player or the platform did. An input that means nothing on the present screen is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key went down. Do not report releases, or keys held with Control, Alt or Meta.
    Key(Key),
    /// A swipe, an arrow pad or a controller asked this player's snake to turn.
    ///
    /// With one human in the round, either colour steers their snake. On a page it moves through the menu
    /// as an arrow key does.
    Steer(Colour, Direction),
    /// A button on the screen or on a controller was pressed.
    Command(Command),
    /// The pointer or the keyboard focus moved to this item of the page.
    Select(usize),
    /// This item of the page was clicked. A choice moves on to its next option, and a text field is submitted.
    Activate(usize),
    /// One option of a choice was picked.
    Choose {
        /// The index in [`Page::items`](crate::Page::items).
        item: usize,
        /// The index among that item's options.
        option: usize,
    },
    /// Text was typed or pasted, and goes at the end of the page's text field.
    ///
    /// A [`Key`] never types, so send both for a key that has text.
    Type(String),
    /// The frontend edits the page's text field itself, and this is now all of it.
    SetText(String),
    /// The player can no longer see or steer the game: it lost the focus, was hidden, or has too little room.
    FocusLost,
    /// The game has the focus again. The app reads the save anew, in case another game has changed it.
    FocusGained,
    /// The player picked or dropped a replay file.
    OpenReplay {
        /// The file's name, for messages.
        name: String,
        /// Its contents, decoded by its byte-order mark. Do not read a file of more than
        /// [`MAX_REPLAY_BYTES`](crate::MAX_REPLAY_BYTES).
        text: String,
    },
    /// The frontend has a message for the player, such as that a file could not be read.
    Notice(String),
    /// The game is being closed. The app records the round in play and answers [`Next::Quit`](crate::Next::Quit).
    ///
    /// If frames go on all the same, as when a browser brings a page back, the app shows that round's end screen.
    Close,
}

/// A key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// Where the key is on the keyboard.
    pub code: KeyCode,
    /// What the key would type in the player's layout, in either case.
    pub text: Option<char>,
    /// Whether this is the automatic repeat of a key that is held down.
    pub repeat: bool,
}

/// A key's physical position, named as on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyCode {
    /// An arrow key.
    Arrow(Direction),
    /// The key in the place of W (up), A (left), S (down) or D (right), whatever it types.
    Wasd(Direction),
    /// Enter, on the main keys or the number pad.
    Enter,
    /// The space bar.
    Space,
    /// Escape.
    Escape,
    /// Backspace.
    Backspace,
    /// A key in some other place.
    Other,
    /// The platform does not tell the place, so the key's text stands in for it.
    Unknown,
}

/// What a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Activate the selected item, as Enter does. While watching, stop or go on.
    Confirm,
    /// Bring up the pause menu in a round, or leave the page, as Escape does.
    Back,
    /// While watching, play one tick.
    Step,
    /// While watching, speed up.
    Faster,
    /// While watching, slow down.
    Slower,
}

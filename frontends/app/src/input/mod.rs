//! What a frontend reports.

pub(crate) mod guard;
pub(crate) mod keys;
pub(crate) mod pointer;

use strum::{EnumString, IntoStaticStr};

use crate::{Colour, Direction, Point};

/// Something that the player or the platform did. An input that means nothing on the present screen is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key went down. Do not report releases, or keys held with Control, Alt or Meta.
    Key(Key),
    /// A swipe or a controller asked this snake to turn.
    ///
    /// With one person in the round, any colour steers their snake. On a page it moves through the menu
    /// as an arrow key does.
    Steer(Colour, Direction),
    /// A pointer came down on an arrow of this snake's pad. [`Pointers`](crate::Pointers) makes these.
    PadPress(Colour, Direction),
    /// That press was the start of a swipe, which takes its place.
    PadSwipe(Colour, Direction),
    /// A finger or the mouse caused this input. See [`Input::at`].
    Tap {
        /// From the left.
        x: i16,
        /// From the top.
        y: i16,
        /// What was tapped.
        input: Box<Input>,
    },
    /// The [`Timeline`](crate::Timeline) was dragged to this tick.
    Seek(u64),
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
    /// Text was typed or pasted, and goes at the end of the selected text field, or else the page's first.
    ///
    /// A [`Key`] never types, so send both for a key that has text.
    Type(String),
    /// The frontend edits that text field itself, and this is now all of it.
    SetText(String),
    /// The same for a given field, which a password manager can fill without selecting it.
    SetField {
        /// The index in [`Page::items`](crate::Page::items).
        item: usize,
        /// All of its text.
        text: String,
    },
    /// The player can no longer see or steer the game: it lost the focus, was hidden or turned, or has too little room.
    FocusLost,
    /// The game has the focus again. The app reads the save anew, in case another game has changed it.
    FocusGained,
    /// The player picked or dropped a file: a replay, a maze or an exported save.
    OpenFile {
        /// The file's name, for messages.
        name: String,
        /// Its contents, decoded by its byte-order mark. Do not read a file of more than
        /// [`MAX_REPLAY_BYTES`](crate::MAX_REPLAY_BYTES).
        text: String,
    },
    /// The frontend has a message for the player, such as that a file could not be read.
    Notice(String),
    /// The game is being closed. The app keeps the round in play, and answers [`Next::Quit`](crate::Next::Quit).
    ///
    /// If frames go on all the same, as when a browser brings a page back, the home menu offers to continue it.
    Close,
}

impl Input {
    /// Marks a click or a tap with its place, in CSS pixels or window points. The app can then drop one that was meant
    /// for the screen before, such as the second half of a double tap.
    #[must_use]
    pub fn at(self, place: Point) -> Self {
        Self::Tap { x: place.x as i16, y: place.y as i16, input: Box::new(self) }
    }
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
#[non_exhaustive]
pub enum KeyCode {
    /// An arrow key.
    Arrow(Direction),
    /// The key in the place of W (up), A (left), S (down) or D (right), whatever it types.
    Wasd(Direction),
    /// The key in the place of I (up), J (left), K (down) or L (right), whatever it types.
    Ijkl(Direction),
    /// The key in the place of T (up), F (left), G (down) or H (right), whatever it types.
    Tfgh(Direction),
    /// Enter, on the main keys or the number pad.
    Enter,
    /// The space bar.
    Space,
    /// Escape.
    Escape,
    /// Backspace.
    Backspace,
    /// Tab.
    Tab,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// A key in some other place.
    Other,
    /// The platform does not tell the place, so the key's text stands in for it.
    Unknown,
}

/// What a button asks for. It converts to and parses from its name, such as `step-back`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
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
    /// While watching, take one tick back.
    StepBack,
    /// While watching, go back by a twentieth of the round.
    Rewind,
    /// While watching, go on by a twentieth of the round.
    Forward,
    /// While watching, go to the start.
    ToStart,
    /// While watching, go to the last ten ticks.
    ToEnding,
    /// While watching, copy the position as a diagram.
    CopyPosition,
    /// While watching a duel, show or hide what Expert would play.
    Advice,
    /// While watching, bring up a menu of the other commands.
    More,
}

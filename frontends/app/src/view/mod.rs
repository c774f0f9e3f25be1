//! What is on the screen, with no word on how it looks.

pub(crate) mod board;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod page;
pub(crate) mod play;
pub(crate) mod text;

use crate::{Colour, Command, Page, Play};

/// One frame. It has a round, a page, or a short page (pause, round over) in front of a round.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The round that is being played or watched.
    pub play: Option<Play>,
    /// A menu, with any text, picture or table that goes with it.
    pub page: Option<Page>,
    /// A message of a sentence or two, such as that the game cannot save. It may hold a long path.
    pub notice: Option<String>,
    /// The keys that work now.
    pub hints: Vec<Hint>,
    /// Whether [`Command::Back`] does anything, as it does everywhere but on the home menu.
    pub can_go_back: bool,
    /// Whether the player asked for less motion. The app then sends no glide and no effects.
    pub reduced_motion: bool,
}

impl View {
    /// Whether typed text has somewhere to go.
    pub fn has_text_field(&self) -> bool {
        self.page.iter().flat_map(|page| &page.items).any(|item| item.purpose.is_some())
    }
}

/// A key and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Such as `Esc`.
    pub keys: &'static str,
    /// Such as `Pause`.
    pub label: &'static str,
    /// If there is one, a frontend with a pointer shows the hint as a button that sends it.
    pub command: Option<Command>,
    /// The snake that these keys steer, when several people play.
    pub colour: Option<Colour>,
}

impl Hint {
    pub(crate) const fn key(keys: &'static str, label: &'static str) -> Self {
        Self { keys, label, command: None, colour: None }
    }

    pub(crate) const fn button(keys: &'static str, label: &'static str, command: Command) -> Self {
        Self { command: Some(command), ..Self::key(keys, label) }
    }
}

//! The one shape that every menu, score table and help page has.

use std::ops::Range;

use strum::IntoStaticStr;

use crate::BoardView;

/// A title and a menu, with any of: a highlight, text, a picture, a table. Show them in that order, or
/// the picture at the side.
///
/// The app splits long material into pages, so the items and the table's rows are never more than 16 together.
/// Any string may hold a player's name: show it as text, never as markup.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// What the page is for.
    pub kind: PageKind,
    /// Changes whenever another page takes this one's place, and not while this one is worked.
    pub id: u64,
    /// The heading.
    pub title: String,
    /// A few words to celebrate, such as `New best!`.
    pub highlight: Option<String>,
    /// Short paragraphs, not yet wrapped.
    pub text: Vec<String>,
    /// A small, still board.
    pub picture: Option<BoardView>,
    /// Scores or keys.
    pub table: Option<Table>,
    /// The menu. Never empty.
    pub items: Vec<Item>,
    /// The index of the item that Enter activates.
    pub selected: usize,
    /// Which part of a long list or of the help this is.
    pub paging: Option<Paging>,
}

impl Page {
    /// The indices of the items in each row of the menu. See [`Item::beside_previous`].
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        self.items.chunk_by(|_, next| next.beside_previous).scan(0, |end, row| {
            *end += row.len();
            Some(*end - row.len()..*end)
        })
    }
}

/// What a page is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum PageKind {
    /// Any other page.
    #[default]
    Plain,
    /// The first page, whose title is the game's name.
    Home,
    /// A choice among items that each have an [`Item::picture`].
    Gallery,
    /// A menu in front of a round that can go on.
    Paused,
    /// A menu in front of a round that has ended.
    RoundOver,
}

/// A page's place among several. They are best laid out alike, so that the item that turns them stays put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paging {
    /// The index of the choice that turns the pages.
    pub item: usize,
    /// This page, from 0.
    pub index: usize,
    /// How many there are.
    pub count: usize,
}

/// Rows of short text, each as long as the header.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The columns' names.
    pub header: Vec<String>,
    /// The rows. The first cell of each names it.
    pub rows: Vec<Vec<String>>,
    /// The row that is about the present player or choice.
    pub marked: Option<usize>,
    /// Whether every column but the first holds figures, which are best aligned on the right.
    pub has_figures: bool,
}

/// One entry of a menu.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Item {
    /// Such as `Classic` or `Lawn`.
    pub label: String,
    /// A few words to show beside the label, such as `Best 42`. Often empty.
    pub note: String,
    /// One sentence about the item, to show at least while it is selected. Often empty.
    pub help: &'static str,
    /// Whether the item begins a new group, and so deserves a gap before it.
    pub starts_group: bool,
    /// Whether this button shares a row with the one before it. Only with [`Abilities::rows`](crate::Abilities::rows).
    pub beside_previous: bool,
    /// A thumbnail. The page's own picture is the selected item's, for a frontend with no room for these.
    pub picture: Option<BoardView>,
    /// In a gallery, whether this is the present choice.
    pub is_chosen: bool,
    /// For a text field, what it holds.
    pub purpose: Option<TextPurpose>,
    /// What the player can do with it.
    pub kind: ItemKind,
}

/// What a text field holds, for on-screen keyboards and password managers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextPurpose {
    /// A player's name on this device.
    Name,
    /// An account's name.
    Username,
    /// An account's password.
    Password,
    /// A password that is being chosen.
    NewPassword,
    /// A server's address.
    Address,
}

impl TextPurpose {
    /// Whether the view has a bullet in place of each character.
    pub const fn is_secret(self) -> bool {
        matches!(self, Self::Password | Self::NewPassword)
    }
}

/// What a player can do with a menu item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// Press it.
    Button,
    /// Pick one of a few options.
    Choice {
        /// The options' names.
        options: Vec<String>,
        /// The index of the present one.
        chosen: usize,
    },
    /// Type into it.
    Text {
        /// The text so far, or bullets if it [is secret](TextPurpose::is_secret).
        value: String,
    },
}

impl Item {
    pub(crate) fn new(label: &str, kind: ItemKind) -> Self {
        Self {
            label: label.into(),
            note: String::new(),
            help: "",
            starts_group: false,
            beside_previous: false,
            picture: None,
            is_chosen: false,
            purpose: None,
            kind,
        }
    }

    pub(crate) fn with_help(&mut self, help: &'static str) -> &mut Self {
        self.help = help;
        self
    }

    pub(crate) fn with_note(&mut self, note: impl Into<String>) -> &mut Self {
        self.note = note.into();
        self
    }

    pub(crate) fn in_new_group(&mut self) -> &mut Self {
        self.starts_group = true;
        self
    }

    pub(crate) fn in_same_row(&mut self) -> &mut Self {
        self.beside_previous = true;
        self
    }
}

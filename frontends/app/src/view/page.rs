//! The one shape that every menu, score table and help page has.

use crate::BoardView;

/// A title and a menu, with any of: a highlight, text, a picture, a table. Show them in that order, or
/// the picture at the side.
///
/// The app splits long material into pages, so the items and the table's rows are never more than 16 together.
/// Any string may hold a player's name: show it as text, never as markup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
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
}

/// Rows of short text, each as long as the header.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The columns' names.
    pub header: Vec<String>,
    /// The rows. The first cell of each names it.
    pub rows: Vec<Vec<String>>,
    /// The row that is about the present player or choice.
    pub marked: Option<usize>,
}

/// One line of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Such as `Classic` or `Lawn`.
    pub label: String,
    /// A few words to show beside the label, such as `Best 42`. Often empty.
    pub note: String,
    /// One sentence about the item, to show at least while it is selected. Often empty.
    pub help: &'static str,
    /// Whether the item begins a new group, and so deserves a gap before it.
    pub starts_group: bool,
    /// What the player can do with it.
    pub kind: ItemKind,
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
    /// Type into it. A page has at most one.
    Text {
        /// The text so far.
        value: String,
    },
}

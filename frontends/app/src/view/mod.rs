//! What is on the screen, with no word on how it looks.

pub(crate) mod board;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod page;
pub(crate) mod text;

use crate::{BoardView, Colour, Command, Page};

/// One frame. It has a round, a page, or a short page (pause, round over) in front of a round.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The round that is being played or watched.
    pub play: Option<Play>,
    /// A menu, with any text, picture or table that goes with it.
    pub page: Option<Page>,
    /// A message of a sentence or two, such as that the game cannot save. It may hold a long path.
    pub notice: Option<String>,
    /// The keys that work now.
    pub hints: Vec<Hint>,
    /// Whether the player asked for less motion. The app then sends no glide and no effects.
    pub reduced_motion: bool,
}

/// A round: the board, and the figures around it.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// Such as `Classic · Medium lawn · Brisk`.
    pub title: String,
    /// Two to four figures, from left to right. A duel has its target between the two scores.
    pub stats: Vec<Stat>,
    /// The garden.
    pub board: BoardView,
    /// A short line to show while the snake stands still, such as `Press a direction to start`.
    pub prompt: Option<String>,
    /// The snakes that people steer, each of which gets an arrow pad. Empty while watching.
    pub steered: &'static [Colour],
    /// When to show the arrow pads.
    pub pad: PadSetting,
}

/// A labelled figure, such as the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    /// Such as `Score`, `Target` or a player's name.
    pub label: String,
    /// The figure.
    pub value: String,
    /// The snake whose score this is.
    pub colour: Option<Colour>,
}

/// A key and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Such as `Esc`.
    pub keys: &'static str,
    /// Such as `Pause`.
    pub label: &'static str,
    /// If there is one, a frontend with a pointer shows the hint as a button that sends it.
    pub command: Option<Command>,
}

/// When to show the arrow pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadSetting {
    /// On a touch screen.
    #[default]
    Auto,
    /// Always.
    Always,
    /// Never.
    Never,
}

impl Play {
    /// How far down the garden to centre the prompt, in percent, so that it hides no head or fruit.
    pub fn prompt_height(&self) -> u32 {
        /// Half a prompt and half a cell of the small lawn.
        const CLEAR: u32 = 11;
        let heads = self.board.snakes.iter().filter_map(|snake| Some(snake.body.first()?.cell));
        let height = u32::from(self.board.height).max(1);
        let rows =
            heads.chain(self.board.fruit).map(|cell| (100 * u32::from(cell.y) + 50) / height);
        let shortfall =
            |&place: &u32| rows.clone().map(|row| CLEAR.saturating_sub(row.abs_diff(place))).max();
        [18, 82, 34, 66].into_iter().min_by_key(shortfall).unwrap_or_default()
    }
}

impl Stat {
    pub(crate) fn new(label: &str, value: u64) -> Self {
        Self { label: label.into(), value: value.to_string(), colour: None }
    }
}

impl Hint {
    pub(crate) const fn key(keys: &'static str, label: &'static str) -> Self {
        Self { keys, label, command: None }
    }

    pub(crate) const fn button(keys: &'static str, label: &'static str, command: Command) -> Self {
        Self { keys, label, command: Some(command) }
    }
}

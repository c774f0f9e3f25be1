//! A round: the board, and the figures around it.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::{BoardView, Colour};

/// A round that is being played or watched.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Play {
    /// How many snakes it is for.
    pub kind: PlayKind,
    /// A few short parts, most telling first, such as `Classic`, `Medium lawn` and `Brisk speed`.
    pub title: Vec<String>,
    /// The figures, from left to right. A duel has its target between the two scores, and a melee after them.
    pub stats: Vec<Stat>,
    /// The garden.
    pub board: BoardView,
    /// A short line to show while the snake stands still, such as `Press a direction to start`.
    pub prompt: Option<String>,
    /// The snakes that people steer, at most four, each of which gets an arrow pad. Empty while watching.
    pub steered: Vec<Colour>,
    /// When to show the arrow pads.
    pub pad: PadSetting,
    /// While watching, the bar by which to seek.
    pub timeline: Option<Timeline>,
}

/// How many snakes a round is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum PlayKind {
    /// One.
    Solo,
    /// Two.
    Duel,
    /// Three to eight.
    Melee,
}

/// A labelled figure, such as the score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stat {
    /// What it counts.
    pub kind: StatKind,
    /// Such as `Score`, `Target` or a player's name.
    pub label: String,
    /// The figure.
    pub value: u64,
    /// The snake whose score this is.
    pub colour: Option<Colour>,
    /// Whether that snake is out of a melee.
    pub is_out: bool,
    /// How many rounds that snake has won, once any has won one.
    pub rounds_won: Option<u32>,
}

/// What a [`Stat`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum StatKind {
    /// A snake's fruit.
    Score,
    /// The score that wins.
    Target,
    /// The score to beat.
    Best,
    /// The ticks played.
    Moves,
}

/// Where a watched round stands. Send [`Input::Seek`](crate::Input::Seek) to move it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timeline {
    /// The ticks played.
    pub tick: u64,
    /// The ticks that there are, which may be 0. It grows while bots play.
    pub ticks: u64,
    /// The tick at which a duel was thrown away.
    pub mark: Option<u64>,
    /// A line of up to 60 characters to show by the bar, such as what Expert would play.
    pub caption: Option<String>,
}

/// When to show the arrow pad.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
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
    /// How far down the garden to centre the prompt, in percent, so that it hides no head and, if it can, no fruit.
    pub fn prompt_height(&self) -> u32 {
        /// Half a prompt and half a cell of the small lawn.
        const CLEAR: u32 = 11;
        let height = u32::from(self.board.height).max(1);
        let overlap = |place: u32, cell: crate::Cell| {
            CLEAR.saturating_sub(((100 * u32::from(cell.y) + 50) / height).abs_diff(place))
        };
        let hidden = |&place: &u32| -> (u32, u32) {
            let heads = self.board.snakes.iter().filter_map(|snake| snake.body.first());
            let fruit = self.board.fruit.iter().map(|&cell| overlap(place, cell));
            (heads.map(|head| overlap(place, head.cell)).sum(), fruit.sum())
        };
        [18, 82, 34, 66, 50].into_iter().min_by_key(hidden).unwrap_or_default()
    }
}

impl PlayKind {
    pub(crate) const fn of(snakes: usize) -> Self {
        match snakes {
            ..=1 => Self::Solo,
            2 => Self::Duel,
            _ => Self::Melee,
        }
    }
}

impl Stat {
    pub(crate) fn new(kind: StatKind, label: &str, value: u64) -> Self {
        Self { kind, label: label.into(), value, colour: None, is_out: false, rounds_won: None }
    }
}

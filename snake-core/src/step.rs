use core::fmt;

use crate::{Cell, Colour, Direction, End, MAX_SNAKES};

/// What happened on one tick of a round with `N` snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step<const N: usize> {
    /// What happened to each snake, green first.
    pub events: [Event; N],
    /// How the round ended, if this tick ended it.
    pub end: Option<End>,
}

impl Step<1> {
    /// What happened to the snake.
    #[inline]
    pub const fn event(&self) -> Event {
        self.events[0]
    }
}

impl<const N: usize> Step<N> {
    /// Whether any snake ate.
    #[inline]
    pub fn ate(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Ate))
    }
}

/// A [`Step`] of a round whose number of snakes is known only at run time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AnyStep {
    events: [Event; MAX_SNAKES],
    snakes: u8,
    /// How the round ended, if this tick ended it.
    pub end: Option<End>,
}

impl AnyStep {
    #[inline(always)]
    pub(crate) fn all_moved(snakes: usize) -> Self {
        Self { events: [Event::Moved; _], snakes: snakes.min(MAX_SNAKES) as u8, end: None }
    }

    #[inline(always)]
    pub(crate) fn new(events: &[Event], end: Option<End>) -> Self {
        let mut step = Self { end, ..Self::all_moved(events.len()) };
        let count = events.len().min(MAX_SNAKES);
        step.events[..count].copy_from_slice(&events[..count]);
        step
    }

    /// What happened to each snake, green first.
    #[inline]
    pub fn events(&self) -> &[Event] {
        &self.events[..usize::from(self.snakes).min(MAX_SNAKES)]
    }

    #[inline(always)]
    pub(crate) fn events_mut(&mut self) -> &mut [Event] {
        &mut self.events[..usize::from(self.snakes).min(MAX_SNAKES)]
    }

    /// Whether any snake ate.
    #[inline]
    pub fn ate(&self) -> bool {
        self.events().iter().any(|event| matches!(event, Event::Ate))
    }
}

impl<const N: usize> From<Step<N>> for AnyStep {
    #[inline]
    fn from(step: Step<N>) -> Self {
        Self::new(&step.events, step.end)
    }
}

impl fmt::Debug for AnyStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyStep").field("events", &self.events()).field("end", &self.end).finish()
    }
}

/// What happened to one snake on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// It moved one cell.
    Moved,
    /// It moved on to a fruit, scored, and grew.
    Ate,
    /// In Calm it hit itself or a wall. The head stayed, and the last three cells of the tail went.
    Bumped(Crash),
    /// It died. If that ends the round it stays where it was, and otherwise it leaves the board.
    Crashed(Crash),
    /// Its last rivals died. A tick that ends the round so changes nothing else, and it stays where it was.
    Survived,
    /// It was already out of the melee.
    Out,
}

/// What a snake ran into, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Crash {
    /// What it hit.
    pub obstacle: Obstacle,
    /// The cell that it tried to enter or, at a wall, the last cell before the wall.
    pub at: Cell,
    /// The way that it was going.
    pub direction: Direction,
    /// The other snake, if it hit one.
    pub rival: Option<Colour>,
}

/// Something that a snake can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Obstacle {
    /// A wall, or the edge of the board.
    Wall,
    /// Its own body.
    Itself,
    /// Another snake's body.
    Rival,
    /// Another snake's head: both went for one cell, or they tried to swap cells.
    HeadOn,
}

/// A move was made after the end of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the round has already ended ({end})")]
#[non_exhaustive]
pub struct RoundOver {
    /// How it had ended.
    pub end: End,
}

/// Why a list of moves was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The round has ended.
    #[error(transparent)]
    Over(#[from] RoundOver),
    /// There is not one move for each snake.
    #[error("expected {expected} move(s), one for each snake, found {found}")]
    MoveCount {
        /// The number of snakes, in or out.
        expected: usize,
        /// The number of moves.
        found: usize,
    },
}

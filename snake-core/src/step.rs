use crate::{Cell, Direction, End};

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

/// What happened to one snake on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// It moved one cell.
    Moved,
    /// It moved on to the fruit, scored, and grew.
    Ate,
    /// In Calm it bit itself. The head stayed, and the last three cells of the tail went.
    Bumped(Crash),
    /// It died, and stays where it was.
    Crashed(Crash),
    /// Its rival died. A fatal tick changes nothing else, so it stays where it was.
    Survived,
}

/// What a snake ran into, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Crash {
    /// What it hit.
    pub obstacle: Obstacle,
    /// The cell that it tried to enter or, at a wall, the last cell before the wall.
    pub at: Cell,
    /// The way that it was going.
    pub direction: Direction,
}

/// Something that a snake can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// The edge of the board.
    Wall,
    /// Its own body.
    Itself,
    /// The other snake's body.
    Rival,
    /// The other snake's head: both went for one cell, or they tried to swap cells.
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

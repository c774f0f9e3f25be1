//! The garden and what moves in it.

use crate::{Cell, Colour, Direction};

/// A board at one instant.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// The number of columns, from 4 to 64.
    pub width: u8,
    /// The number of rows, from 4 to 64.
    pub height: u8,
    /// What lies around the lawn.
    pub edges: Edges,
    /// One snake, or green and then amber in a duel.
    pub snakes: Vec<SnakeView>,
    /// The fruit, which in a duel is a red pellet.
    pub fruit: Option<Cell>,
    /// The short effects that are running.
    pub effects: Vec<Effect>,
    /// In a help picture, arrows on the lawn: each is a cell and the way to leave it.
    pub route: Vec<(Cell, Direction)>,
}

/// What lies around the lawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// A wall, which ends the round.
    Walls,
    /// A way to the far side.
    Wrap,
}

/// A snake at one instant.
#[derive(Clone, Debug, PartialEq)]
pub struct SnakeView {
    /// Which snake this is.
    pub colour: Colour,
    /// The cells that it has taken, head first. There are at least three.
    pub body: Vec<Segment>,
    /// How far the head has come from the second cell into the first, from 0 to 1. It is 1 at rest.
    pub glide: f32,
    /// The cell from which the tail is gliding, by the same amount, into the last cell of the body.
    /// `None` if the tail stands still. The head may be entering this very cell.
    pub vacated: Option<Cell>,
    /// The turn that waits to be played, to draw as an arrow on the head.
    pub next_turn: Option<Direction>,
    /// The direction in which it crashed, if that ended the round.
    pub crashed: Option<Direction>,
}

/// One cell of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Where it is.
    pub cell: Cell,
    /// The direction in which the snake entered the cell, perhaps across a wrapped edge. The head's is the heading.
    pub entered: Direction,
}

/// A short animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// What happened.
    pub kind: EffectKind,
    /// The snake to which it happened.
    pub colour: Colour,
    /// Where that snake's head was.
    pub cell: Cell,
    /// The way in which the head moved, or tried to.
    pub direction: Direction,
    /// From 0 when it happened to 1 when the effect is over.
    pub progress: f32,
}

/// What an [`Effect`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    /// The fruit was in this cell. The head is still gliding into it when the effect begins.
    Eat,
    /// The snake bumped into itself in Calm.
    Bump,
    /// The snake hit a wall or a snake.
    Crash,
    /// The snake filled the lawn or won the duel.
    Win,
}

//! The garden and what moves in it.

use crate::{Cell, Cells, Colour, Direction, PlayKind};

/// A board at one instant.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoardView {
    /// How many snakes the round is for. Rivals eat red pellets, and a lone snake apples.
    pub kind: PlayKind,
    /// The number of columns, from 4 to 64.
    pub width: u8,
    /// The number of rows, from 4 to 64.
    pub height: u8,
    /// What lies around the lawn.
    pub edges: Edges,
    /// The hedges of a maze, in reading order.
    pub walls: Cells,
    /// The snakes, in the order of their colours. One that is out of a melee is left out.
    pub snakes: Vec<SnakeView>,
    /// Every fruit, in reading order.
    pub fruit: Cells,
    /// The short effects that are running.
    pub effects: Vec<Effect>,
    /// Arrows to draw over the lawn and the snakes, as in a help picture: each is a cell and the way to leave it.
    pub route: Vec<(Cell, Direction)>,
    /// What the board shows, for a screen reader. It does not change from tick to tick.
    pub description: &'static str,
}

impl BoardView {
    /// An empty lawn.
    pub fn new(width: u8, height: u8, edges: Edges) -> Self {
        Self {
            kind: PlayKind::Solo,
            width,
            height,
            edges,
            walls: Cells::default(),
            snakes: Vec::new(),
            fruit: Cells::default(),
            effects: Vec::new(),
            route: Vec::new(),
            description: "The garden",
        }
    }

    /// The head that a menu should not cover: one that has crashed, or else the first.
    pub fn focus(&self) -> Option<Cell> {
        let snake = self.snakes.iter().min_by_key(|snake| snake.crashed.is_none())?;
        Some(snake.body.first()?.cell)
    }
}

/// What lies around the lawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edges {
    /// A wall, which ends the round.
    Walls,
    /// A way to the far side.
    Wrap,
}

/// A snake at one instant.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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

impl SnakeView {
    /// A snake at rest.
    pub fn new(colour: Colour, body: Vec<Segment>) -> Self {
        Self { colour, body, glide: 1.0, vacated: None, next_turn: None, crashed: None }
    }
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
    /// The snake to which it happened, which may since have left the board.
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
    /// The snake bumped into itself or a hedge in Calm.
    Bump,
    /// The snake hit a wall or a snake.
    Crash,
    /// The snake filled the lawn or won the round.
    Win,
}

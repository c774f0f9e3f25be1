use core::{
    fmt,
    hash::{Hash, Hasher},
    iter::FusedIterator,
};

use crate::{
    Board, Cell, Direction,
    trail::{Trail, TrailMark},
};

/// One snake of a [`Position`](crate::Position): its body and its score.
#[derive(Clone)]
pub struct Snake {
    state: State,
    board: Board,
    trail: Trail,
}

/// All of a snake that changes, except its trail.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    head: Cell,
    tail: Cell,
    heading: Direction,
    length: u16,
    score: u32,
}

/// What it takes to put a snake back as it was one tick ago.
#[derive(Clone, Copy)]
pub(crate) struct SnakeMark(State, TrailMark);

impl Snake {
    /// No snake is shorter than this.
    pub const MIN_LENGTH: usize = 3;

    /// The first cell.
    #[inline]
    pub const fn head(&self) -> Cell {
        self.state.head
    }

    /// The last cell.
    #[inline]
    pub const fn tail(&self) -> Cell {
        self.state.tail
    }

    /// The step from the neck to the head.
    #[inline]
    pub const fn heading(&self) -> Direction {
        self.state.heading
    }

    /// The number of cells, head and tail included.
    #[inline]
    pub const fn length(&self) -> usize {
        self.state.length as usize
    }

    /// The number of fruit eaten.
    #[inline]
    pub const fn score(&self) -> u32 {
        self.state.score
    }

    /// The cells from the head to the tail. `.rev()` gives them in the order in which they come
    /// free, at no extra cost.
    #[inline]
    pub const fn cells(&self) -> Body<'_> {
        Body {
            snake: self,
            front: self.head(),
            back: self.tail(),
            first: 0,
            end: self.state.length,
        }
    }

    /// The moves that laid the body, newest first: item `i` leads from cell `i + 1` to cell `i`.
    #[inline]
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone {
        (0..self.state.length - 1).map(|age| self.trail.get(age))
    }

    /// The way the snake goes when told to go `direction`: straight back keeps the heading.
    #[inline]
    pub const fn steer(&self, direction: Direction) -> Direction {
        if direction as u8 == self.heading().opposite() as u8 { self.heading() } else { direction }
    }

    /// A lone head, for [`extend`](Self::extend) to give a body.
    #[inline]
    pub(crate) const fn hatch(board: Board, head: Cell, score: u32) -> Self {
        let state = State { head, tail: head, heading: Direction::Up, length: 1, score };
        Self { state, board, trail: Trail::EMPTY }
    }

    /// Adds a cell behind the tail, from which `forward` leads to the old tail.
    #[inline]
    pub(crate) const fn extend(&mut self, forward: Direction) {
        self.trail.set(self.state.length - 1, forward);
        self.state.tail = self.board.wrapping_neighbour(self.state.tail, forward.opposite());
        self.state.length += 1;
        self.state.heading = self.trail.get(0);
    }

    /// Moves the head on to `cell`, one step in `direction`.
    #[inline]
    pub(crate) const fn push_head(&mut self, cell: Cell, direction: Direction) {
        self.trail.push(direction);
        self.state.head = cell;
        self.state.heading = direction;
        self.state.length += 1;
    }

    /// Drops the last cell, and returns it.
    #[inline]
    pub(crate) const fn pop_tail(&mut self) -> Cell {
        let State { tail, length, .. } = self.state;
        self.state.tail = self.board.wrapping_neighbour(tail, self.trail.get(length - 2));
        self.state.length = length - 1;
        tail
    }

    #[inline]
    pub(crate) const fn add_point(&mut self) {
        self.state.score = self.state.score.saturating_add(1);
    }

    #[inline]
    pub(crate) const fn mark(&self) -> SnakeMark {
        SnakeMark(self.state, self.trail.mark())
    }

    #[inline]
    pub(crate) const fn rewind(&mut self, SnakeMark(state, trail): SnakeMark) {
        self.state = state;
        self.trail.rewind(trail);
    }
}

// The trail also holds moves that the tail has long passed, so equality cannot be derived.
impl PartialEq for Snake {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.board == other.board && self.moves().eq(other.moves())
    }
}

impl Eq for Snake {}

impl Hash for Snake {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
        let mut moves = self.moves();
        while moves.len() > 0 {
            hasher.write_u64(moves.by_ref().take(32).fold(0, |word, step| word * 4 + step as u64));
        }
    }
}

impl fmt::Debug for Snake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snake").field("body", &self.cells()).field("score", &self.score()).finish()
    }
}

/// The cells of a snake, from [`Snake::cells`].
#[derive(Clone)]
pub struct Body<'a> {
    snake: &'a Snake,
    front: Cell,
    back: Cell,
    first: u16,
    end: u16,
}

impl Iterator for Body<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        (self.first < self.end).then(|| {
            let backward = self.snake.trail.get(self.first).opposite();
            self.first += 1;
            let behind = self.snake.board.wrapping_neighbour(self.front, backward);
            core::mem::replace(&mut self.front, behind)
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::from(self.end - self.first);
        (left, Some(left))
    }
}

impl DoubleEndedIterator for Body<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Cell> {
        (self.first < self.end).then(|| {
            self.end -= 1;
            let forward = self.snake.trail.get(self.end.wrapping_sub(1));
            let ahead = self.snake.board.wrapping_neighbour(self.back, forward);
            core::mem::replace(&mut self.back, ahead)
        })
    }
}

impl ExactSizeIterator for Body<'_> {}

impl FusedIterator for Body<'_> {}

impl fmt::Debug for Body<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone().map(<[u8; 2]>::from)).finish()
    }
}

use core::{
    fmt,
    hash::{Hash, Hasher},
    iter::FusedIterator,
};

use crate::{Board, Cell, Direction, spot::Spot, trail::Trail};

/// One snake of a [`Position`](crate::Position): its body and its score.
// The head and the tail are kept apart. Side by side they get read in one wide load, which stalls
// on the two narrow stores of the tick before.
#[derive(Clone)]
#[repr(C)]
pub struct Snake {
    pub(crate) head: Spot,
    board: Board,
    length: u32,
    score: u32,
    trail: Trail,
    pub(crate) tail: Spot,
}

/// What it takes to put a snake back as it was one tick ago.
#[derive(Clone, Copy)]
pub(crate) struct SnakeMark {
    head: Spot,
    tail: Spot,
    lane: u32,
    length: u32,
    score: u32,
}

impl Snake {
    /// No snake is shorter than this.
    pub const MIN_LENGTH: usize = 3;

    /// The first cell.
    #[inline]
    pub const fn head(&self) -> Cell {
        self.head.cell()
    }

    /// The last cell.
    #[inline]
    pub const fn tail(&self) -> Cell {
        self.tail.cell()
    }

    /// The step from the neck to the head.
    #[inline]
    pub const fn heading(&self) -> Direction {
        self.trail.get(0)
    }

    /// The number of cells, head and tail included.
    #[inline]
    pub const fn length(&self) -> usize {
        self.length as usize
    }

    /// The number of fruit eaten.
    #[inline]
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// The cells from the head to the tail. `.rev()` gives them in the order in which they come
    /// free, at no extra cost.
    #[inline]
    pub const fn cells(&self) -> Body<'_> {
        Body { snake: self, front: self.head(), back: self.tail(), first: 0, end: self.length }
    }

    /// The moves that laid the body, newest first: item `i` leads from cell `i + 1` to cell `i`.
    #[inline]
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone {
        (0..self.length - 1).map(|age| self.trail.get(age))
    }

    /// The way the snake goes when told to go `direction`: straight back keeps the heading.
    #[inline]
    pub const fn steer(&self, direction: Direction) -> Direction {
        let heading = self.heading();
        if direction as u8 ^ heading as u8 == 2 { heading } else { direction }
    }

    /// A lone head, for [`extend`](Self::extend) to give a body.
    #[inline]
    pub(crate) const fn hatch(board: Board, head: Cell, score: u32) -> Self {
        let head = Spot::of(head);
        Self { head, board, length: 1, score, trail: Trail::EMPTY, tail: head }
    }

    /// Adds a cell behind the tail, from which `forward` leads to the old tail.
    #[inline]
    pub(crate) const fn extend(&mut self, forward: Direction) {
        self.trail.set(self.length - 1, forward);
        self.tail = Spot::of(self.board.wrapping_neighbour(self.tail(), forward.opposite()));
        self.length += 1;
    }

    /// Moves the head on to `spot`, one step in `direction`.
    #[inline]
    pub(crate) const fn push_head(&mut self, spot: Spot, direction: Direction) {
        self.trail.push(direction);
        self.head = spot;
        self.length += 1;
    }

    /// The cell before the tail. It is off the board if the body crosses a wrapped edge there.
    #[inline]
    pub(crate) const fn next_tail(&self) -> Spot {
        self.tail.shifted(self.trail.get(self.length - 2))
    }

    /// Drops the last cell, and returns it. `next` takes its place.
    #[inline]
    pub(crate) const fn pop_tail_to(&mut self, next: Spot) -> Cell {
        self.length -= 1;
        core::mem::replace(&mut self.tail, next).cell()
    }

    /// Drops the last cell, and returns it.
    #[inline]
    pub(crate) const fn pop_tail(&mut self) -> Cell {
        let forward = self.trail.get(self.length - 2);
        self.pop_tail_to(Spot::of(self.board.wrapping_neighbour(self.tail(), forward)))
    }

    #[inline]
    pub(crate) const fn add_point(&mut self) {
        self.score = self.score.saturating_add(1);
    }

    #[inline]
    pub(crate) const fn mark(&self) -> SnakeMark {
        let Self { head, tail, length, score, .. } = *self;
        SnakeMark { head, tail, lane: self.trail.next_lane(), length, score }
    }

    /// Takes back a move of the head.
    #[inline]
    pub(crate) const fn rewind_head(&mut self, mark: SnakeMark) {
        self.trail.pop(mark.lane);
        self.head = mark.head;
    }

    /// Takes back a move of the tail, and any change of length or score.
    #[inline]
    pub(crate) const fn rewind_tail(&mut self, mark: SnakeMark) {
        self.tail = mark.tail;
        self.length = mark.length;
        self.score = mark.score;
    }

    fn summary(&self) -> (Spot, Board, u32, u32) {
        (self.head, self.board, self.length, self.score)
    }
}

// The trail also holds moves that the tail has long passed, so equality cannot be derived.
impl PartialEq for Snake {
    fn eq(&self, other: &Self) -> bool {
        self.summary() == other.summary() && self.moves().eq(other.moves())
    }
}

impl Eq for Snake {}

impl Hash for Snake {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.summary().hash(hasher);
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
    first: u32,
    end: u32,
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
        let left = (self.end - self.first) as usize;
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

use core::{
    fmt,
    hash::{Hash, Hasher},
    hint::select_unpredictable,
    iter::FusedIterator,
};

use crate::{Board, Cell, Direction, Size, UpTo, packed_cell::PackedCell, trail::Trail};

/// One snake of a [`Position`](crate::Position): its body and its score.
///
/// In a melee a snake can be [out](Self::is_out). It then has its score and no cells: its head and
/// tail are off every board.
// The head and the tail are kept apart. Side by side they get read in one wide load, which stalls
// on the two narrow stores of the tick before.
#[derive(Clone)]
#[repr(C)]
pub struct Snake<S: Size = UpTo> {
    pub(crate) head: PackedCell,
    board: Board,
    /// The newest move of the trail, kept here because every tick reads it. A byte would
    /// be slower to load just after it is stored.
    heading: u32,
    length: u32,
    pub(crate) score: u32,
    trail: Trail<S>,
    pub(crate) tail: PackedCell,
}

/// What it takes to put a snake back as it was one tick ago.
#[derive(Clone, Copy)]
pub(crate) struct SnakeMark {
    head: PackedCell,
    tail: PackedCell,
    heading: u32,
    lane: u32,
    length: u32,
    score: u32,
}

impl Snake {
    /// No snake on the board is shorter than this.
    pub const MIN_LENGTH: usize = 3;
}

impl<S: Size> Snake<S> {
    pub(crate) const OUT: Self = Self {
        head: PackedCell::NOWHERE,
        board: Board::SMALL,
        heading: Direction::Up as u32,
        length: 0,
        score: 0,
        trail: Trail::EMPTY,
        tail: PackedCell::NOWHERE,
    };

    /// Whether it has died in a melee that went on without it.
    #[inline]
    pub const fn is_out(&self) -> bool {
        self.length == 0
    }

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
        Direction::from_bits(self.heading)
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
    pub const fn cells(&self) -> Body<'_, S> {
        Body { snake: self, front: self.head(), back: self.tail(), first: 0, end: self.length }
    }

    /// The moves that laid the body, newest first: item `i` leads from cell `i + 1` to cell `i`.
    #[inline]
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone {
        (0..self.length.saturating_sub(1)).map(|age| self.trail.get(age))
    }

    /// The way the snake goes when told to go `direction`: straight back keeps the heading.
    #[inline]
    pub fn steer(&self, direction: Direction) -> Direction {
        // A branch would be mispredicted whenever moves are random, as a learner's are.
        let asked = direction as u32;
        Direction::from_bits(select_unpredictable(asked ^ self.heading == 2, self.heading, asked))
    }

    /// Turns a snake that has never moved into a lone head, for [`extend`](Self::extend) to give a body.
    #[inline]
    pub(crate) const fn place_head(&mut self, board: Board, head: Cell) {
        (self.board, self.length) = (board, 1);
        (self.head, self.tail) = (PackedCell::of(head), PackedCell::of(head));
    }

    /// Adds a cell behind the tail, from which `forward` leads to the old tail.
    #[inline]
    pub(crate) fn extend(&mut self, forward: Direction) {
        self.trail.set(self.length - 1, forward);
        self.heading = self.trail.get(0) as u32;
        self.tail = PackedCell::of(self.board.wrapping_neighbour(self.tail(), forward.opposite()));
        self.length += 1;
    }

    /// Moves the head on to `cell`, one step in `direction`.
    #[inline]
    pub(crate) fn push_head(&mut self, cell: PackedCell, direction: Direction) {
        self.trail.push(direction);
        (self.head, self.heading) = (cell, direction as u32);
        self.length += 1;
    }

    /// The cell before the tail. It is off the board if the body crosses a wrapped edge there.
    #[inline]
    pub(crate) fn next_tail(&self) -> PackedCell {
        self.tail.shifted(self.trail.get(self.length - 2))
    }

    /// Drops the last cell, and returns it. `next` takes its place.
    #[inline]
    pub(crate) const fn pop_tail_to(&mut self, next: PackedCell) -> Cell {
        self.length -= 1;
        core::mem::replace(&mut self.tail, next).cell()
    }

    /// Drops the last cell, and returns it.
    #[inline]
    pub(crate) fn pop_tail(&mut self) -> Cell {
        let forward = self.trail.get(self.length - 2);
        self.pop_tail_to(PackedCell::of(self.board.wrapping_neighbour(self.tail(), forward)))
    }

    /// Counts as a move of the head, so that it is taken back as one.
    pub(crate) fn put_out(&mut self) {
        self.push_head(PackedCell::NOWHERE, Direction::Up);
        (self.tail, self.length) = (PackedCell::NOWHERE, 0);
    }

    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self) {
        Self {
            head: self.head,
            board: self.board,
            heading: self.heading,
            length: self.length,
            score: self.score,
            tail: self.tail,
            ..
        } = *source;
        self.trail.copy_from(&source.trail, source.length.max(2) - 1);
    }

    #[inline]
    pub(crate) fn mark(&self) -> SnakeMark {
        let Self { head, tail, heading, length, score, .. } = *self;
        SnakeMark { head, tail, heading, lane: self.trail.next_lane(), length, score }
    }

    /// Takes back a move of the head.
    #[inline]
    pub(crate) fn rewind_head(&mut self, mark: SnakeMark) {
        self.trail.pop(mark.lane);
        (self.head, self.heading) = (mark.head, mark.heading);
    }

    /// Takes back a move of the tail, and any change of length or score.
    #[inline]
    pub(crate) const fn rewind_tail(&mut self, mark: SnakeMark) {
        self.tail = mark.tail;
        self.length = mark.length;
        self.score = mark.score;
    }

    fn summary(&self) -> (PackedCell, PackedCell, u32, u32) {
        (self.head, self.tail, self.length, self.score)
    }
}

// The trail also holds moves that the tail has long passed, so equality cannot be derived.
impl<S: Size> PartialEq for Snake<S> {
    fn eq(&self, other: &Self) -> bool {
        self.summary() == other.summary() && self.moves().eq(other.moves())
    }
}

impl<S: Size> Eq for Snake<S> {}

impl<S: Size> Hash for Snake<S> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.summary().hash(hasher);
        let mut moves = self.moves();
        while moves.len() > 0 {
            hasher.write_u64(moves.by_ref().take(32).fold(0, |word, step| word * 4 + step as u64));
        }
    }
}

impl<S: Size> fmt::Debug for Snake<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snake").field("body", &self.cells()).field("score", &self.score()).finish()
    }
}

/// The cells of a snake, from [`Snake::cells`].
#[derive(Clone)]
pub struct Body<'a, S: Size = UpTo> {
    snake: &'a Snake<S>,
    front: Cell,
    back: Cell,
    first: u32,
    end: u32,
}

impl<S: Size> Iterator for Body<'_, S> {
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

impl<S: Size> DoubleEndedIterator for Body<'_, S> {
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

impl<S: Size> ExactSizeIterator for Body<'_, S> {}

impl<S: Size> FusedIterator for Body<'_, S> {}

impl<S: Size> fmt::Debug for Body<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone().map(<[u8; 2]>::from)).finish()
    }
}

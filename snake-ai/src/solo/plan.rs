use alloc::{boxed::Box, vec};
use core::{fmt, ops::Range};

use snake_core::{Board, Cell, Direction, Mode, Solo};

use crate::blocks::SIDE;

/// A path to the fruit, kept so that one search serves the whole trip.
///
/// A path, and the position after its meal, depend on the [`Landmarks`], on the occupied cells, and
/// on the order in which the tail leaves them until the meal. A step is given out only if all three
/// are as foreseen. The order of the rest of the body cannot matter, so the check does not cost
/// more as the snake grows.
#[derive(Clone)]
pub(super) struct Plan {
    ticks: Box<[Tick]>,
    /// The part of `ticks` still to be played.
    ahead: Range<usize>,
    landmarks: Option<Landmarks>,
    occupied: [u64; SIDE],
}

/// Where each end of the snake goes on one tick.
#[derive(Clone, Copy)]
struct Tick {
    head: Direction,
    tail: Direction,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Landmarks {
    mode: Mode,
    board: Board,
    fruit: Option<Cell>,
    head: Cell,
    tail: Cell,
}

impl Landmarks {
    #[inline]
    fn of(position: &Solo) -> Self {
        let (head, tail) = (position.snake().head(), position.snake().tail());
        Self { mode: position.mode(), board: position.board(), fruit: position.fruit(), head, tail }
    }
}

impl Plan {
    /// Takes up `path`, which leads from the head to the fruit, and gives its first step.
    pub(super) fn begin(&mut self, position: &Solo, path: &[Direction]) -> Option<Direction> {
        let tail_moves = position.snake().moves().rev().chain(path.iter().copied());
        for (tick, (&head, tail)) in self.ticks.iter_mut().zip(path.iter().zip(tail_moves)) {
            *tick = Tick { head, tail };
        }
        self.ahead = 0..path.len();
        self.landmarks = Some(Landmarks::of(position));
        let rows = ..usize::from(position.board().height());
        self.occupied[rows].copy_from_slice(&position.occupied().rows()[rows]);
        self.advance()
    }

    /// The next step, if `position` is the one foreseen. If not, the plan is dropped.
    #[inline]
    pub(super) fn resume(&mut self, position: &Solo) -> Option<Direction> {
        if !self.ahead.is_empty() && !self.foresaw(position) {
            self.forget();
        }
        self.advance()
    }

    #[inline]
    pub(super) fn forget(&mut self) {
        self.ahead = 0..0;
    }

    #[inline]
    fn foresaw(&self, position: &Solo) -> bool {
        let rows = &position.occupied().rows()[..usize::from(position.board().height())];
        let ticks = self.ticks[self.ahead.clone()].iter();
        self.landmarks == Some(Landmarks::of(position))
            && rows.iter().zip(&self.occupied).all(|(row, foreseen)| row == foreseen)
            && ticks.zip(position.snake().moves().rev()).all(|(tick, way)| tick.tail == way)
    }

    #[inline]
    fn advance(&mut self) -> Option<Direction> {
        let tick = self.ticks[self.ahead.next()?];
        let Landmarks { board, head, tail, .. } = self.landmarks.as_mut()?;
        self.occupied[usize::from(tail.y)] &= !(1 << tail.x);
        *tail = board.wrapping_neighbour(*tail, tick.tail);
        *head = board.wrapping_neighbour(*head, tick.head);
        self.occupied[usize::from(head.y)] |= 1 << head.x;
        Some(tick.head)
    }
}

impl Default for Plan {
    fn default() -> Self {
        let blank = Tick { head: Direction::Up, tail: Direction::Up };
        let ticks = vec![blank; Board::MAX_CELLS].into();
        Self { ticks, ahead: 0..0, landmarks: None, occupied: [0; SIDE] }
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.ticks[self.ahead.clone()].iter().map(|tick| tick.head)).finish()
    }
}

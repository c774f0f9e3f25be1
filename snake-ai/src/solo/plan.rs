use alloc::{boxed::Box, vec};
use core::{fmt, ops::Range};

use snake_core::{Board, Cell, CellSet, Direction, Mode, Solo};

use super::fruits::Fruits;

/// A path to the fruit, kept so that one search serves the whole trip.
///
/// A path, and the position after its meal, depend on the [`Landmarks`], the fruit, the occupied cells, and
/// the order in which the tail leaves them until the meal. A step is given out only if all four
/// are as foreseen. The order of the rest of the body cannot matter, so the check does not cost
/// more as the snake grows.
#[derive(Clone)]
pub(super) struct Plan {
    ticks: Box<[Tick]>,
    /// The part of `ticks` still to be played.
    ahead: Range<usize>,
    landmarks: Option<Landmarks>,
    fruits: Fruits,
    occupied: CellSet,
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
    head: Cell,
    tail: Cell,
}

impl Landmarks {
    #[inline]
    fn of(position: &Solo) -> Self {
        let (head, tail) = (position.snake().head(), position.snake().tail());
        Self { mode: position.mode(), board: position.board(), head, tail }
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
        self.fruits = Fruits::of(position);
        self.occupied = *position.occupied();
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
            && self.fruits.are_those_of(position)
            && rows
                .iter()
                .zip(self.occupied.rows())
                .fold(0, |changes, (row, foreseen)| changes | (row ^ foreseen))
                == 0
            && ticks.zip(position.snake().moves().rev()).all(|(tick, way)| tick.tail == way)
    }

    #[inline]
    fn advance(&mut self) -> Option<Direction> {
        let tick = self.ticks[self.ahead.next()?];
        let Landmarks { board, head, tail, .. } = self.landmarks.as_mut()?;
        self.occupied.remove(*tail);
        *tail = board.wrapping_neighbour(*tail, tick.tail);
        *head = board.wrapping_neighbour(*head, tick.head);
        self.occupied.insert(*head);
        Some(tick.head)
    }
}

impl Default for Plan {
    fn default() -> Self {
        let blank = Tick { head: Direction::Up, tail: Direction::Up };
        let ticks = vec![blank; Board::MAX_CELLS].into();
        Self {
            ticks,
            ahead: 0..0,
            landmarks: None,
            fruits: Fruits::default(),
            occupied: CellSet::EMPTY,
        }
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.ticks[self.ahead.clone()].iter().map(|tick| tick.head)).finish()
    }
}

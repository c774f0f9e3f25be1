use core::{fmt, ops::Deref};

use crate::{
    Cell, Direction, End, Event, FruitError, Position, RoundOver, Step, snake::SnakeMark,
    tick::BUMP_COST,
};

/// A position on loan to a search, which goes back to what it was when this is dropped.
///
/// It reads as a [`Position`]. Each [`play`](Self::play) lends the position on, one tick later, so
/// the borrow checker sees to it that moves are taken back in order. Forward and back together
/// cost a few nanoseconds, and nothing is copied.
///
/// ```
/// use snake_core::{Board, Direction, LookAhead, Mode, Solo};
///
/// /// Counts the ways to stay alive for `depth` ticks.
/// fn survivals(node: &mut LookAhead<1>, depth: u32) -> u32 {
///     if node.end().is_some() || depth == 0 {
///         return node.end().is_none().into();
///     }
///     let heading = node.snake().heading();
///     [heading.turn_left(), heading, heading.turn_right()]
///         .into_iter()
///         .map(|way| node.play(way).map_or(0, |(mut next, _step)| survivals(&mut next, depth - 1)))
///         .sum()
/// }
///
/// let mut position = Solo::new(Mode::Classic, Board::SMALL);
/// assert_eq!(survivals(&mut position.look_ahead(), 4), 81);
/// assert_eq!(position, Solo::new(Mode::Classic, Board::SMALL));
/// ```
///
/// Like any guard it must be dropped: after `mem::forget`, the position is unspecified.
#[must_use = "the move is taken back as soon as this is dropped"]
pub struct LookAhead<'a, const N: usize> {
    position: &'a mut Position<N>,
    snakes: [SnakeMark; N],
    fruit: Cell,
    end: Option<End>,
    change: Change,
}

/// What a tick did to the occupied cells.
#[derive(Clone, Copy)]
enum Change {
    Nothing,
    Advanced,
    Bumped,
}

impl<const N: usize> Position<N> {
    /// Lends the position to a search. See [`LookAhead`].
    #[inline]
    pub fn look_ahead(&mut self) -> LookAhead<'_, N> {
        LookAhead {
            snakes: core::array::from_fn(|i| self.snakes[i].mark()),
            fruit: self.fruit,
            end: self.end,
            change: Change::Nothing,
            position: self,
        }
    }
}

impl<const N: usize> LookAhead<'_, N> {
    /// Plays one tick, as [`Position::step`] does, until the returned guard is dropped.
    ///
    /// # Errors
    /// If the round has already ended.
    #[inline(always)]
    pub fn play(
        &mut self,
        moves: impl Into<[Direction; N]>,
    ) -> Result<(LookAhead<'_, N>, Step<N>), RoundOver> {
        let mut next = self.position.look_ahead();
        let step = next.position.step(moves)?;
        next.change = match step.events[0] {
            Event::Moved | Event::Ate => Change::Advanced,
            Event::Bumped(_) => Change::Bumped,
            Event::Crashed(_) | Event::Survived => Change::Nothing,
        };
        Ok((next, step))
    }

    /// Supposes that the fruit is on `cell`, until this guard is dropped.
    ///
    /// # Errors
    /// If the cell is off the board or a snake lies on it.
    pub fn place_fruit(&mut self, cell: Cell) -> Result<(), FruitError> {
        self.position.place_fruit(cell)
    }
}

impl<const N: usize> Deref for LookAhead<'_, N> {
    type Target = Position<N>;

    #[inline]
    fn deref(&self) -> &Position<N> {
        self.position
    }
}

impl<const N: usize> Drop for LookAhead<'_, N> {
    #[inline(always)]
    fn drop(&mut self) {
        let Position { snakes, occupied, fruit, end, .. } = self.position;
        (*fruit, *end) = (self.fruit, self.end);
        match self.change {
            Change::Nothing => {}
            Change::Advanced => {
                for (snake, mark) in snakes.iter_mut().zip(self.snakes) {
                    occupied.remove(snake.head());
                    snake.rewind(mark);
                }
                for snake in snakes {
                    occupied.insert(snake.tail());
                }
            }
            Change::Bumped => {
                core::hint::cold_path();
                snakes[0].rewind(self.snakes[0]);
                snakes[0].cells().rev().take(BUMP_COST).for_each(|cell| occupied.insert(cell));
            }
        }
    }
}

impl<const N: usize> fmt::Debug for LookAhead<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(f)
    }
}

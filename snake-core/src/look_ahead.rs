use core::{array, ops::Deref};

use crate::{
    Cell, Direction, Event, FruitError, Position, RoundOver, Step, snake::SnakeMark,
    tick::BUMP_COST,
};

/// A position on loan to a search, which may go forward only in ways that are then taken back.
///
/// It reads as a [`Position`]. Forward and back together cost a few ticks' time, and nothing is
/// copied.
///
/// ```
/// use snake_core::{Board, LookAhead, Mode, Solo};
///
/// /// Counts the ways to stay alive for `depth` ticks.
/// fn survivals(node: &mut LookAhead<1>, depth: u32) -> u32 {
///     if depth == 0 {
///         return node.end().is_none().into();
///     }
///     let heading = node.snake().heading();
///     [heading.turn_left(), heading, heading.turn_right()]
///         .into_iter()
///         .map(|way| node.play(way, |next, _step| survivals(next, depth - 1)).unwrap_or(0))
///         .sum()
/// }
///
/// let mut position = Solo::new(Mode::Classic, Board::SMALL);
/// assert_eq!(survivals(&mut position.look_ahead(), 4), 81);
/// assert_eq!(position, Solo::new(Mode::Classic, Board::SMALL));
/// ```
#[derive(Debug)]
pub struct LookAhead<'a, const N: usize>(&'a mut Position<N>);

impl<const N: usize> Position<N> {
    /// Lends the position to a search. See [`LookAhead`].
    #[inline]
    pub fn look_ahead(&mut self) -> LookAhead<'_, N> {
        LookAhead(self)
    }

    #[inline(always)]
    fn take_back(&mut self, event: Event, marks: [SnakeMark; N]) {
        self.end = None;
        match event {
            Event::Moved | Event::Ate => {
                for (i, snake) in self.snakes.iter_mut().enumerate() {
                    self.occupied.remove(snake.head());
                    snake.rewind_head(marks[i]);
                    snake.rewind_tail(marks[i]);
                }
                for snake in &self.snakes {
                    self.occupied.insert(snake.tail());
                }
            }
            Event::Bumped(_) if N == 1 => {
                core::hint::cold_path();
                self.snakes[0].rewind_tail(marks[0]);
                for cell in self.snakes[0].cells().rev().take(BUMP_COST) {
                    self.occupied.insert(cell);
                }
            }
            _ => {}
        }
    }
}

impl<const N: usize> LookAhead<'_, N> {
    /// Plays one tick as [`Position::step`] does, calls `look` on the result, and takes the tick
    /// back. Returns what `look` returns.
    ///
    /// # Errors
    /// If the round has already ended. `look` is not called then.
    #[inline(always)]
    pub fn play<T>(
        &mut self,
        moves: impl Into<[Direction; N]>,
        look: impl FnOnce(&mut LookAhead<'_, N>, Step<N>) -> T,
    ) -> Result<T, RoundOver> {
        let position = &mut *self.0;
        let (marks, fruit) = (array::from_fn(|i| position.snakes[i].mark()), position.fruit);
        let step = position.step(moves)?;
        let seen = look(&mut LookAhead(position), step);
        position.take_back(step.events[0], marks);
        position.fruit = fruit;
        Ok(seen)
    }

    /// Calls `look` with the fruit on `cell`, and then puts the fruit back.
    ///
    /// # Errors
    /// If the cell is off the board or a snake lies on it. `look` is not called then.
    #[inline]
    pub fn with_fruit<T>(
        &mut self,
        cell: Cell,
        look: impl FnOnce(&mut LookAhead<'_, N>) -> T,
    ) -> Result<T, FruitError> {
        let fruit = self.0.fruit;
        self.0.place_fruit(cell)?;
        let seen = look(&mut LookAhead(self.0));
        self.0.fruit = fruit;
        Ok(seen)
    }
}

impl<const N: usize> Deref for LookAhead<'_, N> {
    type Target = Position<N>;

    #[inline]
    fn deref(&self) -> &Position<N> {
        self.0
    }
}

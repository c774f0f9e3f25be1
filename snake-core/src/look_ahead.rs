use core::{array, fmt, ops::Deref};

use crate::{
    AnyStep, Cell, Direction, Event, FruitError, MAX_SNAKES, PositionOf, RoundOver, Size, Snake,
    Snakes, Step, StepError, UpTo, snake::SnakeMark, tick::BUMP_COST,
};

/// A [`Position`](crate::Position) on loan to a search.
pub type LookAhead<'a, const N: usize, S = UpTo> = LookAheadOf<'a, [Snake<S>; N], S>;

/// An [`AnyPosition`](crate::AnyPosition) on loan to a search.
pub type AnyLookAhead<'a, S = UpTo> = LookAheadOf<'a, [Snake<S>], S>;

/// A position on loan to a search, which may go forward only in ways that are then taken back.
/// Use it as [`LookAhead`] or [`AnyLookAhead`].
///
/// It reads as a position. Forward and back together cost a few ticks' time, and nothing is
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
pub struct LookAheadOf<'a, T: ?Sized, S: Size = UpTo>(&'a mut PositionOf<T, S>);

impl<T: Snakes<S> + ?Sized, S: Size> PositionOf<T, S> {
    /// Lends the position to a search. See [`LookAheadOf`].
    #[inline]
    pub fn look_ahead(&mut self) -> LookAheadOf<'_, T, S> {
        LookAheadOf(self)
    }

    #[inline(always)]
    fn take_back(&mut self, events: &[Event], marks: &[SnakeMark]) {
        if self.end.is_some() {
            self.set_end(None);
        }
        let count = self.snake_count().min(MAX_SNAKES);
        // With fewer than three snakes, all move or none does.
        let has_moved =
            |i: usize| matches!(events[if count > 2 { i } else { 0 }], Event::Moved | Event::Ate);
        // Every head goes before any tail comes back, since a head may be on a tail's cell.
        for i in (0..count).filter(|&i| has_moved(i)) {
            let snake = &mut self.snakes.as_mut()[i];
            self.occupied.clear(snake.head());
            snake.rewind_head(marks[i]);
            snake.rewind_tail(marks[i]);
        }
        for i in 0..count {
            if has_moved(i) {
                self.occupied.set(self.snakes.as_ref()[i].tail());
            } else {
                self.take_back_crash(i, events[i], marks[i]);
            }
        }
    }

    #[inline]
    fn take_back_crash(&mut self, snake: usize, event: Event, mark: SnakeMark) {
        let snake = &mut self.snakes.as_mut()[snake];
        let lost_cells = match event {
            Event::Bumped(_) => BUMP_COST,
            Event::Crashed(_) if snake.is_out() => {
                snake.rewind_head(mark);
                usize::MAX
            }
            _ => return,
        };
        core::hint::cold_path();
        snake.rewind_tail(mark);
        snake.cells().rev().take(lost_cells).for_each(|cell| self.occupied.set(cell));
    }
}

impl<const N: usize, S: Size> LookAhead<'_, N, S> {
    /// Plays one tick as `Position::step` does, calls `look` on the result, and takes the tick
    /// back. Returns what `look` returns.
    ///
    /// # Errors
    /// If the round has already ended. `look` is not called then.
    #[inline(always)]
    pub fn play<U>(
        &mut self,
        moves: impl Into<[Direction; N]>,
        look: impl FnOnce(&mut LookAhead<'_, N, S>, Step<N>) -> U,
    ) -> Result<U, RoundOver> {
        let position = &mut *self.0;
        let (marks, fruit): ([_; N], _) =
            (array::from_fn(|i| position.snakes[i].mark()), position.fruit);
        let step = position.step(moves)?;
        let seen = look(&mut LookAheadOf(position), step);
        position.take_back(&step.events, &marks);
        position.fruit = fruit;
        Ok(seen)
    }
}

impl<S: Size> AnyLookAhead<'_, S> {
    /// Plays one tick as `AnyPosition::step` does, calls `look` on the result, and takes the tick
    /// back. Returns what `look` returns.
    ///
    /// # Errors
    /// If the round has already ended, or there is not one move for each snake. `look` is not called then.
    #[inline]
    pub fn play<U>(
        &mut self,
        moves: &[Direction],
        look: impl FnOnce(&mut AnyLookAhead<'_, S>, AnyStep) -> U,
    ) -> Result<U, StepError> {
        let position = &mut *self.0;
        let (mut marks, fruit) = ([S::NO_SNAKE.mark(); MAX_SNAKES], position.fruit);
        marks.iter_mut().zip(&position.snakes).for_each(|(mark, snake)| *mark = snake.mark());
        let step = position.step(moves)?;
        let seen = look(&mut LookAheadOf(position), step);
        position.take_back(step.events(), &marks);
        position.fruit = fruit;
        Ok(seen)
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> LookAheadOf<'_, T, S> {
    /// Calls `look` with a fruit on `cell` in place of all others, and then puts them back.
    ///
    /// # Errors
    /// As [`place_fruit`](PositionOf::place_fruit). `look` is not called then.
    #[inline]
    pub fn with_fruit<U>(
        &mut self,
        cell: Cell,
        look: impl FnOnce(&mut LookAheadOf<'_, T, S>) -> U,
    ) -> Result<U, FruitError> {
        self.with_fruit_changed(|position| position.place_fruit(cell), look)
    }

    /// Calls `look` with one more fruit, on `cell`, and then takes it away.
    ///
    /// # Errors
    /// As [`add_fruit`](PositionOf::add_fruit). `look` is not called then.
    #[inline]
    pub fn with_added_fruit<U>(
        &mut self,
        cell: Cell,
        look: impl FnOnce(&mut LookAheadOf<'_, T, S>) -> U,
    ) -> Result<U, FruitError> {
        self.with_fruit_changed(|position| position.add_fruit(cell), look)
    }

    #[inline]
    fn with_fruit_changed<U>(
        &mut self,
        change: impl FnOnce(&mut PositionOf<T, S>) -> Result<(), FruitError>,
        look: impl FnOnce(&mut LookAheadOf<'_, T, S>) -> U,
    ) -> Result<U, FruitError> {
        let fruit = self.0.fruit;
        change(self.0)?;
        let seen = look(&mut LookAheadOf(self.0));
        self.0.fruit = fruit;
        Ok(seen)
    }
}

impl<T: ?Sized, S: Size> Deref for LookAheadOf<'_, T, S> {
    type Target = PositionOf<T, S>;

    #[inline]
    fn deref(&self) -> &PositionOf<T, S> {
        self.0
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> fmt::Debug for LookAheadOf<'_, T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("LookAhead").field(&self.0).finish()
    }
}

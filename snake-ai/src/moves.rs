use snake_core::{AnyPosition, Cell, Colour, Direction, PositionOf, Size, Snake, Snakes};

/// A step that a head can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The way to go.
    pub direction: Direction,
    /// Where the head then is.
    pub cell: Cell,
}

/// The moves that take `snake` into neither a wall nor a body: straight on, then left, then right.
///
/// A tail counts as free, since it leaves on the same tick. A rival can still spoil
/// such a move: by making for the same cell, or by eating, which holds its tail in place.
///
/// ```
/// use snake_ai::safe_moves;
/// use snake_core::{Direction, Solo};
///
/// let position: Solo = "
///     G < . .
///     > ^ . .
///     . . . .
///     . . . *
/// ".parse()?;
/// let moves = safe_moves(&position, position.snake());
/// assert!(moves.map(|step| step.direction).eq([Direction::Down]));
/// # Ok::<(), snake_core::DiagramError>(())
/// ```
#[inline(always)]
pub fn safe_moves<T: Snakes<S> + ?Sized, S: Size>(
    position: &PositionOf<T, S>,
    snake: &Snake<S>,
) -> impl ExactSizeIterator<Item = Move> + Clone + use<T, S> {
    let heading = snake.heading();
    let mut moves = [Move { direction: heading, cell: snake.head() }; 3];
    let mut count = 0;
    for direction in [heading, heading.turn_left(), heading.turn_right()] {
        if let Some(step) = safe_move(position, snake, direction) {
            moves[count] = step;
            count += 1;
        }
    }
    moves.into_iter().take(count)
}

/// The first of the [`safe_moves`], or straight on when there is none.
#[inline]
pub fn any_safe_move<T: Snakes<S> + ?Sized, S: Size>(
    position: &PositionOf<T, S>,
    snake: &Snake<S>,
) -> Direction {
    safe_moves(position, snake).next().map_or(snake.heading(), |step| step.direction)
}

/// [`any_safe_move`] for the snake of `colour`, which may be out.
pub(crate) fn any_safe_move_of(position: &AnyPosition, colour: Colour) -> Direction {
    position.living_snake(colour).map_or(Direction::Up, |snake| any_safe_move(position, snake))
}

/// The step in `direction`, if it is one of the [`safe_moves`].
#[inline(always)]
pub(crate) fn safe_move<T: Snakes<S> + ?Sized, S: Size>(
    position: &PositionOf<T, S>,
    snake: &Snake<S>,
    direction: Direction,
) -> Option<Move> {
    let cell = position.neighbour(snake.head(), direction)?;
    let is_free = !position.occupied().contains(cell)
        || position.snakes().as_ref().iter().any(|snake| snake.tail() == cell && !snake.is_out());
    is_free.then_some(Move { direction, cell })
}

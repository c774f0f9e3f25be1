use snake_core::{Direction, PositionOf, Snake, Snakes, Solo};

use super::wave::{Wave, sized};
use crate::{Bodies, Move, distance, safe_moves};

/// The number of steps from the head of `snake` to its tail with every body [fixed](Bodies::Fixed),
/// or `None` if it is cut off or out.
///
/// A solo snake that can reach its tail can stay alive for ever. To ask about a later position,
/// play the moves on a clone or a [`look_ahead`](PositionOf::look_ahead).
///
/// ```
/// use snake_ai::tail_distance;
/// use snake_core::{Direction, Solo};
///
/// let mut position: Solo = "
///     . G . . .
///     > ^ . . .
///     ^ < < . .
///     . . . . *
/// ".parse()?;
/// assert_eq!(tail_distance(&position, position.snake()), Some(3));
/// position.step(Direction::Left)?;
/// assert_eq!(tail_distance(&position, position.snake()), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn tail_distance<T: Snakes + ?Sized>(position: &PositionOf<T>, snake: &Snake) -> Option<usize> {
    if snake.is_out() {
        return None;
    }
    distance(position, snake.head(), snake.tail(), Bodies::Fixed)
}

/// The safe move that leaves the longest [`tail_distance`] without eating, or `None` if each such
/// move loses the tail. Ties go to the first of the [`safe_moves`].
///
/// Keeping its distance makes a waiting snake sweep the free cells, which opens new ways to the
/// fruit. One search from the tail measures all three moves.
pub fn follow_tail(position: &Solo) -> Option<Direction> {
    sized!(position.board(), furthest_from_tail(position))
}

fn furthest_from_tail<const K: usize, T: Snakes + ?Sized>(
    position: &PositionOf<T>,
) -> Option<Direction> {
    let snake = position.living().next()?.1;
    let next_tail = snake.cells().nth_back(1)?;
    let mut wave = Wave::<K>::new(position, next_tail);
    wave.open(snake.tail());

    let mut moves = [Move { direction: snake.heading(), cell: snake.head() }; 3];
    let mut waiting = 0;
    for step in safe_moves(position, snake).filter(|step| !position.has_fruit_at(step.cell)) {
        moves[waiting] = step;
        waiting += 1;
    }
    // An unused slot holds the head's own cell, which the wave cannot enter.
    let mut latest = 0;
    while waiting > 0 && wave.advance(None) {
        let [first, second, third] = moves.map(|step| usize::from(wave.is_at(step.cell)));
        let reached = first | second << 1 | third << 2;
        waiting -= first + second + third;
        latest = if reached == 0 { latest } else { reached };
    }
    moves.get(latest.trailing_zeros() as usize).map(|step| step.direction)
}

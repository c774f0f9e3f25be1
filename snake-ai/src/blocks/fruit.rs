use snake_core::{Cell, PositionOf, Snakes};

use super::wave::{Wave, sized};

/// The number of steps from `from` to the nearest fruit with every body
/// [fixed](crate::Bodies::Fixed), or `None` if it has a way to none.
///
/// ```
/// use snake_ai::fruit_distance;
/// use snake_core::Solo;
///
/// let position: Solo = "
///     . . . # . .
///     > > G # * .
///     . . . # . .
///     * . . . . .
/// ".parse()?;
/// assert_eq!(fruit_distance(&position, position.snake().head()), Some(4));
/// # Ok::<(), snake_core::DiagramError>(())
/// ```
pub fn fruit_distance<T: Snakes + ?Sized>(position: &PositionOf<T>, from: Cell) -> Option<usize> {
    if !position.board().contains(from) {
        return None;
    }
    sized!(position.board(), search(position, from))
}

fn search<const K: usize, T: Snakes + ?Sized>(
    position: &PositionOf<T>,
    from: Cell,
) -> Option<usize> {
    let mut wave = Wave::<K>::new(position, from);
    let mut steps = 0;
    while !position.fruits().any(|fruit| wave.is_at(fruit)) {
        if !wave.advance(None) {
            return None;
        }
        steps += 1;
    }
    Some(steps)
}

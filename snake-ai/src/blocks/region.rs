use snake_core::{Cell, CellSet, PositionOf, Snakes};

use super::wave::{Wave, sized};

/// The cells that a [`flood_fill`] reached.
pub type Region = CellSet;

/// The free cells that can be reached from `from` while the snakes stay where they are, across the
/// edges if they wrap.
///
/// `from` may be a snake's cell, such as a head, and is then not part of the region. From a cell
/// that is off the board, nothing can be reached.
///
/// ```
/// use snake_ai::flood_fill;
/// use snake_core::{Cell, Solo};
///
/// let position: Solo = "
///     . G . . .
///     > ^ . . .
///     . . . . .
///     . . . . *
/// ".parse()?;
/// assert_eq!(flood_fill(&position, Cell::new(0, 0)).len(), 1);
/// assert_eq!(flood_fill(&position, Cell::new(2, 0)).len(), 16);
/// assert_eq!(flood_fill(&position, position.snake().head()).len(), 17);
/// # Ok::<(), snake_core::DiagramError>(())
/// ```
pub fn flood_fill<T: Snakes + ?Sized>(position: &PositionOf<T>, from: Cell) -> Region {
    let mut region = Region::EMPTY;
    if position.board().contains(from) {
        sized!(position.board(), fill(position, from, &mut region));
    }
    region
}

fn fill<const K: usize, T: Snakes + ?Sized>(
    position: &PositionOf<T>,
    from: Cell,
    region: &mut Region,
) {
    let board = position.board();
    let mut wave = Wave::<K>::new(position, from);
    while wave.advance(None) {}
    let rows = region.rows_mut().iter_mut().zip(position.occupied().rows());
    for (y, (row, occupied)) in (0..board.height()).zip(rows) {
        *row = !(occupied | wave.unreached(y)) & board.row_mask();
    }
}

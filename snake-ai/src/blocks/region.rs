use snake_core::{Cell, CellSet, PositionOf, Size, Snakes};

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
pub fn flood_fill<T: Snakes<S> + ?Sized, S: Size>(
    position: &PositionOf<T, S>,
    from: Cell,
) -> CellSet<S> {
    let board = position.board();
    if !board.contains(from) {
        return CellSet::EMPTY;
    }
    let free = CellSet::full(board) - position.occupied();
    let mut region = CellSet::from_iter([from]).flood(&free, board, position.rules().wraps());
    if !free.contains(from) {
        region.remove(from);
    }
    region
}

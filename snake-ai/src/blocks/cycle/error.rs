use snake_core::Cell;

/// Why `loop` or `champion` cannot promise to fill a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct NoCycle(#[from] Reason);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Reason {
    #[error(
        "a walled board with an odd number of cells ({0}) has no closed path through them all, since \
         each step changes colour on a chessboard and a closed path needs as many light cells as dark \
         (make one side even, or let the edges wrap)"
    )]
    OddBoard(usize),
    #[error(
        "it covers the lawn with loops of 2x2 cells, and these walls leave {0} out \
         (draw the maze in 2x2 blocks that line up)"
    )]
    LeftOver(Cell),
    #[error(
        "it covers the lawn with loops of 2x2 cells, and no opening two cells wide joins the loop at {0} \
         to the first (draw the maze in 2x2 blocks that line up)"
    )]
    Apart(Cell),
    #[error(
        "it keeps to one-way rows and columns, and the snake at {0} does not start along them \
         (start it straight on another row or column, or draw the maze in 2x2 blocks that line up)"
    )]
    StartAcross(Cell),
    #[error(
        "the snake at {0} starts across the only way into a part of the maze (start it elsewhere)"
    )]
    StartInDoorway(Cell),
}

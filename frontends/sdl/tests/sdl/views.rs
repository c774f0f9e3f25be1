//! Views to draw, built by hand.

use snake_app::scripted::Scripted;
use snake_app::{BoardView, Cell, Colour, Direction, Edges, Segment, SnakeView, View};

/// A snake that has made these moves (`U`, `D`, `L`, `R`) from `start`, and kept its last `length` cells.
pub(crate) fn snake(
    colour: Colour,
    side: u8,
    start: (u8, u8),
    moves: &str,
    length: usize,
    glide: f32,
) -> SnakeView {
    let mut cell = Cell { x: start.0, y: start.1 };
    let step = |letter| {
        let entered = Direction::ALL["URDL".find(letter).expect("a move")];
        let wrap = |at: u8, by: i8| (at + side).wrapping_add_signed(by) % side;
        cell = Cell { x: wrap(cell.x, entered.offset().0), y: wrap(cell.y, entered.offset().1) };
        Segment { cell, entered }
    };
    let mut body: Vec<_> = moves.chars().map(step).collect();
    body.reverse();
    let vacated = body.get(length).map(|segment| segment.cell);
    body.truncate(length);
    let mut snake = SnakeView::new(colour, body);
    (snake.glide, snake.vacated) = (glide, vacated);
    snake
}

/// A board with its fruit in the bottom right corner.
pub(crate) fn board(side: u8, edges: Edges, snakes: Vec<SnakeView>) -> BoardView {
    let mut board = BoardView::new(side, side, edges);
    board.snakes = snakes;
    board.fruit = [Cell { x: side - 1, y: side - 1 }].into_iter().collect();
    board
}

/// A solo round on this board.
pub(crate) fn round(board: BoardView, score: usize) -> View {
    let mut view = Scripted::default().click("Classic").view().clone();
    let play = view.play.as_mut().expect("a round");
    (play.board, play.prompt, play.stats[0].value) = (board, None, score as u64);
    view
}

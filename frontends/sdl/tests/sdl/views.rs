//! Views to draw, built by hand.

use snake_app::{
    BoardView, Cell, Colour, Command, Direction, Edges, Hint, PadSetting, Play, Segment, SnakeView,
    Stat, View,
};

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
        let entered = Direction::ALL["UDLR".find(letter).expect("a move")];
        let wrap = |at: u8, by: i8| (at + side).wrapping_add_signed(by) % side;
        cell = Cell { x: wrap(cell.x, entered.offset().0), y: wrap(cell.y, entered.offset().1) };
        Segment { cell, entered }
    };
    let mut body: Vec<_> = moves.chars().map(step).collect();
    body.reverse();
    let vacated = body.get(length).map(|segment| segment.cell);
    body.truncate(length);
    SnakeView { colour, body, glide, vacated, next_turn: None, crashed: None }
}

/// A board with its fruit in the bottom right corner.
pub(crate) fn board(side: u8, edges: Edges, snakes: Vec<SnakeView>) -> BoardView {
    let fruit = Some(Cell { x: side - 1, y: side - 1 });
    BoardView {
        width: side,
        height: side,
        edges,
        snakes,
        fruit,
        effects: Vec::new(),
        route: Vec::new(),
    }
}

/// A round on this board, in which a person steers each snake.
pub(crate) fn round(board: BoardView, score: usize) -> View {
    let stat = |label: &str, value: usize| Stat {
        label: label.into(),
        value: value.to_string(),
        colour: None,
    };
    let play = Play {
        title: "Classic · Large lawn · Brisk".into(),
        stats: vec![stat("Score", score), stat("Best", 397)],
        steered: &[Colour::Green, Colour::Amber][..board.snakes.len()],
        board,
        prompt: None,
        pad: PadSetting::Auto,
    };
    let pause = Hint { keys: "Esc", label: "Pause", command: Some(Command::Back) };
    View { play: Some(play), page: None, notice: None, hints: vec![pause], reduced_motion: false }
}

//! Small still boards for pages.

use snake_core::{Board, Cell, Direction};

use crate::view::grid;
use crate::{BoardView, Colour, Edges, PlayKind, Segment, SnakeView};

const BOARD: Board = match Board::new(12, 10) {
    Ok(board) => board,
    Err(_) => unreachable!(),
};

#[derive(Clone, Copy)]
pub(super) struct Picture {
    pub(super) description: &'static str,
    pub(super) edges: Edges,
    /// The top left cell of each hedge of two cells by two.
    pub(super) hedges: &'static [(u8, u8)],
    /// The column and row of each tail, and the moves from there to the head, in a replay's letters.
    pub(super) snakes: &'static [(u8, u8, &'static str)],
    pub(super) fruit: (u8, u8),
    /// The moves that the green snake should make next.
    pub(super) route: &'static str,
    /// Whether the first of them is shown as a waiting turn.
    pub(super) turn_waits: bool,
}

impl Picture {
    pub(super) const EMPTY: Self = Self {
        description: "",
        edges: Edges::Walls,
        hedges: &[],
        snakes: &[],
        fruit: (0, 0),
        route: "",
        turn_waits: false,
    };

    pub(super) fn view(self) -> BoardView {
        let snake = |(&(x, y, moves), colour): (&(u8, u8, &str), _)| {
            let tail = letters(moves).next().map(|way| (Cell::new(x, y), way));
            let cells = tail.into_iter().chain(walk(Cell::new(x, y), moves));
            let mut body: Vec<_> = cells
                .map(|(cell, way)| Segment {
                    cell: grid::cell(cell),
                    entered: grid::direction(way),
                })
                .collect();
            body.reverse();
            SnakeView::new(colour, body)
        };
        let mut snakes: Vec<_> = self.snakes.iter().zip(Colour::ALL).map(snake).collect();
        snakes[0].next_turn =
            letters(self.route).next().filter(|_| self.turn_waits).map(grid::direction);
        let head = snakes[0].body[0].cell;
        let route = walk(Cell::new(head.x, head.y), self.route).zip(letters(self.route).skip(1));
        BoardView {
            kind: PlayKind::of(self.snakes.len()),
            description: self.description,
            walls: BOARD
                .cells()
                .filter(|cell| self.hedges.contains(&(cell.x & !1, cell.y & !1)))
                .map(grid::cell)
                .collect(),
            snakes,
            fruit: [crate::Cell { x: self.fruit.0, y: self.fruit.1 }].into_iter().collect(),
            route: route
                .map(|((cell, _), leaves)| (grid::cell(cell), grid::direction(leaves)))
                .collect(),
            ..BoardView::new(BOARD.width(), BOARD.height(), self.edges)
        }
    }
}

fn letters(moves: &str) -> impl Iterator<Item = Direction> {
    moves.chars().filter_map(Direction::from_letter)
}

/// Each cell that the moves enter, with the move.
fn walk(start: Cell, moves: &str) -> impl Iterator<Item = (Cell, Direction)> {
    letters(moves).scan(start, |cell, way| {
        *cell = BOARD.wrapping_neighbour(*cell, way);
        Some((*cell, way))
    })
}

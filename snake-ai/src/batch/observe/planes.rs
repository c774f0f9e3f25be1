use alloc::vec::Vec;

use snake_core::{AnyPosition, Board, Cell, Colour, Size};

use super::Observer;

/// The whole board as `[2 + 3 * snakes, height, width]` numbers from 0 to 1.
///
/// Plane 0 is the fruit and plane 1 the walls. Each snake then has three, the learner first and the
/// others in turn after it: its head, its body, and its body's order, which falls evenly from 1 at the
/// head to `1 / length` at the tail.
#[derive(Clone, Debug)]
pub struct Planes {
    shape: [usize; 3],
    board: Board,
    walls: Vec<Cell>,
}

impl Planes {
    /// For the rounds that begin with `start`.
    pub fn new(start: &AnyPosition) -> Self {
        let board = start.board();
        let shape = [2 + 3 * start.snake_count(), board.height().into(), board.width().into()];
        Self { shape, board, walls: start.walls().iter().collect() }
    }
}

impl Observer for Planes {
    type Value = f32;

    fn shape(&self) -> &[usize] {
        &self.shape
    }

    fn suits(&self, start: &AnyPosition) -> bool {
        let other = Self::new(start);
        (self.shape, &self.walls) == (other.shape, &other.walls)
    }

    #[inline]
    fn observe<S: Size>(&self, position: &AnyPosition<S>, me: Colour, values: &mut [f32]) {
        let (area, width) = (self.board.area(), usize::from(self.board.width()));
        let mut set = |plane: usize, cell: Cell, value: f32| {
            if let Some(place) =
                values.get_mut(plane * area + usize::from(cell.y) * width + usize::from(cell.x))
            {
                *place = value;
            }
        };
        position.fruits().for_each(|cell| set(0, cell, 1.0));
        self.walls.iter().for_each(|&cell| set(1, cell, 1.0));
        for (colour, snake) in position.living() {
            let turn =
                if colour < me { colour.index() + position.snake_count() } else { colour.index() };
            let first = 2 + 3 * turn.saturating_sub(me.index());
            set(first, snake.head(), 1.0);
            for (cell, from_tail) in snake.cells().rev().zip(1_u16..) {
                set(first + 1, cell, 1.0);
                set(first + 2, cell, f32::from(from_tail) / snake.length() as f32);
            }
        }
    }
}

use snake_core::{Board, Direction, Mode, Solo};

use crate::{Cycle, NoCycle, SoloBot, any_safe_move, moves::safe_move};

/// `loop`: keeps to one [`Cycle`], and so fills the board from the start of a round, slowly.
///
/// From any other position it follows the cycle where that is safe, and otherwise makes any safe
/// move.
#[derive(Clone, Debug)]
pub struct Loop {
    cycle: Cycle,
}

impl Loop {
    /// The bot for rounds of `mode` on `board`.
    ///
    /// # Errors
    /// If the board has walls and an odd number of cells.
    pub fn new(mode: Mode, board: Board) -> Result<Self, NoCycle> {
        Cycle::new(mode, board).map(|cycle| Self { cycle })
    }
}

impl SoloBot for Loop {
    #[inline]
    fn choose(&mut self, position: &Solo) -> Direction {
        if position.board() != self.cycle.board() {
            self.cycle.lay(position.board());
        }
        let snake = position.snake();
        let onward = self.cycle.direction(snake.head());
        onward
            .filter(|&way| safe_move(position, snake, way).is_some())
            .unwrap_or_else(|| any_safe_move(position, snake))
    }
}

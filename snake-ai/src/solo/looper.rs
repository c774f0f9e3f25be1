use snake_core::{Board, Direction, Mode, Solo};

use crate::{Cycle, NoCycle, SoloBot, any_safe_move, blocks::Layout, moves::safe_move};

/// `loop`: keeps to one [`Cycle`], and so fills the board from the start of a round, slowly.
///
/// From any other position it follows the cycle where that is safe, and otherwise makes any safe
/// move.
#[derive(Clone, Debug)]
pub struct Loop {
    cycle: Cycle,
    layout: Layout,
}

impl Loop {
    /// The bot for rounds of `mode` on an open `board`.
    ///
    /// # Errors
    /// If the board has an odd number of cells and does not wrap.
    pub fn new(mode: Mode, board: Board) -> Result<Self, NoCycle> {
        Self::for_start(&Solo::new(mode, board))
    }

    /// The bot for rounds that begin as `start` does, with any fruit.
    ///
    /// # Errors
    /// As for [`Cycle::for_start`].
    pub fn for_start(start: &Solo) -> Result<Self, NoCycle> {
        Ok(Self { cycle: Cycle::for_start(start)?, layout: Layout::of(start) })
    }
}

impl SoloBot for Loop {
    #[inline]
    fn choose(&mut self, position: &Solo) -> Direction {
        if !self.layout.resembles(position) {
            self.layout = Layout::of(position);
            // With no cycle here, the old one is as good a guide as any.
            self.cycle.lay(position).ok();
        }
        let snake = position.snake();
        let onward = self.cycle.direction(snake.head());
        onward
            .filter(|&way| safe_move(position, snake, way).is_some())
            .unwrap_or_else(|| any_safe_move(position, snake))
    }
}

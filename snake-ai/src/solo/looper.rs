use snake_core::{Board, Direction, Mode, Snake, Solo};

use crate::{Cycle, NoCycle, SoloBot, any_safe_move, blocks::Layout, moves::safe_move};

/// `loop`: keeps to one [`Cycle`], and so fills the board from the start of a round, slowly.
///
/// From any other position it follows the cycle where that is safe, and otherwise makes any safe
/// move.
#[derive(Clone, Debug)]
pub struct Loop {
    cycle: Cycle,
    /// What the cycle was last laid for.
    layout: Layout,
    snake: Snake,
    is_new_round: bool,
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
        let (layout, snake) = (Layout::of(start), start.snake().clone());
        Ok(Self { cycle: Cycle::for_start(start)?, layout, snake, is_new_round: false })
    }

    #[cold]
    fn lay_cycle(&mut self, position: &Solo) {
        self.is_new_round = false;
        let layout = Layout::of(position);
        if layout != self.layout || *position.snake() != self.snake {
            (self.layout, self.snake) = (layout, position.snake().clone());
            // With no cycle here, the old one is as good a guide as any.
            self.cycle.lay(position).ok();
        }
    }
}

impl SoloBot for Loop {
    #[inline]
    fn choose(&mut self, position: &Solo) -> Direction {
        if self.is_new_round || !self.layout.resembles(position) {
            self.lay_cycle(position);
        }
        let snake = position.snake();
        let onward = self.cycle.direction(snake.head());
        onward
            .filter(|&way| safe_move(position, snake, way).is_some())
            .unwrap_or_else(|| any_safe_move(position, snake))
    }

    fn start_round(&mut self, _seed: u64) {
        self.is_new_round = true;
    }
}

use snake_core::{Direction, Solo};

use super::{fruits::Fruits, plan::Plan};
use crate::{Bodies, Pathfinder, SoloBot, any_safe_move};

/// `shortest`: takes a breadth-first path to the nearest fruit, whatever comes after.
///
/// It counts a body cell as free from the tick at which the tail will have left it. With no path,
/// it makes any safe move, straight on first.
#[derive(Clone, Debug, Default)]
pub struct Shortest {
    finder: Pathfinder,
    plan: Plan,
}

impl Shortest {
    /// A bot for any mode and board.
    pub fn new() -> Self {
        Self::default()
    }

    fn plan_trip(&mut self, position: &Solo) -> Option<Direction> {
        let (head, fruits) = (position.snake().head(), Fruits::of(position));
        let (_, path) = self.finder.find_nearest(position, head, fruits.cells(), Bodies::Moving)?;
        self.plan.begin(position, path)
    }
}

impl SoloBot for Shortest {
    fn choose(&mut self, position: &Solo) -> Direction {
        (self.plan.resume(position))
            .or_else(|| self.plan_trip(position))
            .unwrap_or_else(|| any_safe_move(position, position.snake()))
    }

    fn start_round(&mut self, _seed: u64) {
        self.plan.forget();
    }
}

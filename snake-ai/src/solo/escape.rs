use snake_core::{Direction, End, Solo};

use super::plan::Plan;
use crate::{Bodies, Pathfinder, SoloBot, distance, follow_tail, safe_moves, tail_distance};

/// `escape`: takes a shortest path to the fruit only if, after the meal, the head still has a way
/// to the tail. If not, it [stays behind its tail](follow_tail).
///
/// It counts the body as fixed. From the start of a round it never crashes, but with a few cells
/// left it often circles for ever.
#[derive(Clone, Debug, Default)]
pub struct Escape {
    finder: Pathfinder,
    plan: Plan,
}

impl Escape {
    /// A bot for any mode and board.
    pub fn new() -> Self {
        Self::default()
    }

    fn set_off(&mut self, position: &Solo) -> Option<Direction> {
        let (head, fruit) = (position.snake().head(), position.fruit()?);
        // A waiting snake's fruit usually lies in a small pocket, which is quickest seen from inside.
        distance(position, fruit, head, Bodies::Fixed)?;
        let path = self.finder.find(position, head, fruit, Bodies::Fixed)?;
        let mut fed = position.clone();
        for &way in path {
            fed.step(way).ok()?;
        }
        if fed.end() != Some(End::Filled) {
            tail_distance(&fed, fed.snake())?;
        }
        self.plan.begin(position, path)
    }
}

impl SoloBot for Escape {
    fn choose(&mut self, position: &Solo) -> Direction {
        if let Some(way) = self.plan.resume(position) {
            return way;
        }
        let mut ways = safe_moves(position, position.snake()).map(|step| step.direction);
        let first = ways.next().unwrap_or(position.snake().heading());
        // On a crowded board most moves are forced, and no search could change them.
        if ways.next().is_none() {
            return first;
        }
        self.set_off(position).or_else(|| follow_tail(position)).unwrap_or(first)
    }

    fn start_round(&mut self, _seed: u64) {
        self.plan.forget();
    }
}

use core::cmp::Reverse;

use snake_core::{Direction, End, Solo};

use super::{fruits::Fruits, plan::Plan};
use crate::{
    Bodies, Pathfinder, SoloBot, distance, flood_fill, follow_tail, safe_moves, tail_distance,
};

/// `escape`: takes a shortest path to the fruit only if, after the meal, the head still has a way
/// to the tail. Of several fruit it takes the nearest such. With none, it [stays behind its tail](follow_tail),
/// or if that is out of reach heads for the most room.
///
/// It counts the body as fixed. From a start at which its head can reach its tail it never crashes,
/// but with a few cells left it often circles for ever.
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

    fn plan_trip(&mut self, position: &Solo) -> Option<Direction> {
        let (head, mut fruits) = (position.snake().head(), Fruits::of(position));
        // A waiting snake's fruit usually lies in a small pocket, which is quickest seen from inside.
        fruits.retain(|fruit| distance(position, fruit, head, Bodies::Fixed).is_some());
        while !fruits.cells().is_empty() {
            let (nearest, path) =
                self.finder.find_nearest(position, head, fruits.cells(), Bodies::Fixed)?;
            if is_safe_trip(position, path) {
                return self.plan.begin(position, path);
            }
            fruits.retain(|fruit| fruit != nearest);
        }
        None
    }
}

/// Whether `path` eats only at its end, and leaves a way to the tail or a full board.
fn is_safe_trip(position: &Solo, path: &[Direction]) -> bool {
    let mut fed = position.clone();
    let first_meal = path.iter().position(|&way| fed.step(way).is_ok_and(|step| step.ate()));
    first_meal == Some(path.len() - 1)
        && (fed.end() == Some(End::Filled) || tail_distance(&fed, fed.snake()).is_some())
}

/// Of equals, the first.
fn roomiest_move(position: &Solo) -> Option<Direction> {
    let moves = safe_moves(position, position.snake());
    Some(moves.min_by_key(|step| Reverse(flood_fill(position, step.cell).len()))?.direction)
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
        let way = self.plan_trip(position).or_else(|| follow_tail(position));
        way.or_else(|| roomiest_move(position)).unwrap_or(first)
    }

    fn start_round(&mut self, _seed: u64) {
        self.plan.forget();
    }
}

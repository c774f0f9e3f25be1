//! `shortest` and `escape` as a textbook has them: a queue-based search, run on every move.
//!
//! This is the oracle of the tests and the baseline of the benchmarks.

use std::collections::VecDeque;

use snake_ai::{Bodies, SoloBot, any_safe_move, flood_fill, safe_moves};
use snake_core::{Cell, Direction, End, Position, Solo};

/// The number of steps to each cell, in reading order, searching no further than `to`.
pub(crate) fn distances<const N: usize>(
    position: &Position<N>,
    from: Cell,
    to: Option<Cell>,
    bodies: Bodies,
) -> Vec<Option<u16>> {
    let mut free_from = vec![0; position.board().area()];
    for wall in position.walls() {
        free_from[index(position, wall)] = u16::MAX;
    }
    for snake in position.snakes() {
        for (cell, tick) in snake.cells().rev().zip(1..) {
            free_from[index(position, cell)] = match bodies {
                Bodies::Moving => tick,
                Bodies::Fixed if Some(cell) == to => 0,
                Bodies::Fixed => u16::MAX,
            };
        }
    }
    let mut distances = vec![None; free_from.len()];
    distances[index(position, from)] = Some(0);
    let mut queue = VecDeque::with_capacity(free_from.len());
    queue.push_back((from, 0));
    while let Some((cell, steps)) = queue.pop_front().filter(|&(cell, _)| Some(cell) != to) {
        for next in Direction::ALL.into_iter().filter_map(|way| position.neighbour(cell, way)) {
            let at = index(position, next);
            if distances[at].is_none() && free_from[at] <= steps + 1 {
                distances[at] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    distances
}

fn index<const N: usize>(position: &Position<N>, cell: Cell) -> usize {
    usize::from(cell.y) * usize::from(position.board().width()) + usize::from(cell.x)
}

pub(crate) fn path<const N: usize>(
    position: &Position<N>,
    from: Cell,
    to: Cell,
    bodies: Bodies,
) -> Option<Vec<Direction>> {
    let distances = distances(position, from, Some(to), bodies);
    let mut path = vec![Direction::Up; distances[index(position, to)]?.into()];
    let mut cell = to;
    for (steps, way) in path.iter_mut().enumerate().rev() {
        (*way, cell) = Direction::ALL.into_iter().find_map(|way| {
            let before = position.neighbour(cell, way.opposite())?;
            (distances[index(position, before)] == Some(steps as u16)).then_some((way, before))
        })?;
    }
    Some(path)
}

/// A path to each fruit that has one, nearest first.
fn paths_to_fruit(position: &Solo, bodies: Bodies) -> impl Iterator<Item = Vec<Direction>> {
    let head = position.snake().head();
    let mut paths: Vec<_> =
        position.fruits().filter_map(|fruit| path(position, head, fruit, bodies)).collect();
    paths.sort_by_key(Vec::len);
    paths.into_iter()
}

pub(crate) fn shortest_trip(position: &Solo) -> Option<Vec<Direction>> {
    paths_to_fruit(position, Bodies::Moving).next()
}

pub(crate) fn safe_trip(position: &Solo) -> Option<Vec<Direction>> {
    paths_to_fruit(position, Bodies::Fixed)
        .find(|path| tail_distance_after(position, path, true).is_some())
}

/// The way from head to tail once `path` has been played, if it has no meal but the one that
/// `ends_in_meal` asks for. A full board needs no way.
fn tail_distance_after(position: &Solo, path: &[Direction], ends_in_meal: bool) -> Option<u16> {
    let mut after = position.clone();
    for (&way, count) in path.iter().zip(1..) {
        if after.step(way).ok()?.ate() != (ends_in_meal && count == path.len()) {
            return None;
        }
    }
    if after.end() == Some(End::Filled) {
        return Some(0);
    }
    let (head, tail) = (after.snake().head(), after.snake().tail());
    distances(&after, head, Some(tail), Bodies::Fixed)[index(&after, tail)]
}

pub(crate) struct Shortest;

impl SoloBot for Shortest {
    fn choose(&mut self, position: &Solo) -> Direction {
        shortest_trip(position)
            .map_or_else(|| any_safe_move(position, position.snake()), |path| path[0])
    }
}

pub(crate) struct Escape;

impl SoloBot for Escape {
    fn choose(&mut self, position: &Solo) -> Direction {
        if let Some(path) = safe_trip(position) {
            return path[0];
        }
        let mut best = ((None, 0), any_safe_move(position, position.snake()));
        for step in safe_moves(position, position.snake()) {
            let distance = tail_distance_after(position, &[step.direction], false);
            let room = || flood_fill(position, step.cell).len();
            let worth = (distance, distance.map_or_else(room, |_| 0));
            if worth > best.0 {
                best = (worth, step.direction);
            }
        }
        best.1
    }
}

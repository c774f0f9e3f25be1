//! The fewest moves, on average, in which a player that can never lose fills a very small board.
//!
//! `cargo run --release -p snake-ai --example solve_exactly [SIZE [streets]]`
//!
//! With `streets`, the player keeps to one-way rows and columns, as `champion` does. It works back
//! from the full board through every body of each length, so it stops at 28 cells, or 48 on the
//! streets.

use std::{collections::VecDeque, env, error::Error};

use snake_core::{Board, Cell, Direction, Mode, Solo};

/// Bodies of one length sort in the order in which [`Solver::grow`] makes them.
#[derive(Clone, Copy)]
struct Body {
    /// The tail's cell, and then two bits for each step towards the head.
    key: u128,
    cells: u64,
    head: u8,
}

struct Solver {
    /// For each cell, the steps that it allows: a direction and a cell.
    steps: Vec<Vec<(Direction, u8)>>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = env::args().nth(1).as_deref().unwrap_or("4").parse()?;
    let on_streets = match env::args().nth(2).as_deref() {
        None => false,
        Some("streets") => true,
        Some(other) => return Err(format!("expected `streets` or nothing, not {other:?}").into()),
    };
    if board.area() > if on_streets { 48 } else { 28 } {
        return Err(format!("{board} has too many bodies to hold in memory").into());
    }
    if on_streets && (board.width() % 2 == 1 || board.height() % 2 == 1) {
        return Err(format!("these streets need even sides, not {board}").into());
    }
    println!("{:.2}", solve(board, on_streets));
    Ok(())
}

fn solve(board: Board, on_streets: bool) -> f32 {
    let number = |cell: Cell| cell.y * board.width() + cell.x;
    let start_row = board.height() / 2 % 2;
    let is_street = |cell: Cell, way| match way {
        Direction::Right => cell.y % 2 == start_row,
        Direction::Left => cell.y % 2 != start_row,
        Direction::Up => cell.x % 2 == start_row,
        Direction::Down => cell.x % 2 != start_row,
    };
    let steps_from = |cell| {
        let ways = Direction::ALL.into_iter().filter(|&way| !on_streets || is_street(cell, way));
        ways.filter_map(|way| Some((way, number(board.neighbour(cell, way)?)))).collect()
    };
    let solver = Solver { steps: board.cells().map(steps_from).collect() };

    let single = |cell: u8| Body { key: u128::from(cell), cells: 1 << cell, head: cell };
    let mut bodies: Vec<Vec<Body>> = vec![vec![], board.cells().map(number).map(single).collect()];
    for length in 1..board.area() {
        bodies.push(bodies[length].iter().flat_map(|&body| solver.grow(body)).collect());
    }
    let full = vec![0.0; bodies[board.area()].len()];
    let values = (3..board.area())
        .rev()
        .fold(full, |longer, length| solver.values(&bodies[length], length, &longer));

    let tail = number(Solo::new(Mode::Classic, board).snake().tail());
    let start = u128::from(tail) << 4 | (Direction::Right as u128 * 0b0101);
    values[bodies[3].partition_point(|body| body.key < start)]
}

impl Solver {
    fn grow(&self, body: Body) -> impl Iterator<Item = Body> {
        let free = self.steps[usize::from(body.head)]
            .iter()
            .filter(move |(_, cell)| body.cells >> cell & 1 == 0);
        free.map(move |&(way, head)| Body {
            key: body.key << 2 | way as u128,
            cells: body.cells | 1 << head,
            head,
        })
    }

    /// The keys of the bodies that one move with no meal leads to.
    fn advance(&self, body: Body, length: usize) -> impl Iterator<Item = u128> {
        let kept_bits = 2 * (length - 2);
        let (tail, first_step) =
            ((body.key >> (kept_bits + 2)) as u8, (body.key >> kept_bits) as u8 & 3);
        let next_tail =
            self.steps[usize::from(tail)].iter().find(|(way, _)| *way as u8 == first_step);
        let key = u128::from(next_tail.map_or(0, |step| step.1)) << kept_bits
            | body.key & ((1 << kept_bits) - 1);
        self.grow(Body { key, cells: body.cells ^ 1 << tail, ..body }).map(|moved| moved.key)
    }

    /// The moves still needed from each of `bodies` before its fruit is placed, given those of the
    /// bodies that are one cell `longer`. It is infinite where the player could lose.
    fn values(&self, bodies: &[Body], length: usize, longer: &[f32]) -> Vec<f32> {
        let mut earlier = vec![Vec::new(); bodies.len()];
        let mut meals = vec![Vec::new(); self.steps.len()];
        let mut longer = longer.iter();
        for (index, &body) in bodies.iter().enumerate() {
            for key in self.advance(body, length) {
                earlier[bodies.partition_point(|body| body.key < key)].push(index);
            }
            for (fed, value) in self.grow(body).zip(&mut longer) {
                meals[usize::from(fed.head)].push((index, 1.0 + value));
            }
        }
        let mut totals = vec![0.0; bodies.len()];
        for (fruit, meals) in meals.into_iter().enumerate() {
            let is_clear = |index: usize| bodies[index].cells >> fruit & 1 == 0;
            let costs = cheapest(meals, &earlier, is_clear);
            (0..bodies.len())
                .filter(|&index| is_clear(index))
                .for_each(|index| totals[index] += costs[index]);
        }
        totals.iter().map(|total| total / (self.steps.len() - length) as f32).collect()
    }
}

/// Dijkstra's algorithm, back from the `meals`. Every move costs 1, so a queue stays in order.
fn cheapest(
    mut meals: Vec<(usize, f32)>,
    earlier: &[Vec<usize>],
    is_clear: impl Fn(usize) -> bool,
) -> Vec<f32> {
    meals.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut costs = vec![f32::INFINITY; earlier.len()];
    let mut queue = VecDeque::<(usize, f32)>::new();
    while let Some((index, cost)) = meals
        .pop_if(|meal| queue.front().is_none_or(|next| meal.1 < next.1))
        .or_else(|| queue.pop_front())
    {
        if cost < costs[index] {
            costs[index] = cost;
            queue.extend(
                earlier[index].iter().filter(|&&it| is_clear(it)).map(|&it| (it, cost + 1.0)),
            );
        }
    }
    costs
}

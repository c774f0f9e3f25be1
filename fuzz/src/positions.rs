//! Any legal position, whether or not play could reach it.

use arbitrary::{Error, Result, Unstructured};
use snake_core::{Board, Cell, Direction, Duel, Mode, Position, Rules, Setup, SnakeSetup, Solo};

pub fn solo(data: &mut Unstructured) -> Result<Solo> {
    position(Rules::Solo(*data.choose(&Mode::ALL)?), 4, data)
}

pub fn duel(data: &mut Unstructured) -> Result<Duel> {
    position(Rules::Duel { target: data.int_in_range(1..=20)? }, 8, data)
}

pub fn moves<const N: usize>(byte: u8) -> [Direction; N] {
    std::array::from_fn(|i| Direction::ALL[usize::from(byte >> (2 * i) & 3)])
}

fn position<const N: usize>(
    rules: Rules,
    min_width: u32,
    data: &mut Unstructured,
) -> Result<Position<N>> {
    // Small boards are quick and crowded, so they come up most.
    let most = if data.ratio(1, 16)? { 64 } else { 12 };
    let (width, height) = (data.int_in_range(min_width..=most)?, data.int_in_range(4..=most)?);
    let board = Board::new(width, height).unwrap();
    let mut free: Vec<Cell> = board.cells().collect();
    let bodies = (0..N).map(|_| body(rules, board, &mut free, data)).collect::<Result<Vec<_>>>()?;
    let mut snakes = Vec::new();
    for body in &bodies {
        let score = data.int_in_range(0..=rules.target().map_or(u32::MAX, |target| target - 1))?;
        snakes.push(SnakeSetup { body, score });
    }
    let fruit = if data.ratio(1, 16)? { None } else { data.choose(&free).ok().copied() };
    Ok(Position::from_setup(&Setup { rules, board, snakes: &snakes, fruit, end: None }).unwrap())
}

/// A walk that takes its cells out of `free`.
fn body(
    rules: Rules,
    board: Board,
    free: &mut Vec<Cell>,
    data: &mut Unstructured,
) -> Result<Vec<Cell>> {
    let length = data.int_in_range(3..=board.area())?;
    let mut body = vec![free.remove(data.choose_index(free.len())?)];
    while body.len() < length {
        let last = body[body.len() - 1];
        let exits: Vec<usize> = Direction::ALL
            .into_iter()
            .filter(|&way| rules.wraps() || board.neighbour(last, way).is_some())
            .map(|way| board.wrapping_neighbour(last, way))
            .filter_map(|next| free.binary_search_by_key(&(next.y, next.x), |c| (c.y, c.x)).ok())
            .collect();
        let Ok(&exit) = data.choose(&exits) else { break };
        body.push(free.remove(exit));
    }
    if body.len() < 3 { Err(Error::IncorrectFormat) } else { Ok(body) }
}

//! Any legal position, whether or not play could reach it.

use arbitrary::{Error, Result, Unstructured};
use snake_core::{AnyPosition, Board, Cell, Direction, Duel, Mode, Rules, Setup, SnakeSetup, Solo};

pub fn solo(data: &mut Unstructured) -> Result<Solo> {
    Ok(Solo::try_from(&*any_position(1, data)?).unwrap())
}

pub fn duel(data: &mut Unstructured) -> Result<Duel> {
    Ok(Duel::try_from(&*any_position(2, data)?).unwrap())
}

/// Two bits for each snake.
pub fn moves<const N: usize>(bits: impl Into<u16>) -> [Direction; N] {
    let bits = bits.into();
    std::array::from_fn(|i| Direction::ALL[usize::from(bits >> (2 * i) & 3)])
}

/// It may have walls, several fruit, wrapped edges, and snakes that are out.
pub fn any_position(count: usize, data: &mut Unstructured) -> Result<Box<AnyPosition>> {
    let (rules, min_width) = match count {
        1 => (Rules::solo(*data.choose(&Mode::ALL)?), 4),
        _ => (Rules::versus(data.int_in_range(1..=20)?).with_wrap(data.arbitrary()?), 8),
    };
    let rules =
        rules.with_fruit_count(if data.arbitrary()? { data.int_in_range(2..=16)? } else { 1 });
    // Small boards are quick and crowded, so they come up most.
    let most = if data.ratio(1, 16)? { 64 } else { 12 };
    let (width, height) = (data.int_in_range(min_width..=most)?, data.int_in_range(4..=most)?);
    let board = Board::new(width, height).unwrap();
    let mut free: Vec<Cell> = board.cells().collect();
    let mut bodies = vec![Vec::new(); count];
    for (i, cells) in bodies.iter_mut().enumerate() {
        if i < 2 || !data.ratio(1, 4)? {
            *cells = body(rules, board, &mut free, data)?;
        }
    }
    bodies.rotate_left(data.choose_index(count)?);
    let mut snakes = Vec::new();
    for body in &bodies {
        let score = data.int_in_range(0..=rules.target().map_or(u32::MAX, |target| target - 1))?;
        snakes.push(SnakeSetup { body, score });
    }
    let setup = Setup { rules, board, snakes: &snakes, fruit: None, end: None };
    let mut position = AnyPosition::from_setup(&setup).unwrap();
    let (fruit, walls) =
        (if data.ratio(1, 16)? { 0 } else { rules.fruit_count() }, data.int_in_range(0..=12)?);
    for i in 0..usize::from(fruit + walls).min(free.len()) {
        let cell = free.remove(data.choose_index(free.len())?);
        if i < fruit.into() {
            position.add_fruit(cell).unwrap()
        } else {
            position.add_wall(cell).unwrap()
        }
    }
    Ok(position)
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
            .filter_map(|next| free.binary_search(&next).ok())
            .collect();
        let Ok(&exit) = data.choose(&exits) else { break };
        body.push(free.remove(exit));
    }
    if body.len() < 3 { Err(Error::IncorrectFormat) } else { Ok(body) }
}

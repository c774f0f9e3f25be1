//! A rule of your own: on every other tick, each fruit runs a cell from the snake.

use snake_core::{Board, Cell, Direction, FruitError, Game, Mode, Rules, Solo};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::from(Mode::Classic).with_fruit_count(3);
    let mut game = Game::new(Solo::start(rules, Board::SMALL)?, 7);
    println!("{}", game.position());
    while game.ticks() < 60 && game.step(chase(game.position()))?.end.is_none() {
        if game.ticks().is_multiple_of(2) {
            // No fruit is drawn until the edit is over, so one can be lifted and put down again.
            game.edit(flee)?;
        }
    }
    println!("{}", game.position());
    Ok(())
}

fn flee(position: &mut Solo) -> Result<(), FruitError> {
    let head = position.snake().head();
    for from in position.fruits().collect::<Vec<_>>() {
        let ways_out =
            free_neighbours(position, from).filter(|&(_, cell)| !position.has_fruit_at(cell));
        if let Some((_, to)) = ways_out.max_by_key(|&(_, cell)| distance(cell, head)) {
            position.remove_fruit(from)?;
            position.add_fruit(to)?;
        }
    }
    Ok(())
}

/// Stands in for a player.
fn chase(position: &Solo) -> Direction {
    let nearest_fruit = |cell| position.fruits().map(|fruit| distance(fruit, cell)).min();
    let ways = free_neighbours(position, position.snake().head());
    ways.min_by_key(|&(_, cell)| nearest_fruit(cell)).map_or(Direction::Up, |(way, _)| way)
}

fn free_neighbours(position: &Solo, of: Cell) -> impl Iterator<Item = (Direction, Cell)> {
    let neighbours =
        Direction::ALL.into_iter().filter_map(move |way| Some((way, position.neighbour(of, way)?)));
    neighbours.filter(|&(_, cell)| !position.occupied().contains(cell))
}

fn distance(a: Cell, b: Cell) -> u8 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

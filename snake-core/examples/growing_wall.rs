//! A rule of your own: each meal leaves a wall behind, where the tail was.

use std::error::Error;

use snake_core::{Board, Cell, Direction, Game, Mode, Solo};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::solo(Mode::Classic, Board::SMALL, 7);
    let mut owed = 0;
    while !game.is_over() && game.ticks() < 200 {
        let tail = game.position().snake().tail();
        owed += u32::from(game.step(towards_fruit(game.position()))?.ate());
        // The engine refuses a wall on a snake or a fruit, or after the end. Then it waits a tick.
        if owed > 0 && game.edit(|position| position.add_wall(tail)).is_ok() {
            owed -= 1;
        }
    }
    println!("{}{} walls", game.position(), game.position().wall_count());
    Ok(())
}

/// Stands in for a player. `occupied` has the walls, so it sees the new ones, as every bot does.
fn towards_fruit(position: &Solo) -> Direction {
    let (head, fruit) = (position.snake().head(), position.fruit().unwrap_or_default());
    let distance = |cell: Cell| cell.x.abs_diff(fruit.x) + cell.y.abs_diff(fruit.y);
    let free =
        |way| position.neighbour(head, way).filter(|&cell| !position.occupied().contains(cell));
    let ways = Direction::ALL.into_iter().filter_map(|way| Some((distance(free(way)?), way)));
    ways.min().map_or(Direction::Up, |(_, way)| way)
}

//! Enters a bot of your own in a tournament against the built-in ones.

use snake_ai::{DuelBot, safe_moves};
use snake_arena::{Arena, Entrant};
use snake_core::{Colour, Direction, Duel};

/// Of the moves that are safe now, takes the one nearest the fruit.
struct Greedy;

impl DuelBot for Greedy {
    fn choose(&mut self, position: &Duel, me: Colour) -> Direction {
        let snake = position.snake(me);
        let fruit = position.fruit().unwrap_or(snake.head());
        safe_moves(position, snake)
            .min_by_key(|step| step.cell.x.abs_diff(fruit.x) + step.cell.y.abs_diff(fruit.y))
            .map_or(snake.heading(), |step| step.direction)
    }
}

fn main() -> Result<(), snake_arena::Error> {
    let mine = Entrant::duel("greedy", || Greedy);
    let bots = [mine, "easy".parse()?, "normal".parse()?, "expert".parse()?];
    println!("{}", Arena::new().games(10).tournament(&bots)?);
    Ok(())
}

//! A rule of your own: now and then a second fruit appears for a short time, and is worth three.

use std::error::Error;

use snake_core::{Board, Cell, Colour, Direction, Game, Mode};

const EVERY: u64 = 25;
const LASTS: u64 = 12;

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::solo(Mode::Calm, Board::MEDIUM, 7);
    let mut bonus: Option<Cell> = None;
    while game.ticks() < 150 {
        let head = game.position().snake().head();
        let usual = game.position().fruits().find(|&fruit| Some(fruit) != bonus).unwrap_or(head);
        if game.step(towards(head, bonus.unwrap_or(usual)))?.end.is_some() {
            break;
        }
        let (age, head) = (game.ticks() % EVERY, game.position().snake().head());
        if let Some(cell) = bonus.take_if(|&mut cell| cell == head || age == LASTS) {
            let is_eaten = cell == head;
            game.edit(|position| -> Result<(), Box<dyn Error>> {
                if is_eaten {
                    position.award(Colour::Green, 2)?;
                    // The game has drawn another in its place. Keep only the usual one.
                    position.place_fruit(usual)?;
                } else {
                    position.remove_fruit(cell)?;
                }
                Ok(position.set_fruit_count(1)?)
            })?;
            println!("tick {}: bonus eaten: {is_eaten}", game.ticks());
        } else if age == 0 {
            let usual = game.position().fruit();
            game.edit(|position| position.set_fruit_count(2))?;
            bonus = game.position().fruits().find(|&fruit| Some(fruit) != usual);
        }
    }
    println!("{}length {}", game.position(), game.position().snake().length());
    Ok(())
}

/// Stands in for a player.
fn towards(head: Cell, goal: Cell) -> Direction {
    match (goal.x == head.x, goal.x > head.x, goal.y > head.y) {
        (false, true, _) => Direction::Right,
        (false, false, _) => Direction::Left,
        (true, _, true) => Direction::Down,
        (true, _, false) => Direction::Up,
    }
}

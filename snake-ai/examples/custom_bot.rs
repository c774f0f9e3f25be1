//! A bot made from the building blocks, measured beside two of the built-in ones.

use std::{cmp::Reverse, error::Error};

use snake_ai::{Bodies, BotName, RoundLimits, SoloBot, distance, flood_fill, safe_moves};
use snake_core::{Board, Direction, Game, Mode, Solo};

const MODE: Mode = Mode::Classic;
const BOARD: Board = Board::MEDIUM;
const ROUNDS: u32 = 100;

/// Makes for the fruit, but keeps out of any pocket too small to hold it.
struct Roomy;

impl SoloBot for Roomy {
    fn choose(&mut self, position: &Solo) -> Direction {
        let snake = position.snake();
        let room = |cell| flood_fill(position, cell).len().min(snake.length());
        let to_fruit = |cell| distance(position, cell, position.fruit()?, Bodies::Moving);
        safe_moves(position, snake)
            .min_by_key(|step| {
                (Reverse(room(step.cell)), to_fruit(step.cell).unwrap_or(usize::MAX))
            })
            .map_or(snake.heading(), |step| step.direction)
    }
}

fn mean_score(mut bot: impl SoloBot) -> f64 {
    let scores = (0..ROUNDS).map(|seed| {
        let mut game = Game::solo(MODE, BOARD, seed.into());
        let mut limits = RoundLimits::new(BOARD);
        bot.start_round(0);
        while let Ok(step) = game.step(bot.choose(game.position())) {
            if limits.record(&step).is_some() {
                break;
            }
        }
        game.position().score()
    });
    f64::from(scores.sum::<u32>()) / f64::from(ROUNDS)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("Mean fruit over {ROUNDS} rounds of {MODE} on {BOARD}");
    println!("{:<10}{:6.1}", "roomy", mean_score(Roomy));
    for name in [BotName::Shortest, BotName::Escape] {
        println!("{name:<10}{:6.1}", mean_score(name.solo(MODE, BOARD)?));
    }
    Ok(())
}

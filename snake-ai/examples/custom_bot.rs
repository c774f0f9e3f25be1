//! A bot made from the building blocks, measured beside two of the built-in ones.

use std::error::Error;

use snake_ai::{Bodies, BotName, RoundLimits, SoloBot, distance, safe_moves, tail_distance};
use snake_core::{Board, Direction, Game, Mode, Solo};

const MODE: Mode = Mode::Classic;
const BOARD: Board = Board::MEDIUM;
const ROUNDS: u32 = 100;

/// Makes for the fruit one move at a time, as long as its tail stays in reach.
struct Wary;

impl SoloBot for Wary {
    fn choose(&mut self, position: &Solo) -> Direction {
        let mut copy = position.clone();
        let mut now = copy.look_ahead();
        safe_moves(position, position.snake())
            .min_by_key(|step| now.play(step.direction, |next, _| cost(next)).ok())
            .map_or(position.snake().heading(), |step| step.direction)
    }
}

/// What is wrong with a position, the worst thing first.
fn cost(position: &Solo) -> (bool, usize) {
    let snake = position.snake();
    let is_cut_off = tail_distance(position, snake).is_none();
    let to_fruit = |fruit| distance(position, snake.head(), fruit, Bodies::Moving);
    // Just after a meal there is no fruit.
    (is_cut_off, position.fruit().map_or(Some(0), to_fruit).unwrap_or(usize::MAX))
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
    println!("{:<10}{:6.1}", "wary", mean_score(Wary));
    for name in [BotName::Shortest, BotName::Escape] {
        println!("{name:<10}{:6.1}", mean_score(name.solo(MODE, BOARD)?));
    }
    Ok(())
}

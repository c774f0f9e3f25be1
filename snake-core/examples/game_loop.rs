//! The smallest whole game: key presses go in, ticks come out at the pace of the rules.
//!
//! The presses are scripted here. A real host would read a keyboard instead.

use std::thread::sleep;

use snake_core::{Board, Direction, Game, Mode, RoundOver, Speed, TurnQueue};

fn main() -> Result<(), RoundOver> {
    let mut game = Game::solo(Mode::Classic, Board::MEDIUM, 20270102);
    let mut turns = TurnQueue::default();
    while !game.is_over() {
        let heading = game.position().snake().heading();
        if game.ticks() == 2 {
            turns.press(Direction::Down, heading);
        }
        let step = game.step(turns.next_move(heading))?;
        println!("{}{:?}\n", game.position(), step.event());
        sleep(Speed::Brisk.tick_duration(Mode::Classic, game.position().score()));
    }
    Ok(())
}

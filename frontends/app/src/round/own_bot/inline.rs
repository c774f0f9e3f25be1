//! A Rust bot where there are no threads. It thinks within a frame, and a panic ends the program.

use std::time::Duration;

use snake_ai::BoxedBot;
use snake_core::{AnyGame, Colour, Direction};

use super::AsyncBot;

pub(super) struct Worker {
    bot: BoxedBot,
    answer: Option<Direction>,
}

impl Worker {
    pub(super) fn start(
        make: impl FnOnce() -> BoxedBot,
        seed: u64,
        _is_timed: bool,
    ) -> Result<Self, String> {
        let mut bot = make();
        bot.start_round(seed);
        Ok(Self { bot, answer: None })
    }
}

impl AsyncBot for Worker {
    fn ask(&mut self, game: &AnyGame, me: Colour) {
        self.answer = Some(self.bot.choose(game.position(), me));
    }

    fn answer(&mut self, _: Duration) -> Option<Result<Direction, String>> {
        self.answer.take().map(Ok)
    }
}

//! A bot that is a program.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use snake_core::{AnyGame, AnyStep, Colour, Direction, End, Event, Obstacle};
use snake_exec::{BotCommand, ExecBot, Stderr, Timeouts};

use super::{AsyncBot, OwnBot};

impl OwnBot {
    pub(crate) fn exec(command: BotCommand) -> Self {
        Self::new(&command.short_name(), move |seed| {
            // What it writes would spoil a terminal's screen, but `2>bot.log` should work.
            let stderr = if io::stderr().is_terminal() { Stderr::Capture } else { Stderr::Inherit };
            let mut bot = ExecBot::new(command.clone(), Timeouts::DEFAULT, stderr);
            bot.start_round(seed).map_err(|error| error.to_string())?;
            Ok(Box::new(Program(Some(bot))))
        })
    }
}

/// It is `None` once its round has ended. Dropping it before then kills the program.
struct Program(Option<ExecBot>);

impl AsyncBot for Program {
    fn ask(&mut self, game: &AnyGame, me: Colour) {
        if let Some(bot) = &mut self.0 {
            bot.ask(game.position(), me, game.ticks());
        }
    }

    fn answer(&mut self, patience: Duration) -> Option<Result<Direction, String>> {
        let bot = self.0.as_mut()?;
        Some(bot.wait(patience)?.map_err(|fault| match bot.last_error_line() {
            Some(line) => format!("{fault}, after saying: {line}"),
            None => fault.to_string(),
        }))
    }

    fn end_round(&mut self, game: &AnyGame, me: Colour, step: &AnyStep) {
        let (Some(mut bot), Some(end)) = (self.0.take(), step.end) else { return };
        let cause = match (step.events()[me.index()], end) {
            (Event::Crashed(crash), _) => Some(match crash.obstacle {
                Obstacle::Wall => "wall",
                Obstacle::Itself => "itself",
                Obstacle::HeadOn => "head_on",
                _ => "cut_off",
            }),
            (Event::Moved | Event::Ate, End::Won(winner)) if winner != me => Some("out_eaten"),
            _ => None,
        };
        bot.end_round(game.position(), me, game.ticks(), end.name(), cause);
        // It gets a moment to save what it has learnt, for which no frame waits.
        _ = thread::Builder::new().spawn(move || bot.close());
    }
}

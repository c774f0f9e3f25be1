//! Where each snake's next move comes from.

use std::time::Duration;

use snake_ai::{BotName, BoxedBot, Expert, bot_seed};
use snake_core::{AnyGame, AnyStep, Colour, Direction, LatestPress, MAX_SNAKES, TurnQueue};

use super::own_bot::{self, AsyncBot};
use super::setup::{Seat, Setup};

/// How long a frame waits for a bot that thinks apart. A quick one can then play many ticks in a frame.
const PATIENCE: Duration = Duration::from_micros(500);
/// How soon to look again for its answer.
pub(crate) const ANSWER_POLL: Duration = Duration::from_millis(4);

/// The turns that a person has asked for, and that wait for their tick.
#[derive(Clone, Copy)]
pub(crate) enum Presses {
    Queue(TurnQueue),
    Latest(LatestPress),
}

impl Presses {
    /// Whether the press counts.
    pub(crate) fn press(&mut self, direction: Direction, heading: Direction) -> bool {
        match self {
            Self::Queue(queue) => queue.press(direction, heading),
            Self::Latest(latest) => latest.press(direction, heading),
        }
    }

    fn waiting(&self) -> Option<Direction> {
        match self {
            Self::Queue(queue) => queue.waiting(),
            Self::Latest(latest) => latest.waiting(),
        }
    }

    pub(crate) fn next_move(&mut self, heading: Direction) -> Direction {
        match self {
            Self::Queue(queue) => queue.next_move(heading),
            Self::Latest(latest) => latest.next_move(heading),
        }
    }

    fn clear(&mut self) {
        match self {
            Self::Queue(queue) => queue.clear(),
            Self::Latest(latest) => latest.clear(),
        }
    }
}

enum Driver {
    Person(Presses),
    Bot(BoxedBot),
    Async { bot: Box<dyn AsyncBot>, is_asked: bool },
}

/// A bot has failed, and so the round ends.
#[derive(Clone)]
pub(crate) struct Forfeit {
    pub(crate) snake: usize,
    /// Such as "it exited".
    pub(crate) cause: String,
}

pub(crate) struct Seats {
    drivers: Vec<Driver>,
    /// Each bot's move for the next tick, once it has chosen.
    chosen: [Option<Direction>; MAX_SNAKES],
}

impl Seats {
    pub(crate) fn new(setup: &Setup, start: &AnyGame) -> Result<Self, String> {
        let driver = |(seat, colour): (&Seat, Colour)| {
            let seed = bot_seed(start.seed(), colour).into();
            let apart = |bot| Driver::Async { bot, is_asked: false };
            Ok(match seat {
                Seat::Person if setup.is_solo() => {
                    Driver::Person(Presses::Queue(TurnQueue::default()))
                }
                Seat::Person => Driver::Person(Presses::Latest(LatestPress::default())),
                Seat::Own(bot) => apart(bot.start(seed)?),
                Seat::Bot(name) => {
                    let mut bot =
                        name.build(start.position()).map_err(|error| error.to_string())?;
                    if matches!(name, BotName::ExpertWith(nodes) if nodes.get() > Expert::DEFAULT_NODES)
                    {
                        apart(own_bot::in_background(bot, seed)?)
                    } else {
                        bot.start_round(seed);
                        Driver::Bot(bot)
                    }
                }
            })
        };
        let drivers =
            setup.seats.iter().zip(Colour::ALL).map(driver).collect::<Result<_, String>>()?;
        Ok(Self { drivers, chosen: [None; _] })
    }

    pub(crate) fn presses(&mut self, snake: usize) -> Option<&mut Presses> {
        match self.drivers.get_mut(snake)? {
            Driver::Person(presses) => Some(presses),
            _ => None,
        }
    }

    pub(crate) fn waiting_turn(&self, snake: usize) -> Option<Direction> {
        match self.drivers.get(snake)? {
            Driver::Person(presses) => presses.waiting(),
            _ => None,
        }
    }

    pub(crate) fn forget_presses(&mut self) {
        for driver in &mut self.drivers {
            if let Driver::Person(presses) = driver {
                presses.clear();
            }
        }
    }

    /// Lets one bot choose its move ahead of the tick, so that no one frame has to do everything.
    pub(crate) fn think(&mut self, game: &AnyGame) {
        self.think_at_most(1, game);
    }

    /// Bots that think apart are all asked, and do not count.
    fn think_at_most(&mut self, mut bots: usize, game: &AnyGame) {
        for (colour, _) in game.position().living() {
            match (self.drivers.get_mut(colour.index()), &mut self.chosen[colour.index()]) {
                (Some(Driver::Bot(bot)), chosen @ None) if bots > 0 => {
                    *chosen = Some(bot.choose(game.position(), colour));
                    bots -= 1;
                }
                (Some(Driver::Async { bot, is_asked: is_asked @ false }), None) => {
                    bot.ask(game, colour);
                    *is_asked = true;
                }
                _ => {}
            }
        }
    }

    /// A move for each snake, or `None` while an answer is awaited.
    pub(crate) fn take_moves(&mut self, game: &AnyGame) -> Result<Option<Vec<Direction>>, Forfeit> {
        self.think_at_most(MAX_SNAKES, game);
        for (snake, driver) in self.drivers.iter_mut().enumerate() {
            if let Driver::Async { bot, is_asked: is_asked @ true } = driver {
                let Some(answer) = bot.answer(PATIENCE) else { return Ok(None) };
                self.chosen[snake] = Some(answer.map_err(|cause| Forfeit { snake, cause })?);
                *is_asked = false;
            }
        }
        let seats = self.drivers.iter_mut().zip(&mut self.chosen).zip(game.position().snakes());
        let moves = seats.map(|((driver, chosen), snake)| match driver {
            Driver::Person(presses) if !snake.is_out() => presses.next_move(snake.heading()),
            _ => chosen.take().unwrap_or(Direction::Up),
        });
        Ok(Some(moves.collect()))
    }

    /// The round has stopped, on `last_step` if the rules ended it. No bot's program or thread is left.
    pub(crate) fn end_round(&mut self, game: &AnyGame, last_step: Option<&AnyStep>) {
        for (driver, colour) in self.drivers.drain(..).zip(Colour::ALL) {
            if let (Driver::Async { mut bot, .. }, Some(step)) = (driver, last_step) {
                bot.end_round(game, colour, step);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::RoundOptions;

    #[test]
    fn one_bot_thinks_in_a_frame() {
        let expert = || Seat::Bot(BotName::Expert);
        let setup =
            Setup::versus([Seat::Person, expert(), expert(), expert()], RoundOptions::versus());
        let game = AnyGame::new(&setup.start().unwrap(), 1);
        let mut seats = Seats::new(&setup, &game).unwrap();
        let chosen = [(); 4].map(|()| {
            seats.think(&game);
            seats.chosen.iter().flatten().count()
        });
        assert_eq!(chosen, [1, 2, 3, 3]);
    }
}

//! Where each snake's next move comes from.

use snake_ai::{BoxedDuelBot, BoxedSoloBot, bot_seed};
use snake_core::{Colour, Direction, LatestPress, TurnQueue};

use super::engine::{Engine, Moves};
use super::setup::{Seat, Setup};

/// The turns that a person has asked for, and that wait for their tick.
#[derive(Clone, Copy)]
pub(crate) enum Presses {
    Queue(TurnQueue),
    Latest(LatestPress),
}

impl Presses {
    pub(crate) fn press(&mut self, direction: Direction, heading: Direction) {
        match self {
            Self::Queue(queue) => queue.press(direction, heading),
            Self::Latest(latest) => latest.press(direction, heading),
        };
    }

    pub(crate) fn waiting(&self) -> Option<Direction> {
        match self {
            Self::Queue(queue) => queue.waiting(),
            Self::Latest(latest) => latest.waiting(),
        }
    }

    fn next_move(&mut self, heading: Direction) -> Direction {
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
    Solo(BoxedSoloBot),
    Duel(BoxedDuelBot, Option<Direction>),
}

pub(crate) struct Seats(Vec<Driver>);

impl Seats {
    /// `seed` is the round's.
    pub(crate) fn new(setup: &Setup, seed: u64) -> Result<Self, String> {
        let board = setup.options.lawn.board();
        let driver = |(seat, colour): (&Seat, Colour)| {
            let seed = bot_seed(seed, colour).into();
            Ok(match seat {
                Seat::Person if setup.is_solo() => {
                    Driver::Person(Presses::Queue(TurnQueue::default()))
                }
                Seat::Person => Driver::Person(Presses::Latest(LatestPress::default())),
                Seat::Bot(name) if setup.is_solo() => {
                    let mut bot =
                        name.solo(setup.mode.rules(), board).map_err(|error| error.to_string())?;
                    bot.start_round(seed);
                    Driver::Solo(bot)
                }
                Seat::Bot(name) => {
                    let mut bot = name.duel(board).map_err(|error| error.to_string())?;
                    bot.start_round(seed);
                    Driver::Duel(bot, None)
                }
            })
        };
        setup.seats.iter().zip(Colour::ALL).map(driver).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn presses(&mut self, index: usize) -> Option<&mut Presses> {
        match self.0.get_mut(index)? {
            Driver::Person(presses) => Some(presses),
            _ => None,
        }
    }

    pub(crate) fn waiting_turn(&self, index: usize) -> Option<Direction> {
        match self.0.get(index)? {
            Driver::Person(presses) => presses.waiting(),
            _ => None,
        }
    }

    pub(crate) fn forget_presses(&mut self) {
        (0..self.0.len())
            .for_each(|index| self.presses(index).into_iter().for_each(Presses::clear));
    }

    /// Lets one bot choose its move ahead of the tick, so that no one frame has to do everything.
    pub(crate) fn think(&mut self, engine: &Engine) {
        for (driver, colour) in self.0.iter_mut().zip(Colour::ALL) {
            if let (Driver::Duel(bot, chosen @ None), Engine::Duel(duel)) = (driver, engine) {
                *chosen = Some(bot.choose(duel.game().position(), colour));
                return;
            }
        }
    }

    pub(crate) fn take_moves(&mut self, engine: &Engine) -> Moves {
        self.think(engine);
        self.think(engine);
        let mut moves = [Direction::Up; 2];
        for ((driver, snake), way) in self.0.iter_mut().zip(engine.snakes()).zip(&mut moves) {
            *way = match (driver, engine) {
                (Driver::Person(presses), _) => presses.next_move(snake.heading()),
                (Driver::Solo(bot), Engine::Solo(solo)) => bot.choose(solo.game().position()),
                (Driver::Duel(_, chosen), _) => chosen.take().unwrap_or(snake.heading()),
                _ => snake.heading(),
            };
        }
        moves
    }
}

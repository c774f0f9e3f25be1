use alloc::{borrow::ToOwned, boxed::Box, vec, vec::Vec};
use core::hint::black_box;

use snake_core::{AnyPosition, Colour, End, Event, Game, SetupError, Size, Snake};

use crate::{BotName, CannotPlay, Expert, Normal, RoundLimits};

/// What every game of a [`Batch`](super::Batch) is like.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Config {
    start: Box<AnyPosition>,
    /// Who plays each snake, green first. At first all are learners.
    pub seats: Vec<Seat>,
    /// What each event is worth to a learner.
    pub rewards: Rewards,
    /// A round is truncated after this many ticks in which no snake eats. At first it is 10 for each cell. A Calm
    /// round that has had a bump is also truncated at 200 ticks for each cell.
    pub stall_limit: u64,
    /// A round is truncated after this many ticks in all, even if that tick also ends it, as by Gymnasium's
    /// `TimeLimit`. At first there is no such limit.
    pub tick_limit: u64,
    /// Whether each round's seed also moves the snakes to random places.
    pub random_start: bool,
    /// When a round that has ended gives way to the next.
    pub autoreset: Autoreset,
    /// Whether to keep the moves of each game's round and of the one before, for replays.
    pub record: bool,
}

impl Config {
    /// Rounds that begin with `start`, which gives the rules, the board, the walls and the snakes.
    pub fn new(start: &AnyPosition) -> Self {
        Self {
            start: start.to_owned(),
            seats: vec![Seat::Learner; start.snake_count()],
            rewards: Rewards::default(),
            stall_limit: RoundLimits::STALL_TICKS_PER_CELL * start.board().area() as u64,
            tick_limit: u64::MAX,
            random_start: false,
            autoreset: Autoreset::default(),
            record: false,
        }
    }

    /// Where each round begins.
    pub fn start(&self) -> &AnyPosition {
        &self.start
    }

    /// Checks that there is room for this many games, since running out of it would end the process.
    ///
    /// # Errors
    /// If the system will not grant that much memory.
    pub fn check_memory(&self, games: usize) -> Result<(), BatchError> {
        let for_bot = |seat: &Seat| match seat {
            Seat::Learner => 0,
            Seat::Bot(BotName::Expert) => Expert::bytes_for_budget(Expert::DEFAULT_NODES),
            Seat::Bot(BotName::ExpertWith(nodes)) => Expert::bytes_for_budget(nodes.get()),
            Seat::Bot(_) => size_of::<Normal>(),
        };
        let for_game = size_of::<Game<1>>() + size_of::<Snake>() * (self.start.snake_count() - 1);
        let each = self.seats.iter().map(for_bot).fold(for_game, usize::saturating_add);
        // It is given back untouched. The compiler must not see that, or it would never ask.
        let mut room = Vec::<u8>::new();
        let is_granted = room.try_reserve_exact(each.saturating_mul(games)).is_ok();
        black_box(room);
        if is_granted { Ok(()) } else { Err(BatchError::OutOfMemory { games, each }) }
    }

    pub(super) fn learners(&self) -> Result<Vec<Colour>, BatchError> {
        let (expected, found) = (self.start.snake_count(), self.seats.len());
        let seats = self.seats.iter().zip(Colour::ALL);
        let learners: Vec<_> =
            seats.filter(|(seat, _)| **seat == Seat::Learner).map(|(_, colour)| colour).collect();
        if found != expected {
            Err(BatchError::Length { name: "seats", expected, found })
        } else if learners.is_empty() {
            Err(BatchError::NoLearner)
        } else if let Some(end) = self.start.end() {
            Err(BatchError::FinishedStart(end))
        } else if self.stall_limit == 0 {
            Err(BatchError::ZeroLimit("stall"))
        } else if self.tick_limit == 0 {
            Err(BatchError::ZeroLimit("tick"))
        } else {
            Ok(learners)
        }
    }
}

/// Who plays a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The caller, by an action on each step.
    Learner,
    /// A built-in bot, with the seed that [`bot_seed`](crate::bot_seed) gives it.
    Bot(BotName),
}

/// What each event adds to a learner's reward. By default a fruit is 1, and all else is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rewards {
    /// It ate.
    pub fruit: f32,
    /// It began the tick on the board.
    pub step: f32,
    /// It bumped, in Calm.
    pub bump: f32,
    /// It died.
    pub crash: f32,
    /// It filled the board, or won a duel or a melee.
    pub win: f32,
    /// It lived, but a rival reached the target.
    pub loss: f32,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { fruit: 1.0, step: 0.0, bump: 0.0, crash: 0.0, win: 0.0, loss: 0.0 }
    }
}

impl Rewards {
    /// For the tick that led to `position`.
    #[inline(always)]
    pub(super) fn of<S: Size>(&self, me: Colour, event: Event, position: &AnyPosition<S>) -> f32 {
        let for_event = match event {
            Event::Out => return 0.0,
            Event::Crashed(_) => return self.step + self.crash,
            Event::Ate => self.fruit,
            Event::Bumped(_) => self.bump,
            _ => 0.0,
        };
        let has_target = |snake: &Snake<S>| {
            position.rules().target().is_some_and(|target| snake.score() >= target)
        };
        let snakes = position.snakes();
        let for_end = match position.end() {
            Some(End::Won(winner)) if winner != me => self.loss,
            Some(End::Won(_) | End::Filled) => self.win,
            Some(End::Draw)
                if snakes.iter().any(has_target) && !has_target(&snakes[me.index()]) =>
            {
                self.loss
            }
            _ => 0.0,
        };
        self.step + for_event + for_end
    }
}

/// When a round that has ended gives way to the next. These are Gymnasium's three modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Autoreset {
    /// The step that ends a round shows its end. The next ignores its actions, and shows a new round.
    #[default]
    NextStep,
    /// The step that ends a round shows a new one, and puts the end in [`last`](super::Outputs::last).
    SameStep,
    /// Never. Call [`reset`](super::Batch::reset) before the next step.
    Disabled,
}

/// Why a batch cannot be made, or did not step. A call that fails changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// A list or a buffer is not as long as it should be.
    #[error("`{name}` has {found} item(s), and needs {expected}")]
    Length {
        /// Which one.
        name: &'static str,
        /// How many items it should have.
        expected: usize,
        /// How many it has.
        found: usize,
    },
    /// Every seat is a bot's.
    #[error("at least one seat must be a learner's")]
    NoLearner,
    /// No move can be made from the start.
    #[error("the round has ended before it starts ({0})")]
    FinishedStart(End),
    /// The stall limit or the tick limit is 0.
    #[error("the {0} limit must be at least 1")]
    ZeroLimit(&'static str),
    /// The observer was made for another board or another number of snakes.
    #[error("the observer was made for another kind of round")]
    WrongObserver,
    /// The batch has no game of this index.
    #[error("there is no game {0}")]
    NoSuchGame(usize),
    /// Autoreset is disabled, and the round of this game has ended.
    #[error("game {0} has ended, and must be reset before the next step")]
    NeedsReset(usize),
    /// The system will not grant the memory.
    #[error("there is not enough memory for {games} games of up to {each} bytes each")]
    OutOfMemory {
        /// How many were asked for.
        games: usize,
        /// About how much one takes, with its bots.
        each: usize,
    },
    /// A bot cannot take its seat.
    #[error(transparent)]
    Bot(#[from] CannotPlay),
    /// The engine refuses the start.
    #[error(transparent)]
    Start(#[from] SetupError),
}

//! A round that a host or a command line asks for, and the checks on it.

use snake_ai::{BotName, BotNameError};
use snake_core::{MAX_SNAKES, Speed};

use super::own_bot::OwnBot;
use super::setup::{HUMAN, Seat, Setup};
use crate::input::keys::KEY_SETS;
use crate::options::{FruitCount, Lawn, MazeChoice, RoundOptions, SoloMode, Target};

/// A search cannot be stopped, and this many nodes take about a third of a second.
const MOST_NODES: u32 = 1_000_000;

/// A round for [`App::start`](crate::App::start). What is not set has its default, whatever the menus were last set to.
///
/// ```
/// use snake_app::{App, NewRound, SoloMode};
///
/// let calm = App::new().start(NewRound::new(["human"]).mode(SoloMode::Calm).seed(7))?;
/// let melee = App::new().start(NewRound::new(["human", "easy", "expert"]).maze("orchard").fruit(3))?;
/// # Ok::<(), snake_app::RoundError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct NewRound {
    pub(crate) seats: Vec<String>,
    pub(crate) mode: Option<SoloMode>,
    pub(crate) lawn: Option<Lawn>,
    pub(crate) maze: Option<Result<MazeChoice, String>>,
    pub(crate) fruit: Option<u8>,
    pub(crate) speed: Option<Speed>,
    pub(crate) target: Option<u32>,
    pub(crate) wrap: bool,
    pub(crate) seed: Option<u64>,
}

/// Why a [`NewRound`] cannot be played, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RoundError(pub(crate) String);

impl NewRound {
    /// A round with a snake for each of 1 to 8 seats, green first. With no person in it, it is watched.
    ///
    /// A seat is `human`, the name of a built-in bot or of one given to [`App::with_bot`](crate::App::with_bot), or,
    /// with the `native` feature, `exec:` and a command to run.
    pub fn new(seats: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { seats: seats.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// The rules for one snake. The default is Classic.
    pub fn mode(self, mode: SoloMode) -> Self {
        Self { mode: Some(mode), ..self }
    }

    /// The size of an open lawn. The default is medium for one snake, and large for more.
    pub fn lawn(self, lawn: Lawn) -> Self {
        Self { lawn: Some(lawn), ..self }
    }

    /// A built-in maze.
    pub fn maze(self, name: &str) -> Self {
        Self { maze: Some(MazeChoice::built_in(name)), ..self }
    }

    /// The maze in a file with this name and text.
    pub fn maze_file(self, name: &str, text: &str) -> Self {
        Self { maze: Some(MazeChoice::from_file(name, text)), ..self }
    }

    /// How many fruit lie on the lawn at once, from 1 to 16.
    pub fn fruit(self, count: u8) -> Self {
        Self { fruit: Some(count), ..self }
    }

    /// The pace. It parses from `gentle`, `classic` or `brisk`.
    pub fn speed(self, speed: Speed) -> Self {
        Self { speed: Some(speed), ..self }
    }

    /// The score that wins between snakes: 5, 10, 15, 20 or 30.
    pub fn target(self, score: u32) -> Self {
        Self { target: Some(score), ..self }
    }

    /// Each edge leads to the far side, in a round between snakes.
    pub fn wrap(self) -> Self {
        Self { wrap: true, ..self }
    }

    /// Chooses the fruit. The round is then unranked and unrecorded.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Refuses whatever the round would have to ignore.
    pub(crate) fn setup(self, own_bots: &[OwnBot]) -> Result<Setup, String> {
        let seats =
            self.seats.iter().map(|name| seat(name, own_bots)).collect::<Result<Vec<_>, _>>()?;
        self.check(&seats)?;
        let defaults =
            if seats.len() == 1 { RoundOptions::default() } else { RoundOptions::versus() };
        let options = RoundOptions {
            lawn: self.lawn.unwrap_or(defaults.lawn),
            maze: self.maze.transpose()?,
            fruit: self.fruit.map_or(Ok(defaults.fruit), FruitCount::try_from)?,
            speed: self.speed.unwrap_or(defaults.speed),
            target: self.target.map_or(Ok(defaults.target), Target::try_from)?,
            wrap: self.wrap,
        };
        let setup = Setup { seats, mode: self.mode.unwrap_or_default(), options, seed: self.seed };
        let start = setup.start()?;
        for seat in &setup.seats {
            if let Seat::Bot(bot) = seat {
                bot.check_start(&start).map_err(|refusal| refusal.to_string())?;
            }
        }
        Ok(setup)
    }

    fn check(&self, seats: &[Seat]) -> Result<(), &'static str> {
        let people = seats.iter().filter(|&seat| *seat == Seat::Person).count();
        let (is_solo, is_daily) = (seats.len() == 1, self.mode == Some(SoloMode::Daily));
        let is_plain = self.lawn.is_none_or(|lawn| lawn == Lawn::Medium)
            && self.maze.is_none()
            && self.fruit.is_none_or(|count| count == 1);
        Err(match () {
            () if !(1..=MAX_SNAKES).contains(&seats.len()) => "a round has 1 to 8 snakes",
            () if people > KEY_SETS.len() => "at most four people can play",
            () if self.maze.is_some() && self.lawn.is_some() => {
                "a maze has its own size, so the lawn cannot be chosen"
            }
            () if !is_solo && self.mode.is_some() => {
                "a round between snakes has no mode, though its edges can wrap"
            }
            () if is_solo && (self.wrap || self.target.is_some()) => {
                "a lone snake has no target, and wraps by its mode"
            }
            () if is_daily && (!is_plain || self.seed.is_some()) => {
                "the Daily's lawn, fruit and seed cannot be chosen"
            }
            () if is_daily && people == 0 => {
                "bots do not play the Daily; for the same fruit, give the date as the seed, YYYYMMDD"
            }
            () => return Ok(()),
        })
    }
}

fn seat(name: &str, own_bots: &[OwnBot]) -> Result<Seat, String> {
    #[cfg(feature = "native")]
    if let Some(command) = name.strip_prefix(snake_exec::BotCommand::PREFIX) {
        let command = command.parse().map_err(|error: snake_exec::BadCommand| error.to_string())?;
        return Ok(Seat::Own(OwnBot::exec(command)));
    }
    match Seat::named(name, own_bots) {
        Err(error @ BotNameError::Unknown(_)) => Err(format!("{error}; a person is {HUMAN}")),
        Ok(Seat::Bot(BotName::ExpertWith(nodes))) if nodes.get() > MOST_NODES => Err(format!(
            "an expert in the game may have at most {MOST_NODES} nodes; snake-arena takes more, and can write a replay"
        )),
        seat => seat.map_err(|error| error.to_string()),
    }
}

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use numpy::PyReadonlyArray1;
use pyo3::{prelude::*, types::PyTuple};
use snake_ai::batch::{Autoreset, Config, Features, Planes, Rewards, Seat, Window};
use snake_core::Direction;

use crate::{
    convert::{self, value_error},
    game::to_json,
    position::Position,
    stepper::{Options, Stepper, Tuple, batch_error, stepper},
};

const MAX_GAMES: usize = 1 << 20;
const MAX_THREADS: usize = 256;

/// What the environments are built on. Each game has the seed of its index until it is reset.
#[pyclass(module = "snake_engine._native")]
pub(crate) struct Batch {
    /// Never locked: `&mut self` is enough. It is here because a bot need not be `Sync`.
    stepper: Mutex<Box<dyn Stepper>>,
    actions: Vec<Direction>,
}

fn index(game: &Bound<'_, PyAny>) -> PyResult<usize> {
    convert::whole("game", game, 0..=usize::MAX)
}

fn set_rewards(rewards: &mut Rewards, given: BTreeMap<String, f32>) -> PyResult<()> {
    for (name, value) in given {
        let place = match &*name {
            _ if !value.is_finite() => {
                return Err(value_error(format_args!("the reward {name:?} is {value}")));
            }
            "fruit" => &mut rewards.fruit,
            "step" => &mut rewards.step,
            "bump" => &mut rewards.bump,
            "crash" => &mut rewards.crash,
            "win" => &mut rewards.win,
            "loss" => &mut rewards.loss,
            _ => {
                return Err(value_error(format_args!(
                    "rewards: {name:?} is none of fruit, step, bump, crash, win, loss"
                )));
            }
        };
        *place = value;
    }
    Ok(())
}

impl Batch {
    fn stepper(&mut self) -> &mut dyn Stepper {
        &mut **self.stepper.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (
        start, seats, *, observation, radius, rewards, stall_limit, random_start,
        tick_limit = None, games = None, threads = None, autoreset = "Disabled", record = true, copy = true,
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        py: Python<'_>,
        start: &Position,
        seats: Vec<Option<String>>,
        observation: &str,
        radius: &Bound<'_, PyAny>,
        rewards: BTreeMap<String, f32>,
        stall_limit: Option<&Bound<'_, PyAny>>,
        random_start: bool,
        tick_limit: Option<&Bound<'_, PyAny>>,
        games: Option<&Bound<'_, PyAny>>,
        threads: Option<&Bound<'_, PyAny>>,
        autoreset: &str,
        record: bool,
        copy: bool,
    ) -> PyResult<Self> {
        let mut config = Config::new(&start.0);
        let seats = seats
            .iter()
            .map(|bot| bot.as_ref().map_or(Ok(Seat::Learner), |name| name.parse().map(Seat::Bot)));
        config.seats = seats.collect::<Result<_, _>>().map_err(value_error)?;
        set_rewards(&mut config.rewards, rewards)?;
        if let Some(limit) = stall_limit {
            config.stall_limit = convert::whole("stall_limit", limit, 1..=u64::MAX)?;
        }
        if let Some(limit) = tick_limit {
            config.tick_limit = convert::whole("max_episode_steps", limit, 1..=u64::MAX)?;
        }
        (config.random_start, config.record) = (random_start, record);
        config.autoreset = match autoreset {
            "NextStep" => Autoreset::NextStep,
            "SameStep" => Autoreset::SameStep,
            "Disabled" => Autoreset::Disabled,
            _ => return Err(value_error(format_args!("there is no autoreset mode {autoreset:?}"))),
        };
        let games = convert::optional("num_envs", games, 1..=MAX_GAMES)?.unwrap_or(1);
        let threads = convert::optional("threads", threads, 1..=MAX_THREADS)?.unwrap_or(1);
        let options = Options { games, threads, copy };
        let stepper = match observation {
            "features" => stepper(py, &config, Features, &options),
            "planes" => stepper(py, &config, Planes::new(&start.0), &options),
            "window" => stepper(
                py,
                &config,
                Window::new(&start.0, convert::whole("radius", radius, 1..=63)?),
                &options,
            ),
            _ => Err(value_error(format_args!(
                "observation must be \"features\", \"window\" or \"planes\", not {observation:?}"
            ))),
        }?;
        let learners = config.seats.iter().filter(|&&seat| seat == Seat::Learner).count();
        Ok(Self { stepper: Mutex::new(stepper), actions: vec![Direction::Up; games * learners] })
    }

    /// Starts a round in each of `games`, from its seed or else the next, and says what all then see.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        games: Vec<(usize, Option<Bound<'py, PyAny>>)>,
    ) -> Tuple<'py> {
        let seeds = games.iter().map(|(_, seed)| seed.as_ref().map(convert::seed).transpose());
        for (seed, &(game, _)) in seeds.collect::<PyResult<Vec<_>>>()?.into_iter().zip(&games) {
            self.stepper().reset(game, seed).map_err(batch_error)?;
        }
        self.stepper().observe(py)
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: PyReadonlyArray1<'py, i64>) -> Tuple<'py> {
        let (numbers, expected) = (actions.as_slice()?, self.actions.len());
        if numbers.len() != expected {
            return Err(value_error(format_args!(
                "actions must have the shape ({expected},), not ({},)",
                numbers.len()
            )));
        }
        // One pass with no branch, and a second only to name the fault.
        let mut all = 0;
        for (way, &number) in self.actions.iter_mut().zip(numbers) {
            all |= number;
            *way = match number & 3 {
                0 => Direction::Up,
                1 => Direction::Right,
                2 => Direction::Down,
                _ => Direction::Left,
            };
        }
        if all & !3 != 0
            && let Some((i, number)) =
                numbers.iter().enumerate().find(|&(_, number)| number & !3 != 0)
        {
            return Err(value_error(format_args!(
                "actions[{i}] must be from 0 to 3, not {number}"
            )));
        }
        self.stepper.get_mut().unwrap_or_else(PoisonError::into_inner).step(py, &self.actions)
    }

    /// `step` for a batch of one learner, with plain numbers in place of arrays of one.
    fn step_one<'py>(&mut self, py: Python<'py>, action: &Bound<'py, PyAny>) -> Tuple<'py> {
        self.stepper().step_one(py, convert::action(action)?)
    }

    /// The arrays in which `SameStep` leaves the ends of rounds. Later steps overwrite them.
    fn last<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.stepper().last(py)
    }

    fn position(&mut self, game: &Bound<'_, PyAny>) -> PyResult<Position> {
        self.stepper().position(index(game)?).map(Position).map_err(batch_error)
    }

    fn replay(&mut self, game: &Bound<'_, PyAny>, finished: bool) -> PyResult<Option<String>> {
        self.stepper()
            .replay(index(game)?, finished)
            .map_err(batch_error)?
            .as_ref()
            .map(to_json)
            .transpose()
    }
}

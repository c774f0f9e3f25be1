use std::sync::{Mutex, PoisonError};

use pyo3::{prelude::*, types::PyType};
use snake_ai::{BotName, BoxedBot};
use snake_core::{AnyPosition, Board, CellSet, Rules};

use crate::{
    convert::{self, value_error},
    position::Position,
};

/// What a bot is built for.
type Kind = (Rules, Board, usize, CellSet);

fn kind(position: &AnyPosition) -> Kind {
    (position.rules(), position.board(), position.snake_count(), position.walls())
}

/// A built-in bot. `seed` is for its own randomness.
#[pyclass(module = "snake_engine", frozen)]
pub(crate) struct Bot {
    name: BotName,
    seed: u64,
    built: Mutex<Option<(Kind, BoxedBot)>>,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name, seed = None))]
    fn new(name: &str, seed: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let (name, seed) = (name.parse().map_err(value_error)?, seed.map_or(Ok(0), convert::seed)?);
        Ok(Self { name, seed, built: Mutex::default() })
    }

    /// The action for the snake in `seat`.
    #[pyo3(signature = (position, seat = None))]
    fn choose(
        &self,
        py: Python<'_>,
        position: &Position,
        seat: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<usize> {
        let (me, position) = (position.colour(seat)?, &*position.0);
        py.detach(|| {
            let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
            let (_, bot) = match &mut *built {
                Some(bot) if bot.0 == kind(position) => bot,
                place => {
                    let mut bot = self.name.build(position).map_err(value_error)?;
                    bot.start_round(self.seed);
                    place.insert((kind(position), bot))
                }
            };
            Ok(bot.choose(position, me) as usize)
        })
    }

    /// Forgets earlier rounds, so that it plays the next as a new bot would.
    fn reset(&self, py: Python<'_>) {
        py.detach(|| {
            if let Some((_, bot)) = &mut *self.built.lock().unwrap_or_else(PoisonError::into_inner)
            {
                bot.start_round(self.seed);
            }
        });
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}', {})", self.name, self.seed)
    }

    /// A copy starts afresh.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, u64)) {
        (py.get_type::<Self>(), (self.name.to_string(), self.seed))
    }
}

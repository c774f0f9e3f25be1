use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};
use snake_core::{AnyRecorder, AnyReplay, Event};

use crate::{
    convert::{self, value_error},
    position::Position,
};

/// A round: a position, the generator that places its fruit, and the moves so far.
#[pyclass(module = "snake_engine", eq)]
#[derive(PartialEq, Eq)]
pub(crate) struct Game(AnyRecorder);

pub(crate) fn to_json(replay: &AnyReplay) -> PyResult<String> {
    serde_json::to_string(replay).map_err(value_error)
}

const fn name(event: &Event) -> &'static str {
    match event {
        Event::Ate => "ate",
        Event::Bumped(_) => "bumped",
        Event::Crashed(_) => "crashed",
        Event::Survived => "survived",
        Event::Out => "out",
        _ => "moved",
    }
}

#[pymethods]
impl Game {
    /// Plays on from `start`, or from `Position.start(**rules)`. With no `seed`, it is 0.
    #[new]
    #[pyo3(signature = (start = None, *, seed = None, **rules))]
    fn new(
        py: Python<'_>,
        start: Option<Bound<'_, Position>>,
        seed: Option<&Bound<'_, PyAny>>,
        rules: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let seed = seed.map_or(Ok(0), convert::seed)?;
        let start = match (start, rules) {
            (Some(_), Some(_)) => {
                return Err(value_error("a start has rules of its own: give one or the other"));
            }
            (Some(start), None) => start.unbind(),
            (None, rules) => {
                py.get_type::<Position>().call_method("start", (), rules)?.extract()?
            }
        };
        Ok(Self(AnyRecorder::new(&start.get().0, seed)))
    }

    /// Checks a replay's text, and gives the game after its last move, or after `ticks` of them.
    #[staticmethod]
    #[pyo3(signature = (text, ticks = None))]
    fn from_replay(py: Python<'_>, text: &str, ticks: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let ticks = convert::optional("ticks", ticks, 0..=usize::MAX)?;
        py.detach(|| {
            let replay = AnyReplay::from_json(text).map_err(value_error)?;
            let Some(ticks) = ticks else {
                return AnyRecorder::resume(replay).map(Self).map_err(value_error);
            };
            replay.verify().map_err(value_error)?;
            let mut recorder = AnyRecorder::new(replay.start(), replay.seed());
            replay
                .moves()
                .take(ticks)
                .try_for_each(|moves| recorder.step(moves).map(drop))
                .map_err(value_error)?;
            Ok(Self(recorder))
        })
    }

    /// Plays a tick, with one action for each snake, and says what happened to each.
    #[pyo3(signature = (*actions))]
    fn step(&mut self, actions: &Bound<'_, PyTuple>) -> PyResult<Vec<&'static str>> {
        let moves =
            actions.iter().map(|action| convert::action(&action)).collect::<PyResult<Vec<_>>>()?;
        Ok(self.0.step(&moves).map_err(value_error)?.events().iter().map(name).collect())
    }

    /// A copy of the position, which later ticks do not change.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.game().position().to_owned())
    }

    /// The round's seed.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.game().seed()
    }

    /// The number of ticks played.
    #[getter]
    fn ticks(&self) -> u64 {
        self.0.game().ticks()
    }

    /// Whether the round has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.game().is_over()
    }

    /// A digest that is the same on every platform and in every release.
    fn checksum(&self) -> u64 {
        self.0.game().checksum()
    }

    /// The round so far, as a replay's text.
    fn replay(&self) -> PyResult<String> {
        to_json(&self.0.replay())
    }

    /// A game that goes on exactly as this one would.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_replay")?, (self.replay()?,)))
    }

    fn __str__(&self) -> String {
        self.0.game().position().to_string()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Game of {} with seed {} at tick {}>",
            self.0.game().position().mode_name(),
            self.seed(),
            self.ticks()
        )
    }
}

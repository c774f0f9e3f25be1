//! A batch and its arrays, behind one interface for every kind of observation.

use numpy::{Element, PyArray1, PyArrayDyn, ndarray::ArrayViewD};
use pyo3::{
    exceptions::{PyIndexError, PyMemoryError},
    prelude::*,
    types::PyTuple,
};
use snake_ai::batch::{Autoreset, BatchError, Buffers, Config, Observer, Seen};
use snake_core::{AnyPosition, AnyReplay, Direction};

use crate::{
    arrays::{SeenArrays, StepArrays},
    convert::value_error,
    pool::Pool,
    shards::Shards,
};

pyo3::import_exception!(gymnasium.error, ResetNeeded);

pub(crate) fn batch_error(error: BatchError) -> PyErr {
    match error {
        BatchError::NeedsReset(_) => ResetNeeded::new_err(error.to_string()),
        BatchError::NoSuchGame(_) => PyIndexError::new_err(error.to_string()),
        BatchError::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

pub(crate) type Tuple<'py> = PyResult<Bound<'py, PyTuple>>;

pub(crate) trait Stepper: Send {
    fn reset(&mut self, game: usize, seed: Option<u64>) -> Result<(), BatchError>;
    fn position(&mut self, game: usize) -> Result<Box<AnyPosition>, BatchError>;
    fn replay(&mut self, game: usize, finished: bool) -> Result<Option<AnyReplay>, BatchError>;
    fn observe<'py>(&mut self, py: Python<'py>) -> Tuple<'py>;
    fn step<'py>(&mut self, py: Python<'py>, actions: &[Direction]) -> Tuple<'py>;
    fn step_one<'py>(&mut self, py: Python<'py>, action: Direction) -> Tuple<'py>;
    fn last<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>>;
}

pub(crate) struct Options {
    pub(crate) games: usize,
    pub(crate) threads: usize,
    pub(crate) copy: bool,
}

struct Observed<O: Observer> {
    shards: Shards<O>,
    pool: Pool<O::Value>,
    /// The arrays that every step writes into, if the caller has asked for no copies.
    reused: Option<StepArrays<O::Value>>,
    last: Option<SeenArrays<O::Value>>,
    /// For a lone learner, whose few numbers are cheaper to copy than to lend.
    buffers: Option<Buffers<O::Value>>,
}

pub(crate) fn stepper<O>(
    py: Python<'_>,
    config: &Config,
    observer: O,
    options: &Options,
) -> PyResult<Box<dyn Stepper>>
where
    O: Observer<Value: Element> + Clone + Send + Sync + 'static,
{
    let Options { games, threads, copy } = *options;
    let shards =
        py.detach(|| Shards::new(config, &observer, games, threads)).map_err(batch_error)?;
    let learners = games * shards.first().learners().len();
    let pool = Pool::new(py, &[&[learners], observer.shape()].concat())?;
    let keeps_last = config.autoreset == Autoreset::SameStep;
    Ok(Box::new(Observed {
        reused: (!copy).then(|| pool.allocate(py).map(StepArrays::new)).transpose()?,
        last: keeps_last.then(|| pool.allocate(py).map(SeenArrays::new)).transpose()?,
        buffers: (learners == 1).then(|| Buffers::new(shards.first())),
        pool,
        shards,
    }))
}

impl<O: Observer<Value: Element> + Clone + Send + Sync> Stepper for Observed<O> {
    fn reset(&mut self, game: usize, seed: Option<u64>) -> Result<(), BatchError> {
        self.shards.find(game).and_then(|(batch, game)| batch.reset(game, seed))
    }

    fn position(&mut self, game: usize) -> Result<Box<AnyPosition>, BatchError> {
        let (batch, game) = self.shards.find(game)?;
        batch.position(game).ok_or(BatchError::NoSuchGame(game))
    }

    fn replay(&mut self, game: usize, finished: bool) -> Result<Option<AnyReplay>, BatchError> {
        let (batch, game) = self.shards.find(game)?;
        Ok(if finished { batch.last_replay(game) } else { batch.replay(game) })
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> Tuple<'py> {
        let (arrays, shards) = (SeenArrays::new(self.pool.take(py)?), &mut self.shards);
        arrays.lend(py, |seen| py.detach(move || shards.observe(seen)).map_err(batch_error))?;
        arrays.to_python(py)
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &[Direction]) -> Tuple<'py> {
        let arrays = match &self.reused {
            Some(arrays) => arrays,
            None => &StepArrays::new(self.pool.take(py)?),
        };
        let shards = &mut self.shards;
        let mut step = |last: Option<Seen<'_, O::Value>>| {
            arrays.lend(py, last, |outputs| {
                py.detach(|| shards.step(actions, outputs)).map_err(batch_error)
            })
        };
        match &self.last {
            Some(last) => last.lend(py, |last| step(Some(last)))?,
            None => step(None)?,
        }
        arrays.to_python(py)
    }

    fn step_one<'py>(&mut self, py: Python<'py>, action: Direction) -> Tuple<'py> {
        let (shards, buffers) = (
            &mut self.shards,
            self.buffers.as_mut().ok_or_else(|| value_error("this needs one learner"))?,
        );
        py.detach(|| shards.step(&[action], buffers.outputs())).map_err(batch_error)?;
        let values =
            ArrayViewD::from_shape(shards.first().observer().shape(), &buffers.observations)
                .map_err(value_error)?;
        let (observation, mask) =
            (PyArrayDyn::from_array(py, &values), PyArray1::from_slice(py, &buffers.masks[0]));
        (
            observation,
            mask,
            buffers.scores[0],
            buffers.rewards[0],
            buffers.terminated[0],
            buffers.truncated[0],
        )
            .into_pyobject(py)
    }

    fn last<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.last.as_ref().map(|last| last.to_python(py)).transpose()
    }
}

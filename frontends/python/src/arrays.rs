//! NumPy arrays for a batch to write into.

use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::{prelude::*, types::PyTuple};
use snake_ai::batch::{Outputs, Seen};

/// The first axis of each has a place for each learner.
pub(crate) struct SeenArrays<V> {
    pub(crate) observations: Py<PyArrayDyn<V>>,
    pub(crate) masks: Py<PyArrayDyn<i8>>,
    pub(crate) scores: Py<PyArray1<i64>>,
}

impl<V: Element> SeenArrays<V> {
    pub(crate) fn new(observations: Bound<'_, PyArrayDyn<V>>) -> Self {
        let (py, learners) = (observations.py(), observations.shape()[0]);
        Self {
            observations: observations.unbind(),
            masks: PyArrayDyn::zeros(py, &[learners, 4][..], false).unbind(),
            scores: PyArray1::zeros(py, learners, false).unbind(),
        }
    }

    pub(crate) fn lend<T>(
        &self,
        py: Python<'_>,
        write: impl FnOnce(Seen<'_, V>) -> PyResult<T>,
    ) -> PyResult<T> {
        write(Seen {
            observations: self.observations.bind(py).try_readwrite()?.as_slice_mut()?,
            masks: self.masks.bind(py).try_readwrite()?.as_slice_mut()?.as_chunks_mut().0,
            scores: self.scores.bind(py).try_readwrite()?.as_slice_mut()?,
        })
    }

    /// `(observations, masks, scores)`.
    pub(crate) fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (&self.observations, &self.masks, &self.scores).into_pyobject(py)
    }
}

pub(crate) struct StepArrays<V> {
    pub(crate) seen: SeenArrays<V>,
    rewards: Py<PyArray1<f32>>,
    terminated: Py<PyArray1<bool>>,
    truncated: Py<PyArray1<bool>>,
}

impl<V: Element> StepArrays<V> {
    pub(crate) fn new(observations: Bound<'_, PyArrayDyn<V>>) -> Self {
        let (py, learners) = (observations.py(), observations.shape()[0]);
        Self {
            seen: SeenArrays::new(observations),
            rewards: PyArray1::zeros(py, learners, false).unbind(),
            terminated: PyArray1::zeros(py, learners, false).unbind(),
            truncated: PyArray1::zeros(py, learners, false).unbind(),
        }
    }

    pub(crate) fn lend(
        &self,
        py: Python<'_>,
        last: Option<Seen<'_, V>>,
        write: impl FnOnce(Outputs<'_, V>) -> PyResult<()>,
    ) -> PyResult<()> {
        self.seen.lend(py, |seen| {
            write(Outputs {
                seen,
                rewards: self.rewards.bind(py).try_readwrite()?.as_slice_mut()?,
                terminated: self.terminated.bind(py).try_readwrite()?.as_slice_mut()?,
                truncated: self.truncated.bind(py).try_readwrite()?.as_slice_mut()?,
                last,
            })
        })
    }

    /// `(observations, masks, scores, rewards, terminated, truncated)`.
    pub(crate) fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let SeenArrays { observations, masks, scores } = &self.seen;
        (observations, masks, scores, &self.rewards, &self.terminated, &self.truncated)
            .into_pyobject(py)
    }
}

//! Memory for observations. A large block is used again once the caller has let go of it.

use std::collections::VecDeque;

use numpy::{Element, PyArrayDyn};
use pyo3::{intern, prelude::*, sync::PyOnceLock, types::PyTuple};

/// Larger blocks may come straight from the system, which clears each page. That costs more than a step.
const LARGE_BYTES: usize = 1 << 20;
/// A caller's loop holds one step's observations while it asks for the next, and often the step's before.
const KEPT: usize = 3;

pub(crate) struct Pool<V> {
    shape: Py<PyTuple>,
    is_large: bool,
    /// Each with its reference count from when only the pool held it.
    kept: VecDeque<(Py<PyArrayDyn<V>>, usize)>,
}

type Array<'py, V> = PyResult<Bound<'py, PyArrayDyn<V>>>;

impl<V: Element> Pool<V> {
    pub(crate) fn new(py: Python<'_>, shape: &[usize]) -> PyResult<Self> {
        let bytes =
            shape.iter().fold(size_of::<V>(), |bytes, &length| bytes.saturating_mul(length));
        let shape = PyTuple::new(py, shape)?.unbind();
        Ok(Self { shape, is_large: bytes >= LARGE_BYTES, kept: VecDeque::new() })
    }

    /// A new array, with any values. NumPy's own function raises `MemoryError` where the crate's panics.
    pub(crate) fn allocate<'py>(&self, py: Python<'py>) -> Array<'py, V> {
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        Ok(EMPTY
            .import(py, "numpy", "empty")?
            .call1((&self.shape, V::get_dtype(py)))?
            .cast_into()?)
    }

    /// An array with any values, whose memory nothing else refers to.
    pub(crate) fn take<'py>(&mut self, py: Python<'py>) -> Array<'py, V> {
        if !self.is_large {
            return self.allocate(py);
        }
        // The caller gets a view, whose shape and flags are its own to change. Every view, slice and
        // tensor that is made from it holds a reference to the array behind it.
        let view = |array: &Py<PyArrayDyn<V>>| {
            Ok(array.bind(py).call_method0(intern!(py, "view"))?.cast_into()?)
        };
        for (array, when_free) in &self.kept {
            if references(array.bind(py))? == *when_free {
                return view(array);
            }
        }
        self.kept.truncate(KEPT - 1);
        let array = self.allocate(py)?.unbind();
        let when_free = references(array.bind(py))?;
        let given = view(&array);
        self.kept.push_front((array, when_free));
        given
    }
}

fn references(object: &Bound<'_, PyAny>) -> PyResult<usize> {
    static COUNT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    COUNT.import(object.py(), "sys", "getrefcount")?.call1((object,))?.extract()
}

//! `snake_engine._native`. It has no rules of its own, and `_native.pyi` describes it.

mod arrays;
mod batch;
mod bot;
mod convert;
mod game;
mod pool;
mod position;
mod shards;
mod stepper;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{batch::Batch, bot::Bot, game::Game, position::Position};

    #[pymodule_init]
    fn add_names(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let names = |names: Vec<String>| pyo3::types::PyTuple::new(module.py(), names);
        module
            .add("BOTS", names(snake_ai::BotName::all().map(|name| name.to_string()).collect())?)?;
        module.add(
            "COLOURS",
            names(snake_core::Colour::ALL.map(|colour| colour.to_string()).into())?,
        )?;
        module.add("MAZES", names(snake_core::Maze::NAMES.map(String::from).into())?)?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}

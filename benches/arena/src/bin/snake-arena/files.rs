//! The commands that read files: `verify` and `report`.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use snake_arena::{Inspection, Report, SavedRounds, Sprt};

use crate::console::warn;

/// Gives the text to print.
pub(crate) fn verify(path: &Path, tick: Option<u64>, json: bool) -> Result<String> {
    let inspection = with_file(path, |input| Ok(Inspection::read(input, tick)?))?;
    Ok(if json { serde_json::to_string(&inspection)? } else { inspection.to_string() })
}

pub(crate) fn report(paths: &[PathBuf], test: Option<Sprt>) -> Result<Report> {
    let mut saved = SavedRounds::new();
    for path in paths {
        with_file(path, |input| Ok(saved.read(input)?))?;
    }
    let report = match test {
        Some(test) => saved.sprt(test)?.into(),
        None => saved.report()?,
    };
    if let repeats @ 1.. = saved.repeats() {
        warn(format_args!("Repeated rounds, each counted once: {repeats}"));
    }
    if let left_out @ 1.. = saved.left_out() {
        warn(format_args!("Rounds left out, as their seed lacks some of its others: {left_out}"));
    }
    Ok(report)
}

/// `-` is standard input. An error names the file.
fn with_file<T>(path: &Path, read: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
    if path == "-" {
        return read(&mut io::stdin()).context("standard input");
    }
    let file = File::open(path).map_err(Into::into);
    file.and_then(|mut file| read(&mut file)).with_context(|| shown(path))
}

/// A path that is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

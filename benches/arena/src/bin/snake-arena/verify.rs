//! `snake-arena verify`.

use std::{fs::File, io, path::Path};

use anyhow::{Context, Result};
use serde::Serialize;
use snake_arena::read_replay;
use snake_core::{AnyReplay, Cell, End, Outcome, Replay, Snake};

#[derive(Serialize)]
struct FinalState<'a> {
    end: Option<End>,
    ticks: u64,
    scores: &'a [u32],
    snakes: &'a [Snake],
    fruit: Option<Cell>,
}

/// Gives the text to print. An error names the file.
pub(crate) fn verify(path: &Path, json: bool) -> Result<String> {
    let is_stdin = path == "-";
    let check = || {
        let replay =
            if is_stdin { read_replay(io::stdin()) } else { read_replay(File::open(path)?) };
        match replay? {
            AnyReplay::Solo(replay) => describe(&replay, json),
            AnyReplay::Duel(replay) => describe(&replay, json),
        }
    };
    let name = if is_stdin { "standard input".into() } else { path.to_string_lossy() };
    check().with_context(|| name.replace(char::is_control, "\u{fffd}"))
}

fn describe<const N: usize>(replay: &Replay<N>, json: bool) -> Result<String> {
    let game = replay.verify()?;
    let (position, ticks) = (game.position(), game.ticks());
    if json {
        let (end, fruit, scores) = (position.end(), position.fruit(), &position.scores());
        let state = FinalState { end, ticks, scores, snakes: position.snakes(), fruit };
        return Ok(serde_json::to_string(&state)?);
    }
    let verdict =
        if replay.result.is_some() { "as its result says" } else { "and it states no result" };
    Ok(format!("{position}\nValid: at tick {ticks} it is {}, {verdict}.", Outcome::of(position)))
}

//! The `snake-arena` command.

mod args;
mod console;
mod verify;

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use args::{Cli, Command, Run};
use clap::Parser;
use console::Console;
use snake_arena::{Arena, Entrant, Error, Supervisor};

fn main() -> ExitCode {
    let Err(error) = execute(Cli::parse().command) else { return ExitCode::SUCCESS };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    // There is nowhere left to report a failure to write this.
    let _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::from(if error.downcast_ref().is_some_and(Error::is_usage) { 2 } else { 1 })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.root_cause().downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

fn execute(command: Command) -> Result<()> {
    match command {
        Command::Solo { bot, mode, board, run } => {
            play(&run, [&bot], |arena| arena.board(board).solo(&bot, mode))
        }
        Command::Duel { green, amber, rules, run } => {
            play(&run, [&green, &amber], |arena| rules.apply(arena).duel(&green, &amber))
        }
        Command::Tournament { bots, rules, run } => {
            play(&run, &bots, |arena| rules.apply(arena).tournament(&bots))
        }
        Command::Table { games, common } => {
            let mut console = Console::new(false);
            let figures =
                common.arena(games).observe(move |batch| console.show(batch)).figures()?;
            print(&figures)?;
            let outside = figures.rows().iter().filter(|figure| !figure.holds()).count();
            ensure!(outside == 0, "figures outside their bands: {outside}");
            Ok(())
        }
        Command::Verify { json, file } => print(verify::verify(&file, json)?),
    }
}

fn play<'a, R: Display>(
    run: &Run,
    bots: impl IntoIterator<Item = &'a Entrant>,
    start: impl FnOnce(Arena<'_>) -> Result<R, Error>,
) -> Result<()> {
    let has_programs = bots.into_iter().any(Entrant::is_program);
    let _supervisor = has_programs.then(Supervisor::start).transpose()?;
    let mut console = Console::new(run.json);
    let report = start(run.arena().observe(|batch| console.show(batch)));
    let forfeited = console.finish();
    let outcome = report.map_err(Into::into);
    match outcome.and_then(|report| if run.json { Ok(()) } else { print(report) }) {
        Err(error) if !is_closed_pipe(&error) => return Err(error),
        _ => ensure!(forfeited == 0, "rounds forfeited: {forfeited}"),
    }
    Ok(())
}

/// Unlike `println!`, it does not panic on a closed pipe.
fn print(text: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}").map_err(Error::Observer)?)
}

//! The `snake-arena` command.

mod args;
mod console;
mod files;

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use args::{Cli, Command, Run};
use clap::Parser;
use console::{Console, warn};
use snake_arena::{
    Arena, Entrant, Error, Interrupted, LinesError, MazeFileError, Report, Sprt, Supervisor,
    Verdict,
};

const BAD_USAGE: u8 = 2;
const REJECTED: u8 = 3;
const UNDECIDED: u8 = 4;

fn main() -> ExitCode {
    execute(Cli::parse().command).unwrap_or_else(|error| {
        warn(format_args!("error: {error:#}"));
        let is_usage = error.downcast_ref().is_some_and(Error::is_usage)
            || matches!(error.downcast_ref(), Some(MazeFileError::Unknown))
            || matches!(error.downcast_ref(), Some(LinesError::SprtField));
        if is_usage { BAD_USAGE.into() } else { ExitCode::FAILURE }
    })
}

fn execute(command: Command) -> Result<ExitCode> {
    match command {
        Command::Solo { bot, mode, board, run } => {
            play(&run, [&bot], None, |arena| arena.board(board), |arena| arena.solo(&bot, mode))
        }
        Command::Duel { green, amber, rules, run } => {
            let rules = |arena| rules.apply(arena);
            play(&run, [&green, &amber], None, rules, |arena| arena.duel(&green, &amber))
        }
        Command::Tournament { bots, test, rules, run } => {
            let test = test.sprt()?;
            let start = |arena: &mut Arena<'_>| match (test, &bots[..]) {
                (Some(test), [new, old]) => arena.sprt(new, old, test),
                (Some(_), _) => Err(Error::SprtField),
                (None, bots) => arena.tournament(bots),
            };
            play(&run, &bots, test, |arena| rules.apply(arena), start)
        }
        Command::Melee { bots, rules, run } => {
            play(&run, &bots, None, |arena| rules.apply(arena), |arena| arena.melee(&bots))
        }
        Command::Report { files, test } => {
            let report = files::report(&files, test.sprt()?)?;
            print(&report)?;
            unless_forfeited(report.forfeited_rounds(), status_of(&report))
        }
        Command::Table { games, common } => {
            let figures = Console::new(false).attach(common.arena(games)).figures()?;
            print(&figures)?;
            let outside = figures.rows().iter().filter(|figure| !figure.holds()).count();
            ensure!(outside == 0, "figures outside their bands: {outside}");
            Ok(ExitCode::SUCCESS)
        }
        Command::Verify { json, tick, file } => {
            print(files::verify(&file, tick, json)?).map(|()| ExitCode::SUCCESS)
        }
    }
}

fn play<'a, R: Into<Report>>(
    run: &Run,
    bots: impl IntoIterator<Item = &'a Entrant>,
    test: Option<Sprt>,
    rules: impl FnOnce(Arena<'static>) -> Arena<'static>,
    start: impl FnOnce(&mut Arena<'_>) -> Result<R, Error>,
) -> Result<ExitCode> {
    let arena = run.arena(test.is_some(), rules)?;
    // After Ctrl-C, dropping it ends the process.
    let supervisor = Supervisor::start()?;
    if let Some(cause) = supervisor.cannot_find_daemons()
        && bots.into_iter().any(Entrant::is_program)
    {
        warn(format_args!("warning: a daemon that a bot starts will outlive this run: {cause}"));
    }
    let console = Console::new(run.json);
    let outcome = start(&mut console.attach(arena)).map(Into::into);
    let forfeited = console.finish();
    let status =
        match outcome {
            Ok(report) => show(&report, run.json).map(|()| status_of(&report))?,
            Err(Error::Interrupted(so_far)) => {
                so_far.report.iter().try_for_each(|report| show(report, run.json))?;
                warn(how_to_go_on(&so_far, run.json, test.is_some()));
                return Ok(ExitCode::FAILURE);
            }
            // A test that a closed pipe has cut short must not pass for one that accepted.
            Err(Error::Observer(error)) if error.kind() == ErrorKind::BrokenPipe => {
                if test.is_some() { UNDECIDED.into() } else { ExitCode::SUCCESS }
            }
            Err(error) => return Err(error.into()),
        };
    unless_forfeited(forfeited, status)
}

/// A verdict that rests on a rival's crashes must not pass for a success.
fn unless_forfeited(rounds: u64, status: ExitCode) -> Result<ExitCode> {
    ensure!(rounds == 0, "rounds forfeited: {rounds}");
    Ok(status)
}

/// JSON lines have taken the report's place, but do not hold a verdict.
fn show(report: &Report, json: bool) -> Result<()> {
    match report {
        _ if !json => print(report)?,
        Report::Tournament(report) => report.conclusion().into_iter().for_each(warn),
        _ => {}
    }
    Ok(())
}

fn status_of(report: &Report) -> ExitCode {
    let Report::Tournament(report) = report else { return ExitCode::SUCCESS };
    match report.sprt().map(Sprt::verdict) {
        None | Some(Some(Verdict::Accepted)) => ExitCode::SUCCESS,
        Some(Some(Verdict::Rejected)) => REJECTED.into(),
        Some(None) => UNDECIDED.into(),
    }
}

fn how_to_go_on(so_far: &Interrupted, json: bool, is_test: bool) -> String {
    let Interrupted { report, next_seed, games_left, .. } = so_far;
    if report.is_none() {
        return "\nInterrupted before the first seed was finished.".into();
    }
    let (command, verdict) = if is_test {
        ("report FILE... --sprt ELO0 ELO1", " Only that gives the verdict on all the seeds.")
    } else {
        ("report FILE...", "")
    };
    let joining = if json {
        format!("Then `snake-arena {command}` joins the lines of both runs.{verdict}")
    } else {
        format!("To join runs, save each with --json and use `snake-arena {command}`.{verdict}")
    };
    format!(
        "\nInterrupted. To go on, run it with --seed {next_seed} --games {games_left}\n{joining}"
    )
}

/// A closed pipe, as from `| head`, is no error.
fn print(text: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::Observer(error).into()),
        _ => Ok(()),
    }
}

//! What the desktop frontends share: the command line, the save file, the date and seeds.

mod command_line;
mod desktop;
mod files;
mod http;
mod report;
mod rounds;
mod save_file;
mod tls;
mod tokens;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use self::command_line::CommandLine;
pub use self::desktop::Desktop;
use crate::view::text;
use crate::{App, Input, MAX_REPLAY_BYTES};

/// The whole of a desktop frontend's `main`.
///
/// Reads the command line of the program `name`. Help, `scores`, `merge` and bad options are answered here. Otherwise `play`
/// gets the app, ready on the screen that was asked for, and runs the loop. Its error is printed, with exit status 1.
pub fn run(name: &'static str, play: impl FnOnce(App, Desktop) -> anyhow::Result<()>) -> ExitCode {
    let command_line =
        CommandLine::read(name, std::env::args_os()).unwrap_or_else(|usage| usage.exit());
    let outcome = command_line
        .run_command()
        .unwrap_or_else(|| command_line.app().and_then(|app| play(app, Desktop::new())));
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    // Standard error may be a terminal that has gone, and then `eprintln` would panic.
    let _ = writeln!(std::io::stderr(), "{name}: {}", text::notice(&format!("{error:#}")));
    ExitCode::FAILURE
}

/// The app that a command line such as `--mode wrap --seed 7` asks for, without the program's name.
///
/// # Errors
///
/// If the options are bad, or name a replay that cannot be opened.
pub fn app_with_options(options: &[&str]) -> anyhow::Result<App> {
    CommandLine::read("snake", ["snake"].iter().chain(options).map(Into::into))?.app()
}

/// Reads a replay, a maze or a save, such as a file dropped on a window, into the input that opens it or says why it cannot.
pub fn open_file(path: &Path) -> Input {
    let name = path.display().to_string();
    match files::read_text(path, MAX_REPLAY_BYTES) {
        Ok(text) => Input::OpenFile { name, text },
        Err(error) => Input::Notice(format!("{name}: {error}")),
    }
}

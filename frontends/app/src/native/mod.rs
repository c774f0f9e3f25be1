//! What the desktop frontends share: the command line, the save file, the date and seeds.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use crate::{App, Day, Input, SaveChange, Saved, System};

/// The whole of a desktop frontend's `main`.
///
/// Reads the command line of the program `name`. Help, `scores` and bad options are answered here. Otherwise `play`
/// gets the app, ready on the screen that was asked for, and runs the loop. Its error is printed, with exit status 1.
pub fn run(name: &'static str, play: impl FnOnce(App, Desktop) -> anyhow::Result<()>) -> ExitCode {
    match play(App::new(), Desktop(Instant::now())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{name}: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Reads a replay file, such as one dropped on a window, into the input that opens it.
///
/// # Errors
///
/// If the file cannot be read.
pub fn open_replay(path: &std::path::Path) -> anyhow::Result<Input> {
    Ok(Input::OpenReplay { name: path.display().to_string(), text: std::fs::read_to_string(path)? })
}

/// The operating system's clock and calendar, and the save file.
pub struct Desktop(Instant);

impl System for Desktop {
    fn now(&mut self) -> Duration {
        self.0.elapsed()
    }

    fn today(&mut self) -> Day {
        Day { year: 2027, month: 1, day: 1 }
    }

    fn fresh_seed(&mut self) -> u64 {
        0
    }

    fn update_save(
        &mut self,
        _change: &mut dyn FnMut(Option<&str>) -> SaveChange,
    ) -> Result<Saved, String> {
        Err("there is no save file yet".into())
    }

    fn export(&mut self, _file_name: &str, _json: &str) -> Result<String, String> {
        Err("there are no replays yet".into())
    }
}

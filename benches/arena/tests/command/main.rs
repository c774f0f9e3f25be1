//! The `snake-arena` command, run as a user runs it.

#[cfg(unix)]
mod exec;
#[cfg(unix)]
mod interrupt;
#[cfg(target_os = "linux")]
mod processes;
mod reports;
mod runs;
mod sprt;
mod verify;

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

/// `line` is split as a shell would split it.
fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake-arena"));
    command.args(shlex::split(line).unwrap());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug)]
struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: status.code(), out: text(stdout), err: text(stderr) }
    }
}

impl Ran {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The output without the times of moves, which no two runs share.
    fn figures(&self) -> String {
        let parts = self.out.split("\n\n").filter(|part| !part.contains("Time per move"));
        parts.collect::<Vec<_>>().join("\n\n")
    }

    /// Looks for each part in the output, with its spaces and line breaks made single spaces.
    #[track_caller]
    fn shows(&self, parts: &[&str]) {
        let text = self.out.split_whitespace().collect::<Vec<_>>().join(" ");
        for part in parts {
            assert!(text.contains(part), "no {part:?} in:\n{}", self.out);
        }
    }

    #[track_caller]
    fn succeeded(self) -> Self {
        assert_eq!((self.status, &*self.err), (Some(0), ""), "{}", self.out);
        self
    }

    #[track_caller]
    fn failed(self, status: i32, cause: &str) -> Self {
        assert!(self.status == Some(status) && self.err.contains(cause), "no {cause:?}: {self:#?}");
        self
    }
}

fn run(line: &str) -> Ran {
    command(line).output().unwrap().into()
}

fn run_in(folder: &tempfile::TempDir, line: &str) -> Ran {
    command(line).current_dir(folder).output().unwrap().into()
}

fn run_with_input(line: &str, input: &[u8]) -> Ran {
    let mut child = command(line).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap().into()
}

/// A shell script as a `BOT` argument.
#[cfg(unix)]
fn script(text: &str) -> String {
    let bot = format!("exec:sh -c {}", shlex::try_quote(text).unwrap());
    shlex::try_quote(&bot).unwrap().into()
}

/// One run of each kind, between quick bots.
const RUNS: [&str; 5] = [
    "solo --bot wanderer --board 6x5",
    "solo --bot shortest --mode wrap --maze pond --fruit 3",
    "duel --green easy --amber normal --board 10 --target 3",
    "tournament easy normal easy --board 9 --target 2",
    "melee easy normal easy normal --maze corners --fruit 2 --wrap --target 6",
];

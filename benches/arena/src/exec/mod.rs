//! Bots that are programs: a JSON line in and a move out, on each tick.

mod fault;
#[cfg_attr(unix, path = "process_unix.rs")]
#[cfg_attr(not(unix), path = "process_portable.rs")]
mod process;
mod question;
mod supervisor;

use std::{
    io,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

pub use fault::Fault;
use process::Process;
use snake_core::{Colour, Direction, Position};
pub use supervisor::Supervisor;

use crate::player::{Answer, BoxedPlayer, Player};

/// More than this without a line break is a flood, and no more of it is read.
const LONGEST_ANSWER: usize = 256;
/// How long a program is given to exit by itself, once its input or its output has closed.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Timeouts {
    /// Added to the time for a program's first answer.
    pub(crate) start: Duration,
    pub(crate) answer: Duration,
}

/// Why a pipe to a program carried nothing.
enum Silence {
    TimedOut,
    Closed,
}

/// The moment by which a program must answer. `None` is too far off to represent.
type Deadline = Option<Instant>;

pub(crate) struct ExecBot {
    command: Command,
    timeouts: Timeouts,
    /// `None` before the first round, and after a fault.
    process: Option<Process>,
    /// The process has not been asked anything yet.
    is_new: bool,
    bot_seed: u32,
    question: Vec<u8>,
}

impl ExecBot {
    pub(crate) fn boxed<const N: usize>(
        program: &str,
        arguments: &[String],
        timeouts: Timeouts,
    ) -> BoxedPlayer<N> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let question = Vec::new();
        Box::new(Self { command, timeouts, process: None, is_new: true, bot_seed: 0, question })
    }
}

impl<const N: usize> Player<N> for ExecBot {
    fn start_round(&mut self, bot_seed: u32) -> io::Result<()> {
        self.bot_seed = bot_seed;
        if self.process.is_none() {
            self.process = Some(Process::start(&mut self.command)?);
            self.is_new = true;
        }
        Ok(())
    }

    fn choose(&mut self, position: &Position<N>, me: Colour, tick: u64) -> Answer {
        let process = self.process.as_mut().ok_or(Fault::Hangup)?;
        question::write(&mut self.question, position, me, self.bot_seed, tick);
        let Timeouts { start, answer: allowed } = self.timeouts;
        let answer = if std::mem::take(&mut self.is_new) {
            ask(process, &self.question, allowed.saturating_add(start))
        } else {
            check_quiet(process).and_then(|()| ask(process, &self.question, allowed))
        };
        if answer.is_err() {
            self.process = None;
        }
        Ok(answer?)
    }
}

/// Closes the program's input first, so that it can save what it has learnt.
impl Drop for ExecBot {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.close_input();
            process.status_within(GRACE);
        }
    }
}

/// What a program writes after its answer must not be taken for its next one.
fn check_quiet(process: &mut Process) -> Result<(), Fault> {
    let mut buffer = [0; LONGEST_ANSWER];
    let unasked = process.receive(&mut buffer, Some(Instant::now()));
    unasked.map_or(Ok(()), |length| Err(Fault::flood(&buffer[..length])))
}

fn ask(process: &mut Process, question: &[u8], allowed: Duration) -> Result<Direction, Fault> {
    let deadline = Instant::now().checked_add(allowed);
    // A program that has already gone may have left an answer, or words that say why it went.
    if let Err(Silence::TimedOut) = process.send(question, deadline) {
        return Err(Fault::NotReading(allowed));
    }
    let (mut buffer, mut length) = ([0; LONGEST_ANSWER], 0);
    while !buffer[..length].contains(&b'\n') {
        if length == LONGEST_ANSWER {
            return Err(Fault::flood(&buffer));
        }
        length += process.receive(&mut buffer[length..], deadline).map_err(|silence| {
            // A child of the program can hold the pipe open after the program has gone.
            let (wait, otherwise) = match silence {
                Silence::TimedOut => (Duration::ZERO, Fault::Timeout(allowed)),
                Silence::Closed => (GRACE, Fault::Hangup),
            };
            process.status_within(wait).map_or(otherwise, Fault::Exit)
        })?;
    }
    read_answer(&buffer[..length])
}

/// `text` is all that the program has written since its last answer, and has a line break.
fn read_answer(text: &[u8]) -> Result<Direction, Fault> {
    let line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let word = line.trim_ascii();
    let named = |direction: &Direction| word.eq_ignore_ascii_case(direction.name().as_bytes());
    let direction = Direction::ALL.into_iter().find(named).ok_or_else(|| Fault::nonsense(word))?;
    if text.len() > line.len() + 1 { Err(Fault::flood(text)) } else { Ok(direction) }
}

/// Polls, since no portable call waits for a child with a time limit.
fn status_within(
    child: &mut std::process::Child,
    wait: Duration,
) -> Option<std::process::ExitStatus> {
    let began = Instant::now();
    loop {
        match child.try_wait() {
            Ok(None) if began.elapsed() < wait => std::thread::sleep(Duration::from_millis(1)),
            status => return status.ok()?,
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_does_not_read_cannot_block_the_arena() {
        let mut command = Command::new("sleep");
        command.arg("60").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process::start(&mut command).unwrap();
        let allowed = Duration::from_millis(50);
        assert_eq!(ask(&mut process, &vec![0; 4 << 20], allowed), Err(Fault::NotReading(allowed)));
    }
}

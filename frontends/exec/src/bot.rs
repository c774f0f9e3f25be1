use std::{
    io, thread,
    time::{Duration, Instant},
};

use snake_core::{AnyPosition, Colour, Direction};

use crate::{
    BotCommand, Fault, Stderr,
    answer::{Answer, LONGEST_ANSWER},
    message::Message,
    process::{LastLine, Process, Transfer},
};

/// How long a program is given to exit by itself, once its input or its output has closed.
const GRACE: Duration = Duration::from_millis(500);
/// No portable call waits for a child with a time limit, so it is looked at this often.
const EXIT_POLL: Duration = Duration::from_millis(1);

/// How long a program may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeouts {
    /// Added for its first answer after being started, or after being told how a round ended.
    pub start: Duration,
    /// For each answer.
    pub answer: Duration,
}

impl Timeouts {
    /// Five seconds to start, and one for each answer.
    pub const DEFAULT: Self =
        Self { start: Duration::from_secs(5), answer: Duration::from_secs(1) };
}

/// A bot that is a program. One process plays round after round, until it is at fault.
///
/// Only [`wait`](Self::wait) and [`close`](Self::close) wait for the program. Dropping the bot
/// kills it and its children at once.
#[derive(Debug)]
pub struct ExecBot {
    command: BotCommand,
    timeouts: Timeouts,
    stderr: Stderr,
    last_error_line: LastLine,
    bot_seed: u64,
    /// `None` before the first round, and after a fault.
    session: Option<Session>,
}

/// One run of the program.
#[derive(Debug)]
struct Session {
    process: Process,
    /// Lines that the pipe has not yet had room for.
    unsent: Vec<u8>,
    /// All that it has written since its last answer.
    received: Vec<u8>,
    state: State,
    has_start_time: bool,
    wants_end: bool,
}

#[derive(Debug)]
enum State {
    Idle,
    Asked {
        at: Instant,
        allowed: Duration,
    },
    /// Its output has closed, and its exit status may follow.
    HungUp {
        at: Instant,
    },
    Failed(Fault),
}

impl ExecBot {
    /// The program is not started until its first round.
    pub fn new(command: BotCommand, timeouts: Timeouts, stderr: Stderr) -> Self {
        let last_error_line = LastLine::default();
        Self { command, timeouts, stderr, last_error_line, bot_seed: 0, session: None }
    }

    /// Starts the program, unless it is running and owes no answer.
    ///
    /// # Errors
    /// If it cannot be started.
    pub fn start_round(&mut self, bot_seed: u64) -> io::Result<()> {
        self.bot_seed = bot_seed;
        // An answer about the last round must not be played in this one.
        self.session.take_if(|session| !matches!(session.state, State::Idle));
        if self.session.is_none() {
            self.last_error_line = LastLine::default();
            let command = self.command.to_command();
            self.session = Some(Session {
                process: Process::start(command, self.stderr, &self.last_error_line)?,
                unsent: Vec::new(),
                received: Vec::new(),
                state: State::Idle,
                has_start_time: true,
                wants_end: false,
            });
        }
        Ok(())
    }

    /// Whether its next answer has the extra [`Timeouts::start`].
    pub fn is_starting(&self) -> bool {
        self.session.as_ref().is_none_or(|session| session.has_start_time)
    }

    /// Asks for the move of snake `me`, and starts the clock. While an answer is owed, it does
    /// nothing.
    pub fn ask(&mut self, position: &AnyPosition, me: Colour, tick: u64) {
        let Some(session @ Session { state: State::Idle, .. }) = &mut self.session else { return };
        // What a program writes after its answer must not be taken for its next one.
        if !session.has_start_time && session.receive(Duration::ZERO) == Transfer::Done {
            session.state = State::Failed(Fault::flood(&session.received));
            return;
        }
        let start = if session.has_start_time { self.timeouts.start } else { Duration::ZERO };
        let allowed = self.timeouts.answer.saturating_add(start);
        Message::new(position, me, self.bot_seed, tick).append_to(&mut session.unsent);
        session.state = State::Asked { at: Instant::now(), allowed };
        session.send(Duration::ZERO);
    }

    /// The answer to the last [`ask`](Self::ask), once, or `None` while none has come.
    ///
    /// An answer that is waiting counts however late it is fetched, so a pause forfeits nobody.
    /// After a fault the program is gone, and every answer is a fault until the next round.
    pub fn poll(&mut self) -> Option<Result<Direction, Fault>> {
        self.wait(Duration::ZERO)
    }

    /// As [`poll`](Self::poll), but waits up to `patience` for the answer.
    pub fn wait(&mut self, patience: Duration) -> Option<Result<Direction, Fault>> {
        let Some(session) = &mut self.session else { return Some(Err(Fault::Hangup)) };
        let answer = session.wait(patience).transpose()?;
        if answer.is_err() {
            self.session = None;
        }
        Some(answer)
    }

    /// Tells the program how the round ended, if it has asked to know. `end` is as in a replay's
    /// result, or the host's own reason for stopping. `cause` is why this bot lost, if it did.
    pub fn end_round(
        &mut self,
        position: &AnyPosition,
        me: Colour,
        tick: u64,
        end: &str,
        cause: Option<&str>,
    ) {
        let Some(session @ Session { wants_end: true, .. }) = &mut self.session else { return };
        let mut message = Message::new(position, me, self.bot_seed, tick);
        (message.end, message.cause) = (Some(end), cause);
        message.append_to(&mut session.unsent);
        session.send(Duration::ZERO);
        session.has_start_time = true;
    }

    /// With [`Stderr::Capture`], the last line that the program wrote there, made safe to show.
    /// After a crash it is usually the reason.
    pub fn last_error_line(&self) -> Option<String> {
        self.last_error_line.get()
    }

    /// Closes the program's input, so that it can save what it has learnt, and waits up to half a
    /// second for it to exit. Then it is killed.
    pub fn close(&mut self) {
        let Some(mut session) = self.session.take() else { return };
        let began = Instant::now();
        while session.send(GRACE.saturating_sub(began.elapsed())) == Transfer::Done {}
        session.process.pipes.close_input();
        while session.process.exit_status().is_none() && began.elapsed() < GRACE {
            thread::sleep(EXIT_POLL);
        }
    }
}

impl Session {
    fn send(&mut self, wait: Duration) -> Transfer {
        if self.unsent.is_empty() {
            return Transfer::NotReady;
        }
        let transfer = self.process.pipes.send(&mut self.unsent, wait);
        // A program that has gone may have left an answer, so this is not yet a fault.
        if transfer == Transfer::Closed {
            self.unsent.clear();
        }
        transfer
    }

    fn receive(&mut self, wait: Duration) -> Transfer {
        let room = LONGEST_ANSWER - self.received.len();
        self.process.pipes.receive(&mut self.received, room, wait)
    }

    fn wait(&mut self, patience: Duration) -> Result<Option<Direction>, Fault> {
        let began = Instant::now();
        let mut now = began;
        loop {
            let patience = patience.saturating_sub(now - began);
            match self.state {
                State::Idle => return Ok(None),
                State::Failed(ref fault) => return Err(fault.clone()),
                State::HungUp { at } => {
                    let is_late = now - at >= GRACE;
                    // Its last words on standard error are worth waiting for.
                    if is_late || self.process.has_closed_stderr() && self.has_exited() {
                        return Err(self.exit_or(Fault::Hangup));
                    } else if patience.is_zero() {
                        return Ok(None);
                    }
                    thread::sleep(EXIT_POLL);
                }
                State::Asked { at, allowed } => {
                    let left = allowed.saturating_sub(now - at);
                    let is_sending = !self.unsent.is_empty();
                    let wait = left.min(patience);
                    match if is_sending { self.send(wait) } else { self.receive(wait) } {
                        Transfer::Done | Transfer::Closed if is_sending => {}
                        Transfer::Done => {
                            if let Some(answer) = Answer::read(&self.received)? {
                                return Ok(Some(self.accept(&answer)));
                            }
                        }
                        Transfer::Closed => self.state = State::HungUp { at: Instant::now() },
                        Transfer::NotReady if left.is_zero() => {
                            let late = if is_sending { Fault::NotReading } else { Fault::Timeout };
                            // A child of the program can hold the pipes open after it has gone.
                            return Err(self.exit_or(late(allowed)));
                        }
                        Transfer::NotReady if patience.is_zero() => return Ok(None),
                        Transfer::NotReady => {}
                    }
                }
            }
            now = Instant::now();
        }
    }

    fn accept(&mut self, answer: &Answer) -> Direction {
        self.received.clear();
        self.wants_end |= answer.wants_end;
        (self.state, self.has_start_time) = (State::Idle, false);
        answer.direction
    }

    fn has_exited(&mut self) -> bool {
        self.process.exit_status().is_some()
    }

    fn exit_or(&mut self, otherwise: Fault) -> Fault {
        self.process.exit_status().map_or(otherwise, Fault::Exit)
    }
}

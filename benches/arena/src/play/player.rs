//! A bot at work on one thread, whether it is in this process or is a program.

use std::{
    any::Any,
    io,
    panic::{self, AssertUnwindSafe},
    time::Duration,
};

use snake_ai::{Bot, SoloBot};
use snake_core::{AnyPosition, Colour, Direction, Position};
use snake_exec::ExecBot;

use super::{stopwatch::BotClock, workers::WorkerState};
use crate::{Fault, Round};

/// How soon a worker that is waiting for a program notices that the run has stopped.
const PATIENCE: Duration = Duration::from_millis(100);

pub(crate) enum Brain {
    Solo(Box<dyn SoloBot>),
    Any(Box<dyn Bot>),
    Program(Box<ExecBot>),
}

pub(super) struct Player {
    pub(super) brain: Brain,
    pub(super) clock: BotClock,
}

/// The fault is boxed so that an answer comes back in registers.
pub(super) type Answer<T> = Result<T, Box<Fault>>;

impl Player {
    pub(super) fn new(brain: Brain) -> Self {
        Self { brain, clock: BotClock::new() }
    }

    /// The outer error is that a program cannot be started.
    pub(super) fn start_round(&mut self, bot_seed: u64) -> io::Result<Answer<()>> {
        match &mut self.brain {
            Brain::Solo(bot) => Ok(catch(|| bot.start_round(bot_seed))),
            Brain::Any(bot) => Ok(catch(|| bot.start_round(bot_seed))),
            Brain::Program(program) => program.start_round(bot_seed).map(Ok),
        }
    }

    #[inline(always)]
    pub(super) fn choose<const N: usize>(
        &mut self,
        position: &Position<N>,
        me: Colour,
        tick: u64,
        worker: &WorkerState,
    ) -> Answer<Direction> {
        match &mut self.brain {
            Brain::Solo(bot) => {
                let solo =
                    (position as &dyn Any).downcast_ref().expect("it plays only solo rounds");
                catch(|| bot.choose(solo))
            }
            Brain::Any(bot) => catch(|| bot.choose(position, me)),
            Brain::Program(program) => {
                self.clock.was_starting = program.is_starting();
                ask_program(program, position, me, tick, worker)
            }
        }
    }

    pub(super) fn end_round(&mut self, position: &AnyPosition, me: Colour, round: &Round) {
        if let Brain::Program(program) = &mut self.brain {
            let cause = round.loss(me).map(|loss| loss.cause.name());
            program.end_round(position, me, round.ticks, round.end.name(), cause);
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Brain::Program(program) = &mut self.brain {
            program.close();
        }
    }
}

/// If the run stops meanwhile, nobody will see the answer.
fn ask_program(
    program: &mut ExecBot,
    position: &AnyPosition,
    me: Colour,
    tick: u64,
    worker: &WorkerState,
) -> Answer<Direction> {
    program.ask(position, me, tick);
    loop {
        match program.wait(PATIENCE) {
            Some(answer) => return Ok(answer?),
            None if worker.is_abandoned() => return Err(Fault::Hangup.into()),
            None => {}
        }
    }
}

/// A bot that has panicked is not used again, so no broken state can be seen.
#[inline]
fn catch<T>(call: impl FnOnce() -> T) -> Answer<T> {
    panic::catch_unwind(AssertUnwindSafe(call)).map_err(panic_fault)
}

#[cold]
fn panic_fault(payload: Box<dyn Any + Send>) -> Box<Fault> {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let text = text.or(payload.downcast_ref::<&str>().copied());
    Fault::Panic(text.unwrap_or("a value that is not text").into()).into()
}

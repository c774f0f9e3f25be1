//! The calling thread's part of a run: it takes rounds in order, and decides when to stop.
//!
//! Every decision rests on that order alone, so none depends on the number of threads.

use std::{
    env,
    ops::ControlFlow,
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Batch, Listeners, Progress, Schedule, workers::Workers};
use crate::{Error, Interrupted, Round, report::Tally, supervisor::is_interrupted};

/// How often progress is shown, and Ctrl-C looked for.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// A program that has given no move in this many rounds will not start now.
const SILENT_ROUNDS: u32 = 3;

/// Plays the schedule into `report`.
pub(crate) fn run<R: Tally>(
    schedule: Schedule,
    threads: usize,
    listeners: &mut Listeners<'_>,
    report: R,
) -> Result<R, Error> {
    let schedule = Arc::new(schedule);
    let mut workers = Workers::start(&schedule, threads)?;
    let silences = schedule.entrants.iter().map(|bot| bot.is_program().then_some(0)).collect();
    let mut run =
        Run { schedule: &schedule, listeners, report, held: Vec::new(), done: 0, silences };
    let mut last_shown = Instant::now();
    let stop = loop {
        if is_interrupted() {
            break Stop::Interrupted;
        }
        let (rounds, outcome) = workers.next(HEARTBEAT);
        match run.take(rounds, outcome) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break Stop::Finished,
            Err(error) => break Stop::Failed(error),
        }
        if let Some(show) = &mut run.listeners.on_progress
            && last_shown.elapsed() >= HEARTBEAT
        {
            let (done, sprt) = (run.done + run.held.len() as u64, run.report.sprt());
            show(&Progress {
                done,
                total: schedule.total(),
                waiting_for: workers.earliest(),
                sprt,
            });
            last_shown = Instant::now();
        }
    };
    let Run { mut report, done, .. } = run;
    report.overview_mut().move_times = workers.finish();
    match stop {
        Stop::Finished => Ok(report),
        Stop::Failed(error) => Err(error),
        Stop::Interrupted => {
            let seeds = done / schedule.seatings.len() as u64;
            Err(Error::Interrupted(Box::new(Interrupted {
                report: (seeds > 0).then(|| report.into()),
                next_seed: schedule.first_seed + seeds,
                games_left: schedule.games - seeds,
            })))
        }
    }
}

enum Stop {
    Finished,
    Interrupted,
    Failed(Error),
}

struct Run<'a, 'l, R> {
    schedule: &'a Schedule,
    listeners: &'a mut Listeners<'l>,
    report: R,
    /// The first rounds of a seed whose others are still to come.
    held: Vec<Round>,
    /// The number of rounds in the report.
    done: u64,
    /// For each program that has not yet given a move, the rounds that it has had.
    silences: Vec<Option<u32>>,
}

impl<R: Tally> Run<'_, '_, R> {
    /// `outcome` is what followed `rounds` on their thread.
    fn take(
        &mut self,
        rounds: Vec<Round>,
        outcome: Result<(), Error>,
    ) -> Result<ControlFlow<()>, Error> {
        let per_seed = self.schedule.seatings.len();
        let (mut counted, mut flow) = (0, Ok(ControlFlow::Continue(())));
        for mut round in rounds {
            let checked = self.keep_first_panics(&mut round).and(self.check_silence(&round));
            self.held.push(round);
            flow = checked.map(|()| ControlFlow::Continue(()));
            if flow.is_ok() && self.held.len() - counted == per_seed {
                flow = Ok(self.report.add_seed(&self.held[counted..]));
                counted += per_seed;
            }
            if !matches!(flow, Ok(ControlFlow::Continue(()))) {
                break;
            }
        }
        if let Ok(ControlFlow::Continue(())) = flow {
            flow = outcome.and(flow);
        }
        self.show(if flow.is_ok() { counted } else { self.held.len() })?;
        if self.done == self.schedule.total() { flow.map(|_| ControlFlow::Break(())) } else { flow }
    }

    /// Passes on the first `count` of the rounds held.
    fn show(&mut self, count: usize) -> Result<(), Error> {
        self.done += count as u64;
        let Schedule { format, names, rules, .. } = self.schedule;
        let (rounds, done, total) = (&self.held[..count], self.done, self.schedule.total());
        if let Some(observer) = self.listeners.observer.as_mut().filter(|_| count > 0) {
            let batch = Batch { rounds, names, done, total, format: *format, rules };
            observer(&batch).map_err(Error::Observer)?;
        }
        self.held.drain(..count);
        Ok(())
    }

    fn keep_first_panics(&mut self, round: &mut Round) -> Result<(), Error> {
        let panics = &mut self.report.overview_mut().first_panics;
        for forfeit in round.forfeits.iter_mut().filter(|forfeit| forfeit.is_panic()) {
            let unwritten = forfeit.unwritten_replay.take();
            if panics.iter().all(|earlier| earlier.bot != forfeit.bot) {
                if let Some(file) = unwritten {
                    forfeit.replay = Some(file.write_as_new(&env::temp_dir())?);
                }
                panics.push(forfeit.clone());
            }
        }
        Ok(())
    }

    fn check_silence(&mut self, round: &Round) -> Result<(), Error> {
        for (colour, bot) in round.sides() {
            let Some(rounds) = self.silences[bot] else { continue };
            let forfeit = round.forfeits.iter().find(|it| it.colour == colour && it.tick == 0);
            self.silences[bot] = forfeit.map(|_| rounds + 1);
            if let Some(forfeit) = forfeit.filter(|_| rounds + 1 == SILENT_ROUNDS) {
                let (bot, fault) = (forfeit.bot.clone(), forfeit.fault.clone());
                let version = if self.schedule.conditions.start.is_plain() { 1 } else { 2 };
                return Err(Error::NeverAnswered { bot, rounds: SILENT_ROUNDS, fault, version });
            }
        }
        Ok(())
    }
}

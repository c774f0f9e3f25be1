//! Playing a schedule on many threads, with results in order and in bounded memory.
//!
//! A worker claims the next few rounds and, under the same lock, puts a slot for their results in a
//! bounded queue. The caller's thread empties the slots in turn. So a slow round or a slow reader
//! holds the workers back, and results never pile up.

use std::{
    convert::Infallible,
    io,
    ops::Range,
    panic,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed},
        mpsc::{Receiver, RecvTimeoutError, SyncSender, channel, sync_channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{RoundInPlay, Schedule};
use crate::{Error, MoveTimes, Round, supervisor::is_interrupted};

/// A claim grows until it takes about this long: soon enough to show, seldom enough to cost nothing.
const CLAIM_TIME: Duration = Duration::from_millis(10);
const MAX_CLAIM: u64 = 512;
/// How far the other workers may run ahead of one long round.
const SLOTS_PER_THREAD: usize = 32;
/// After Ctrl-C, a bot that is still thinking after this long is left to it.
const LAST_MOVE_TIME: Duration = Duration::from_secs(1);

/// The rounds of one claim, up to an error if there was one.
type Results = (Vec<Round>, Result<(), Error>);

/// What a worker and the caller's thread share. It is written on every tick, so it has cache lines
/// of its own.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct WorkerState {
    /// Nobody wants its results any more.
    abandoned: AtomicBool,
    is_playing: AtomicBool,
    seed: AtomicU64,
    pub(super) ticks: AtomicU64,
    pub(super) score: AtomicU32,
    /// Each bot's, as of its last claim.
    move_times: Mutex<Vec<MoveTimes>>,
}

impl WorkerState {
    #[inline]
    pub(super) fn is_abandoned(&self) -> bool {
        self.abandoned.load(Relaxed)
    }

    pub(super) fn start_round(&self, seed: u64) {
        self.seed.store(seed, Relaxed);
        self.ticks.store(0, Relaxed);
        self.score.store(0, Relaxed);
    }
}

/// Dropping it tells the threads to stop.
pub(super) struct Workers {
    bots: usize,
    states: Vec<Arc<WorkerState>>,
    threads: Vec<JoinHandle<()>>,
    slots: Option<Receiver<Receiver<Results>>>,
    next_slot: Option<Receiver<Results>>,
    /// Closes when the last thread has ended.
    running: Receiver<Infallible>,
}

impl Workers {
    pub(super) fn start(schedule: &Arc<Schedule>, threads: usize) -> Result<Self, Error> {
        let ((queue, slots), (is_running, running)) =
            (sync_channel(threads * SLOTS_PER_THREAD), channel());
        let claims = Claims { unclaimed: 0..schedule.total(), threads: threads as u64, queue };
        let claims = Arc::new(Mutex::new(claims));
        let mut workers = Self {
            bots: schedule.entrants.len(),
            states: (0..threads).map(|_| Arc::default()).collect(),
            threads: Vec::new(),
            slots: Some(slots),
            next_slot: None,
            running,
        };
        for state in &workers.states {
            let shared = (schedule.clone(), claims.clone(), state.clone(), is_running.clone());
            let thread = thread::Builder::new().spawn(move || {
                let (schedule, claims, state, _is_running) = shared;
                work(&schedule, &claims, &state);
            });
            workers.threads.push(thread.map_err(Error::Threads)?);
        }
        Ok(workers)
    }

    /// The next rounds, or none if they do not come in time.
    pub(super) fn next(&mut self, wait: Duration) -> Results {
        let queued =
            || self.slots.as_ref().ok_or(RecvTimeoutError::Disconnected)?.recv_timeout(wait);
        let slot = self.next_slot.take().map_or_else(queued, Ok);
        match slot.and_then(|slot| self.next_slot.insert(slot).recv_timeout(wait)) {
            Ok(results) => {
                self.next_slot = None;
                results
            }
            Err(RecvTimeoutError::Timeout) => (Vec::new(), Ok(())),
            // Making a bot has panicked, and `finish` passes that on.
            Err(RecvTimeoutError::Disconnected) => {
                (Vec::new(), Err(Error::Threads(io::Error::other("one has stopped"))))
            }
        }
    }

    pub(super) fn earliest(&self) -> Option<RoundInPlay> {
        let playing = self.states.iter().filter(|state| state.is_playing.load(Relaxed));
        let state = playing.min_by_key(|state| state.seed.load(Relaxed))?;
        let (seed, ticks) = (state.seed.load(Relaxed), state.ticks.load(Relaxed));
        Some(RoundInPlay { seed, ticks, score: state.score.load(Relaxed) })
    }

    /// Stops the threads, and gives each bot's times.
    pub(super) fn finish(mut self) -> Vec<MoveTimes> {
        self.abandon();
        let has_ended = loop {
            match self.running.recv_timeout(LAST_MOVE_TIME) {
                Err(RecvTimeoutError::Disconnected) => break true,
                _ if is_interrupted() => break false,
                _ => {}
            }
        };
        if has_ended && let Err(panic) = self.threads.drain(..).try_for_each(JoinHandle::join) {
            panic::resume_unwind(panic);
        }
        let mut totals = vec![MoveTimes::new(); self.bots];
        for times in self.states.iter().filter_map(|state| state.move_times.lock().ok()) {
            totals.iter_mut().zip(&*times).for_each(|(total, times)| total.merge(times));
        }
        totals
    }

    fn abandon(&mut self) {
        self.states.iter().for_each(|state| state.abandoned.store(true, Relaxed));
        self.slots = None;
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.abandon();
    }
}

struct Claims {
    unclaimed: Range<u64>,
    threads: u64,
    queue: SyncSender<Receiver<Results>>,
}

impl Claims {
    fn take(&mut self, most: u64) -> Option<(Range<u64>, SyncSender<Results>)> {
        let Range { start, end } = self.unclaimed;
        let (slot, results) = (start < end).then(|| sync_channel(1))?;
        self.queue.send(results).ok()?;
        // Claims shrink towards the end, so that the workers finish together.
        self.unclaimed.start += most.min((end - start).div_ceil(2 * self.threads));
        Some((start..self.unclaimed.start, slot))
    }
}

fn work(schedule: &Schedule, claims: &Mutex<Claims>, state: &WorkerState) {
    let (mut players, mut size) = (Vec::new(), 1);
    while let Some((numbers, slot)) = claims.lock().ok().and_then(|mut claims| claims.take(size)) {
        let (began, mut rounds) = (Instant::now(), Vec::with_capacity(size as usize));
        state.is_playing.store(true, Relaxed);
        let outcome = numbers.take_while(|_| !state.is_abandoned()).try_for_each(|number| {
            if players.is_empty() {
                players = schedule.players()?;
            }
            rounds.extend(schedule.play(number, &mut players, state)?);
            Ok(())
        });
        state.is_playing.store(false, Relaxed);
        if let Ok(mut times) = state.move_times.lock() {
            *times = players.iter().map(|player| player.clock.times.clone()).collect();
        }
        let failed = outcome.is_err();
        if slot.send((rounds, outcome)).is_err() || failed {
            return;
        }
        size = if began.elapsed() < CLAIM_TIME { size * 2 } else { size / 2 }.clamp(1, MAX_CLAIM);
    }
}

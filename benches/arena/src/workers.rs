//! Playing a schedule on many threads, with results in order and in bounded memory.
//!
//! A worker claims the next few rounds and, under the same lock, puts a slot for their results in a
//! bounded queue. The caller's thread empties the slots in turn. So a slow round or a slow reader
//! holds the workers back, and results never pile up.

use std::{
    io,
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    time::{Duration, Instant},
};

use crate::{Error, Round, schedule::Schedule};

/// A claim grows until it takes about this long: soon enough to show, seldom enough to cost nothing.
const CLAIM_TIME: Duration = Duration::from_millis(10);
const MAX_CLAIM: u64 = 512;
/// How far the other workers may run ahead of one long round.
const SLOTS_PER_THREAD: usize = 32;

/// The rounds of one claim, up to an error if there was one.
type Results = (Vec<Round>, Result<(), Error>);

struct Claims {
    unclaimed: Range<u64>,
    /// Dropped with the last claim, which tells the reader that no more will come.
    queue: Option<SyncSender<Receiver<Results>>>,
}

impl Claims {
    fn take(&mut self, most: u64, threads: usize) -> Option<(Range<u64>, SyncSender<Results>)> {
        let queue = self.queue.take()?;
        let (slot, results) = sync_channel(1);
        queue.send(results).ok()?;
        let Range { start, end } = self.unclaimed;
        // Claims shrink towards the end, so that the workers finish together.
        self.unclaimed.start += most.min((end - start).div_ceil(2 * threads as u64));
        self.queue = (!self.unclaimed.is_empty()).then_some(queue);
        Some((start..self.unclaimed.start, slot))
    }
}

/// Stops the workers when dropped, whether by a return or by a panic.
struct Abandon<'a>(&'a AtomicBool);

impl Drop for Abandon<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Plays rounds `0..total`, which is not empty, and hands them to `consume` in order.
pub(crate) fn play_all<const N: usize>(
    schedule: &Schedule<'_, N>,
    total: u64,
    threads: usize,
    mut consume: impl FnMut(&[Round]) -> Result<(), Error>,
) -> Result<(), Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Error::Threads(io::Error::other(error)))?;
    let (queue, slots) = sync_channel(threads * SLOTS_PER_THREAD);
    let claims = Mutex::new(Claims { unclaimed: 0..total, queue: Some(queue) });
    let abandoned = AtomicBool::new(false);

    pool.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| work(schedule, &claims, threads, &abandoned));
        let _abandon = Abandon(&abandoned);
        // An empty slot means that a bot panicked, and the scope passes that on.
        for (rounds, outcome) in slots.into_iter().map_while(|slot| slot.recv().ok()) {
            consume(&rounds)?;
            outcome?;
        }
        Ok(())
    })
}

fn work<const N: usize>(
    schedule: &Schedule<'_, N>,
    claims: &Mutex<Claims>,
    threads: usize,
    abandoned: &AtomicBool,
) {
    let (mut players, mut size) = (Vec::new(), 1);
    while let Some((numbers, slot)) = claims.lock().ok().and_then(|mut all| all.take(size, threads))
    {
        let (began, mut rounds) = (Instant::now(), Vec::with_capacity(size as usize));
        let outcome = numbers.into_iter().try_for_each(|number| {
            if players.is_empty() {
                players = schedule.hire()?;
            }
            if !abandoned.load(Ordering::Relaxed) {
                rounds.extend(schedule.play(number, &mut players, abandoned)?);
            }
            Ok(())
        });
        let failed = outcome.is_err();
        if slot.send((rounds, outcome)).is_err() || failed {
            return;
        }
        size = if began.elapsed() < CLAIM_TIME { size * 2 } else { size / 2 }.clamp(1, MAX_CLAIM);
    }
}

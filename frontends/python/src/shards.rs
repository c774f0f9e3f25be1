//! One batch as a run of smaller ones, so that each can have a thread.

use std::{
    iter,
    sync::{Mutex, PoisonError},
    thread,
};

use snake_ai::batch::{Batch, BatchError, Config, Observer, Outputs, Seen};
use snake_core::Direction;

pub(crate) struct Shards<O> {
    batches: Vec<Batch<O>>,
    /// The last may have fewer.
    games_each: usize,
}

impl<O: Observer<Value: Send> + Clone + Send> Shards<O> {
    /// There must be at least one game and one thread.
    pub(crate) fn new(
        config: &Config,
        observer: &O,
        games: usize,
        threads: usize,
    ) -> Result<Self, BatchError> {
        config.check_memory(games)?;
        let games_each = games.div_ceil(threads);
        let batches = (0..games).step_by(games_each).map(|first| {
            Batch::new(
                config.clone(),
                observer.clone(),
                games_each.min(games - first),
                first as u64,
            )
        });
        Ok(Self { batches: batches.collect::<Result<_, _>>()?, games_each })
    }

    pub(crate) fn first(&self) -> &Batch<O> {
        &self.batches[0]
    }

    /// The batch that has `game`, and its index there.
    pub(crate) fn find(&mut self, game: usize) -> Result<(&mut Batch<O>, usize), BatchError> {
        let (batch, index) = (self.batches.get_mut(game / self.games_each), game % self.games_each);
        batch
            .filter(|batch| index < batch.game_count())
            .map(|batch| (batch, index))
            .ok_or(BatchError::NoSuchGame(game))
    }

    pub(crate) fn observe(&self, mut seen: Seen<'_, O::Value>) -> Result<(), BatchError> {
        self.batches.iter().try_for_each(|batch| batch.observe(seen.split_off(learners(batch))))
    }

    /// Threads are started for each step, since a pool would not survive a fork.
    pub(crate) fn step(
        &mut self,
        actions: &[Direction],
        mut outputs: Outputs<'_, O::Value>,
    ) -> Result<(), BatchError> {
        if let [batch] = &mut self.batches[..] {
            return batch.step(actions, outputs);
        }
        for (i, batch) in self.batches.iter().enumerate() {
            if let Some(game) = batch.needs_reset() {
                return Err(BatchError::NeedsReset(i * self.games_each + game));
            }
        }
        let (actions, others) = (actions.chunks(learners(self.first())), self.batches.len() - 1);
        let queue = Mutex::new(
            self.batches
                .iter_mut()
                .zip(actions)
                .map(|(batch, actions)| (outputs.split_off(learners(batch)), batch, actions)),
        );
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            iter::from_fn(next)
                .try_for_each(|(outputs, batch, actions)| batch.step(actions, outputs))
        };
        thread::scope(|scope| {
            // If the system refuses a thread, those that are running do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (0..others).map_while(spawn).collect();
            work()?;
            others.into_iter().try_for_each(|other| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }
}

fn learners<O: Observer>(batch: &Batch<O>) -> usize {
    batch.game_count() * batch.learners().len()
}

//! Where a batch writes. Each buffer has an item for each learner of each game, game by game.

use alloc::{vec, vec::Vec};

use super::{Batch, BatchError, Observer};

/// What the learners see.
#[derive(Debug)]
pub struct Seen<'a, V> {
    /// For each learner, as many values as the observer's [shape](Observer::shape) has.
    pub observations: &'a mut [V],
    /// For up, right, down and left: 1 if it is one of the [safe moves](crate::safe_moves), and
    /// otherwise 0. With no safe move all are 1, so that there is always one to choose.
    pub masks: &'a mut [[i8; 4]],
    /// Each learner's score. It is signed, so that the difference of two does not wrap round.
    pub scores: &'a mut [i64],
}

/// What a step gives.
#[derive(Debug)]
pub struct Outputs<'a, V> {
    /// What the learners now see.
    pub seen: Seen<'a, V>,
    /// Each learner's reward for the step.
    pub rewards: &'a mut [f32],
    /// Whether the rules have ended the round, or the learner is out of it.
    pub terminated: &'a mut [bool],
    /// Whether a limit has cut the round short. Only the [tick limit](super::Config::tick_limit) can
    /// make it true together with `terminated`.
    pub truncated: &'a mut [bool],
    /// Under [`SameStep`](super::Autoreset::SameStep), gets the end of each round that this step
    /// restarted. The places of other games are left as they are.
    pub last: Option<Seen<'a, V>>,
}

pub(super) fn check_length(
    name: &'static str,
    found: usize,
    expected: usize,
) -> Result<(), BatchError> {
    if found == expected { Ok(()) } else { Err(BatchError::Length { name, expected, found }) }
}

impl<V> Seen<'_, V> {
    pub(super) fn check(&self, learners: usize, values_each: usize) -> Result<(), BatchError> {
        check_length("observations", self.observations.len(), learners * values_each)?;
        check_length("masks", self.masks.len(), learners)?;
        check_length("scores", self.scores.len(), learners)
    }

    /// Takes the part for the first `learners` off the front, or all if there are fewer.
    #[must_use]
    pub fn split_off(&mut self, learners: usize) -> Self {
        let values_each = self.observations.len().checked_div(self.scores.len()).unwrap_or(0);
        Self {
            observations: front(&mut self.observations, learners.saturating_mul(values_each)),
            masks: front(&mut self.masks, learners),
            scores: front(&mut self.scores, learners),
        }
    }
}

impl<V> Outputs<'_, V> {
    pub(super) fn check(&self, learners: usize, values_each: usize) -> Result<(), BatchError> {
        self.seen.check(learners, values_each)?;
        check_length("rewards", self.rewards.len(), learners)?;
        check_length("terminated", self.terminated.len(), learners)?;
        check_length("truncated", self.truncated.len(), learners)?;
        self.last.iter().try_for_each(|last| last.check(learners, values_each))
    }

    /// Takes the part for the first `learners` off the front, so that a batch on each thread can
    /// fill one set of buffers.
    #[must_use]
    pub fn split_off(&mut self, learners: usize) -> Self {
        Self {
            seen: self.seen.split_off(learners),
            rewards: front(&mut self.rewards, learners),
            terminated: front(&mut self.terminated, learners),
            truncated: front(&mut self.truncated, learners),
            last: self.last.as_mut().map(|last| last.split_off(learners)),
        }
    }
}

fn front<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count.min(items.len())).unwrap_or_default()
}

/// Buffers of the right lengths, for a caller that has none of its own. See [`Outputs`] for each.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Buffers<V> {
    /// What the learners see.
    pub observations: Vec<V>,
    /// Their safe moves.
    pub masks: Vec<[i8; 4]>,
    /// Their scores.
    pub scores: Vec<i64>,
    /// Their rewards.
    pub rewards: Vec<f32>,
    /// Whether the rules ended their rounds.
    pub terminated: Vec<bool>,
    /// Whether a limit did.
    pub truncated: Vec<bool>,
}

impl<V: Copy + Default> Buffers<V> {
    /// Buffers for `batch`.
    pub fn new(batch: &Batch<impl Observer<Value = V>>) -> Self {
        let learners = batch.game_count() * batch.learners().len();
        Self {
            observations: vec![V::default(); learners * batch.values_each()],
            masks: vec![[0; 4]; learners],
            scores: vec![0; learners],
            rewards: vec![0.0; learners],
            terminated: vec![false; learners],
            truncated: vec![false; learners],
        }
    }

    /// Lends them to a step. For `last`, lend the `seen` of a second set.
    pub fn outputs(&mut self) -> Outputs<'_, V> {
        let Self { observations, masks, scores, rewards, terminated, truncated } = self;
        Outputs {
            seen: Seen { observations, masks, scores },
            rewards,
            terminated,
            truncated,
            last: None,
        }
    }
}

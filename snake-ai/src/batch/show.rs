//! The loops that write what the learners see.

use core::slice::ChunksExactMut;

use super::{
    Observer, Seen,
    referee::Referee,
    slot::{Slot, Stored},
};

/// More than the caches hold.
const UNCACHED_BYTES: usize = 32 << 20;

/// Says whether it has cleared them. A processor clears so much twice as fast in one go, since it then
/// reads none of it first. Less is best cleared block by block, just before it is written.
pub(super) fn clear_if_uncached<V: Copy + Default>(observations: &mut [V]) -> bool {
    let is_uncached = size_of_val(observations) >= UNCACHED_BYTES;
    if is_uncached {
        observations.fill(V::default());
    }
    is_uncached
}

/// Writes what the learners see in a run of games, of which the first has the index `first`.
pub(super) fn show<G: Stored, O: Observer>(
    slots: &[Slot<G>],
    first: usize,
    referee: &Referee,
    observer: &O,
    seen: &mut Seen<'_, O::Value>,
    is_cleared: bool,
) {
    let (learners, values_each) =
        (G::learners(referee).len(), observer.shape().iter().product::<usize>());
    let places = first * learners..(first + slots.len()) * learners;
    let values = &mut seen.observations[places.start * values_each..places.end * values_each];
    if !is_cleared {
        values.fill(O::Value::default());
    }
    write_observations(slots, referee, observer, values.chunks_exact_mut(values_each.max(1)));
    write_masks(slots, referee, &mut seen.masks[places.clone()], &mut seen.scores[places]);
}

// Each loop has a function to itself, where all that it needs fits in registers.

#[inline(never)]
fn write_observations<G: Stored, O: Observer>(
    slots: &[Slot<G>],
    referee: &Referee,
    observer: &O,
    mut observations: ChunksExactMut<'_, O::Value>,
) {
    for slot in slots {
        for &me in G::learners(referee) {
            let Some(values) = observations.next() else { return };
            observer.observe(slot.game.get().position(), me, values);
        }
    }
}

#[inline(never)]
fn write_masks<G: Stored>(
    slots: &[Slot<G>],
    referee: &Referee,
    masks: &mut [[i8; 4]],
    scores: &mut [i64],
) {
    let learners = G::learners(referee);
    let places =
        masks.chunks_exact_mut(learners.len()).zip(scores.chunks_exact_mut(learners.len()));
    for (slot, (masks, scores)) in slots.iter().zip(places) {
        let position = slot.game.get().position();
        for ((me, mask), score) in learners.iter().zip(masks).zip(scores) {
            let snake = &position.snakes()[me.index()];
            (*mask, *score) = (referee.neighbours.mask(position, snake), snake.score().into());
        }
    }
}

//! The loop that steps a batch's games, compiled once for each way of storing them.

use alloc::vec::Vec;
use core::{
    hint::{black_box, cold_path},
    slice,
};

use snake_core::{AnyPosition, Direction, GameOf, SetupError, Size};

use super::{
    Autoreset, Observer, Outputs, Seen,
    referee::Referee,
    show::{clear_if_uncached, show},
    slot::{Slot, Stored},
    starts::{Starts, seed_after},
};

/// Games are stepped and then shown this many at a time. Short loops let the processor fetch several
/// at once, and a block stays in its cache.
const BLOCK: usize = 64;

/// This many games of the largest size no longer fit in the caches.
const MANY_GAMES: usize = 8192;

pub(super) struct Rounds<G: Stored> {
    pub(super) slots: Vec<Slot<G>>,
    starts: Starts<G::Size>,
}

impl<G: Stored> Rounds<G> {
    /// Each game must then be restarted with its seed.
    pub(super) fn new(referee: &Referee, games: usize) -> Result<Self, SetupError> {
        let (mut starts, mut slots) = (Starts::new(&referee.config)?, Vec::with_capacity(games));
        let start = starts.of(0);
        for _ in 0..games {
            slots.push(Slot {
                game: G::new(start)?,
                limits: referee.limits.clone(),
                is_over: false,
            });
        }
        Ok(Self { slots, starts })
    }

    pub(super) fn position(&self, game: usize) -> Option<&AnyPosition<G::Size>> {
        Some(self.slots.get(game)?.game.get().position())
    }

    pub(super) fn restart(&mut self, referee: &mut Referee, game: usize, seed: Option<u64>) {
        restart(&mut self.slots[game], &mut self.starts, referee, game, seed);
    }

    /// Every list must have its right length.
    #[inline(never)]
    pub(super) fn step<O: Observer>(
        &mut self,
        referee: &mut Referee,
        observer: &O,
        actions: &[Direction],
        mut outputs: Outputs<'_, O::Value>,
    ) {
        // The results of a tick on which nothing happens.
        outputs.rewards.fill(referee.config.rewards.step);
        outputs.terminated.fill(false);
        outputs.truncated.fill(false);
        let is_cleared = clear_if_uncached(outputs.seen.observations);
        let learners = G::learners(referee).len();
        // A tick reads so little of a large game that the processor cannot tell what to fetch next.
        let is_spread_out = G::Size::SIDE > 32 && self.slots.len() >= MANY_GAMES;
        let blocks = self.slots.chunks_mut(BLOCK).zip(actions.chunks(BLOCK * learners));
        for (first, (slots, actions)) in (0..).step_by(BLOCK).zip(blocks) {
            if is_spread_out {
                prefetch(slots);
            }
            let games = slots.iter_mut().zip(actions.chunks_exact(learners));
            for (i, (slot, actions)) in games.enumerate() {
                let game = first + i;
                if slot.is_over {
                    cold_path();
                    restart(slot, &mut self.starts, referee, game, None);
                    outputs.rewards[game * learners..][..learners].fill(0.0);
                } else if G::tick(slot, referee, game, actions, &mut outputs) {
                    cold_path();
                    slot.is_over = true;
                    if referee.config.autoreset == Autoreset::SameStep {
                        if let Some(last) = &mut outputs.last {
                            show(slice::from_ref(slot), game, referee, observer, last, false);
                        }
                        restart(slot, &mut self.starts, referee, game, None);
                    }
                }
            }
            show(slots, first, referee, observer, &mut outputs.seen, is_cleared);
        }
    }

    /// Every list must have its right length.
    pub(super) fn observe<O: Observer>(
        &self,
        referee: &Referee,
        observer: &O,
        mut seen: Seen<'_, O::Value>,
    ) {
        let is_cleared = clear_if_uncached(seen.observations);
        for (first, slots) in (0..).step_by(BLOCK).zip(self.slots.chunks(BLOCK)) {
            show(slots, first, referee, observer, &mut seen, is_cleared);
        }
    }
}

/// Reads what a tick and a window will need, in loops so short that all the cache misses overlap.
#[inline(never)]
fn prefetch<G: Stored>(slots: &[Slot<G>]) {
    let games = slots.iter().map(|slot| slot.game.get());
    for (slot, game) in slots.iter().zip(games.clone()) {
        black_box((slot.is_over, game.ticks(), game.is_over()));
        for snake in game.position().snakes() {
            black_box((snake.head(), snake.tail()));
        }
    }
    for position in games.map(GameOf::position) {
        let rows = position.occupied().rows().as_ref();
        for snake in position.snakes() {
            let row =
                |down: i8| rows[usize::from(snake.head().y.wrapping_add_signed(down)) % rows.len()];
            black_box(([-6, 0, 6].map(row), snake.moves().next_back()));
        }
    }
}

#[inline(never)]
fn restart<G: Stored>(
    slot: &mut Slot<G>,
    starts: &mut Starts<G::Size>,
    referee: &mut Referee,
    game: usize,
    seed: Option<u64>,
) {
    let seed = seed.unwrap_or(seed_after(slot.game.get().seed()));
    referee.start_round(game, seed, slot.is_over);
    // Every start has the game's number of snakes.
    _ = slot.game.get_mut().try_restart(starts.of(seed), seed);
    (slot.limits, slot.is_over) = (referee.limits.clone(), false);
}

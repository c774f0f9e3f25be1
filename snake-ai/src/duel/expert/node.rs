//! The two kinds of position that the search is compiled for. A duel's has no loops over the
//! snakes, which makes it a quarter faster, and one slice serves every melee.

use snake_core::{AnyPosition, End, Event, LookAheadOf, MAX_SNAKES, Position, Snake, Snakes};

use super::replies::Moves;

/// What a tick did.
#[derive(Clone, Copy)]
pub(super) struct Tick<'a> {
    pub(super) events: &'a [Event],
    pub(super) end: Option<End>,
}

pub(super) trait Searchable: Snakes {
    /// Plays a tick, looks at the result and takes it back. `None` if the round was over.
    fn play<U>(
        node: &mut LookAheadOf<Self>,
        moves: Moves,
        look: impl FnOnce(&mut LookAheadOf<Self>, Tick) -> U,
    ) -> Option<U>;
}

impl Searchable for [Snake; 2] {
    #[inline(always)]
    fn play<U>(
        node: &mut LookAheadOf<Self>,
        moves: Moves,
        look: impl FnOnce(&mut LookAheadOf<Self>, Tick) -> U,
    ) -> Option<U> {
        let moves = moves.to_array::<2>();
        node.play(moves, |next, step| look(next, Tick { events: &step.events, end: step.end })).ok()
    }
}

impl Searchable for [Snake] {
    #[inline(always)]
    fn play<U>(
        node: &mut LookAheadOf<Self>,
        moves: Moves,
        look: impl FnOnce(&mut LookAheadOf<Self>, Tick) -> U,
    ) -> Option<U> {
        let moves = &moves.to_array::<MAX_SNAKES>()[..node.snake_count()];
        node.play(moves, |next, step| look(next, Tick { events: step.events(), end: step.end }))
            .ok()
    }
}

/// Calls `play` with a copy of a melee that is on the stack, so that nothing is allocated.
pub(super) fn with_copy(melee: &AnyPosition, play: &mut dyn FnMut(&mut AnyPosition)) {
    #[inline(never)]
    fn of<const N: usize>(melee: &AnyPosition, play: &mut dyn FnMut(&mut AnyPosition)) {
        if let Ok(copy) = &mut Position::<N>::try_from(melee) {
            play(copy);
        }
    }
    match melee.snake_count() {
        3 => of::<3>(melee, play),
        4 => of::<4>(melee, play),
        5 => of::<5>(melee, play),
        6 => of::<6>(melee, play),
        7 => of::<7>(melee, play),
        _ => of::<8>(melee, play),
    }
}

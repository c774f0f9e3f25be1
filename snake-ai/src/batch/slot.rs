//! One game of a batch.

use core::hint::cold_path;

use snake_core::{
    AnyGame, AnyPosition, AnyStep, Colour, Direction, Event, FruitRng, Game, GameOf, SetupError,
    Size, Snake, UpTo,
};

use super::{Outputs, referee::Referee};
use crate::RoundLimits;

pub(super) struct Slot<G> {
    pub(super) game: G,
    pub(super) limits: RoundLimits,
    pub(super) is_over: bool,
}

impl<G: Stored> Slot<G> {
    /// Takes note of a tick, and says whether the round has met a limit.
    #[inline(always)]
    fn meets_limit(&mut self, step: &AnyStep, referee: &Referee) -> bool {
        self.limits.record(step).is_some() || referee.is_out_of_time(self.game.get().ticks())
    }
}

/// A way to store a game.
pub(super) trait Stored: Sized {
    type Size: Size;

    fn new(start: &AnyPosition<Self::Size>) -> Result<Self, SetupError>;

    fn get(&self) -> &GameOf<[Snake<Self::Size>], FruitRng, Self::Size>;

    fn get_mut(&mut self) -> &mut GameOf<[Snake<Self::Size>], FruitRng, Self::Size>;

    /// Plays a tick, and says whether the round is now over. `outputs` comes in with the rewards and
    /// flags of a tick on which nothing happens.
    fn tick<V>(
        slot: &mut Slot<Self>,
        referee: &mut Referee,
        game: usize,
        actions: &[Direction],
        outputs: &mut Outputs<'_, V>,
    ) -> bool;

    /// The seats that the caller plays. In solo this is a constant, which does away with loops over them.
    fn learners(referee: &Referee) -> &[Colour];
}

/// Solo games lie side by side, in no more room than their board needs.
pub(super) type SoloGame<S> = Game<1, FruitRng, S>;

impl<S: Size> Stored for SoloGame<S> {
    type Size = S;

    fn new(start: &AnyPosition<S>) -> Result<Self, SetupError> {
        Ok(Self::new(start.try_into()?, 0))
    }

    #[inline(always)]
    fn get(&self) -> &GameOf<[Snake<S>], FruitRng, S> {
        self
    }

    #[inline(always)]
    fn get_mut(&mut self) -> &mut GameOf<[Snake<S>], FruitRng, S> {
        self
    }

    #[inline(always)]
    fn tick<V>(
        slot: &mut Slot<Self>,
        referee: &mut Referee,
        game: usize,
        actions: &[Direction],
        outputs: &mut Outputs<'_, V>,
    ) -> bool {
        let Ok(step) = slot.game.step(actions[0]) else { return true };
        referee.record(game, &actions[..1]);
        // Apart, so that the usual tick is compiled knowing that nothing happened.
        if matches!((step.event(), step.end), (Event::Moved, None)) {
            if !slot.meets_limit(&step.into(), referee) {
                return false;
            }
            cold_path();
            return referee.settle(game, slot.game.get(), &step.into(), true, outputs);
        }
        cold_path();
        let is_cut_short = slot.meets_limit(&step.into(), referee);
        referee.settle(game, slot.game.get(), &step.into(), is_cut_short, outputs)
    }

    #[inline(always)]
    fn learners(_: &Referee) -> &[Colour] {
        &[Colour::Green]
    }
}

/// Bots take positions of the default size.
impl Stored for AnyGame {
    type Size = UpTo;

    fn new(start: &AnyPosition) -> Result<Self, SetupError> {
        Ok(Self::new(start, 0))
    }

    #[inline(always)]
    fn get(&self) -> &GameOf<[Snake]> {
        self
    }

    #[inline(always)]
    fn get_mut(&mut self) -> &mut GameOf<[Snake]> {
        self
    }

    #[inline]
    fn tick<V>(
        slot: &mut Slot<Self>,
        referee: &mut Referee,
        game: usize,
        actions: &[Direction],
        outputs: &mut Outputs<'_, V>,
    ) -> bool {
        let position = slot.game.position();
        let moves = &referee.moves(game, position, actions)[..position.snake_count()];
        let Ok(step) = slot.game.step(moves) else { return true };
        referee.record(game, moves);
        let is_cut_short = slot.meets_limit(&step, referee);
        referee.settle(game, slot.game.get(), &step, is_cut_short, outputs)
    }

    #[inline(always)]
    fn learners(referee: &Referee) -> &[Colour] {
        &referee.learners
    }
}

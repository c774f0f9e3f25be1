//! Keeps a round while it is played, takes a kept one up again, and puts an ended one in the save.

use std::time::Duration;

use snake_leaderboard::Level;

use super::Round;
use crate::round::setup::Seat;
use crate::session::{Context, KeptRound};
use crate::storage::Category;

/// It leaves a slow disk three of the five seconds that a crash may cost.
const KEEP_EVERY: Duration = Duration::from_secs(2);

/// What the storage holds of a round.
#[derive(Default)]
pub(super) struct Stored {
    /// The id under which it is kept.
    id: Option<u64>,
    /// When it was last kept, and after how many ticks.
    kept_at: Option<Duration>,
    kept_ticks: u64,
    /// The id of the win or the Daily that it ended in.
    pub(super) credit: Option<u64>,
}

/// The bests of a round's category: on its day, and on any.
pub(super) struct Bests {
    pub(super) before: [u32; 2],
    /// With the round's own score, and those of any other open game.
    pub(super) after: [u32; 2],
}

impl Round {
    /// Takes up the round that the home menu offers to continue.
    pub(crate) fn resume(context: &mut Context) -> Result<Self, String> {
        let kept = context.continue_round()?;
        let id = kept.id;
        Self::rebuild(kept).ok_or_else(|| {
            context.end_round(Some(id));
            "That round is damaged, and cannot be continued.".into()
        })
    }

    fn rebuild(KeptRound { id, setup, category, tally, replay, .. }: KeptRound) -> Option<Self> {
        let (seed, snakes) = (replay.seed(), replay.start().snake_count());
        let is_sound =
            [setup.seats.len(), tally.len()] == [snakes; 2] && setup.seats.contains(&Seat::Person);
        let mut round =
            Self { tally, ..Self::start(is_sound.then_some(setup)?, category, seed).ok()? };
        for moves in replay.moves() {
            // A bot is asked on every tick, since it carries state from one to the next and a server checks its play.
            round.seats.take_moves(&round.scene.engine);
            round.scene.step(moves);
        }
        round.stored =
            Stored { id: Some(id), kept_ticks: round.scene.engine.ticks(), ..Stored::default() };
        round.scene.engine.end().is_none().then_some(round)
    }

    /// Call it just after a tick, when the next is furthest off.
    pub(super) fn keep_if_due(&mut self, context: &mut Context) {
        if self.stored.kept_at.is_none_or(|at| context.now.saturating_sub(at) >= KEEP_EVERY) {
            self.keep(context);
        }
    }

    pub(super) fn keep(&mut self, context: &mut Context) {
        if self.scene.engine.ticks() != self.stored.kept_ticks
            && let Some(kept) = self.to_keep(context)
        {
            context.keep_round(kept);
        }
    }

    /// The game is closing. The round is left to be continued if it can be, and otherwise ends here.
    pub(super) fn leave(&mut self, context: &mut Context) {
        match self.to_keep(context) {
            Some(kept) => context.leave_round(kept),
            None => self.finish(context),
        }
    }

    fn to_keep(&mut self, context: &mut Context) -> Option<KeptRound> {
        if self.is_over() || !self.is_recorded() || context.host.system().round_store().is_none() {
            return None;
        }
        (self.stored.kept_at, self.stored.kept_ticks) =
            (Some(context.now), self.scene.engine.ticks());
        Some(KeptRound {
            id: *self.stored.id.get_or_insert_with(|| context.new_id()),
            setup: self.setup.clone(),
            category: self.category.clone(),
            score: self.scene.engine.score(),
            tally: self.tally.clone(),
            replay: self.scene.engine.replay(),
        })
    }

    /// Writes what was recorded, and lets go of what [`keep`](Self::keep) stored.
    pub(super) fn discard(&mut self, context: &mut Context) {
        context.end_round(self.stored.id.take());
    }

    /// Records a round that has ended, in one write. `beaten` is the computer's level, if the win earns points.
    pub(super) fn record(&mut self, beaten: Option<Level>, context: &mut Context) -> Option<Bests> {
        let before = self.category.as_ref().map(|category| bests(category, context));
        if self.is_recorded() {
            let (replay, score) = (self.scene.engine.replay(), self.scene.engine.score());
            context.record_last_round(self.setup.options.speed, &replay);
            self.stored.credit = match (beaten, &self.category) {
                (Some(level), _) => Some(context.record_win(level, &replay)),
                (None, Some(category)) => context.record_score(category, score, &replay),
                (None, None) => None,
            };
        }
        self.discard(context);
        Some(Bests { before: before?, after: bests(self.category.as_ref()?, context) })
    }

    fn is_recorded(&self) -> bool {
        self.setup.seed.is_none() && self.scene.engine.ticks() > 0
    }
}

fn bests(category: &Category, context: &Context) -> [u32; 2] {
    [category, &category.on_any_day()].map(|of| context.session.save().best_score(of))
}

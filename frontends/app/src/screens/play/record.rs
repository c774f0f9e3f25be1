//! Puts a round in the save.

use snake_core::AnyReplay;

use super::Round;
use crate::options::Level;
use crate::session::Context;
use crate::storage::{Best, Category, Change, Interrupted, LastRound};

/// A longer round, about two hours at the quickest, is saved without its replay. This keeps the save within its limit.
const LONGEST_SAVED_REPLAY: u64 = 100_000;

/// The bests of a round's category: on its day, and on any.
pub(super) struct Bests {
    pub(super) before: [u32; 2],
    /// With the round's own score, and those of any other open game.
    pub(super) after: [u32; 2],
}

impl Round {
    /// Puts a score that is ahead of the best out of harm's way.
    pub(super) fn keep(&mut self, context: &mut Context) {
        let score = self.scene.engine.score();
        let (id, held) = self.interrupted.unzip();
        if let Some(category) = self.category
            && !self.is_over()
            && score > context.session.save().best_score(category).max(held.unwrap_or(0))
        {
            let id = id.unwrap_or_else(|| context.fresh_seed());
            self.interrupted = Some((id, score));
            let round = Best::new(category, score, self.replay_to_save());
            context.commit(Change::Interrupt(Interrupted { id, round }));
        }
    }

    /// Takes back what [`keep`](Self::keep) saved.
    pub(super) fn discard(&mut self, context: &mut Context) {
        if let Some((id, _)) = self.interrupted.take() {
            context.commit(Change::Settle(id));
        }
    }

    /// Records a round that has ended, in one write. `beaten` is the computer's level, if the win earns points.
    pub(super) fn record(&mut self, beaten: Option<Level>, context: &mut Context) -> Option<Bests> {
        if let Some((id, _)) = self.interrupted.take() {
            context.session.store.change(Change::Settle(id));
        }
        let is_recorded = self.setup.seed.is_none() && self.scene.engine.ticks() > 0;
        if is_recorded && let Some(replay) = self.replay_to_save() {
            let last = LastRound { speed: self.setup.options.speed, replay };
            context.session.store.change(Change::LastRound(last));
        }
        if let Some(level) = beaten {
            context.session.store.change(Change::Win(context.session.player.clone(), level));
        }
        let before = self.category.map(|category| bests(category, context));
        if let Some(category) = self.category {
            let score = Best::new(category, self.scene.engine.score(), self.replay_to_save());
            context.session.store.change(Change::Score(score));
        }
        if context.session.store.has_unwritten() {
            context.sync();
        }
        Some(Bests { before: before?, after: bests(self.category?, context) })
    }

    fn replay_to_save(&self) -> Option<AnyReplay> {
        (self.scene.engine.ticks() <= LONGEST_SAVED_REPLAY).then(|| self.scene.engine.replay())
    }
}

fn bests(category: Category, context: &Context) -> [u32; 2] {
    [category, category.on_any_day()].map(|of| context.session.save().best_score(of))
}

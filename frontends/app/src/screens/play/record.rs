//! Keeps a round while it is played, takes a kept one up again, and puts an ended one in the save.

use std::time::Duration;

use snake_core::{AnyRecorder, Playback};
use snake_leaderboard::Level;

use super::Round;
use crate::input::keys::KEY_SETS;
use crate::session::{Context, KeptRound};
use crate::storage::Category;

/// It leaves a slow disk three of the five seconds that a crash may cost.
const KEEP_EVERY: Duration = Duration::from_secs(2);

/// No more past ticks are begun once a frame has worked this long.
const CATCH_UP_BUDGET: Duration = Duration::from_millis(10);

/// What the storage holds of a round.
#[derive(Default)]
pub(super) struct Stored {
    /// The id under which it is kept.
    id: Option<u64>,
    /// When it was last kept, and after how many ticks.
    kept_at: Option<Duration>,
    kept_ticks: u64,
    /// Whether any game may now take it up, so that this one must not go on with its own copy.
    pub(super) is_left: bool,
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
        let snakes = replay.start().snake_count();
        let is_sound = [setup.seats.len(), tally.len()] == [snakes; 2]
            && (1..=KEY_SETS.len()).contains(&setup.people().count());
        let recorder = AnyRecorder::resume(replay.clone())
            .ok()
            .filter(|recorder| is_sound && !recorder.game().is_over())?;
        let unseen = setup.ranked_level().and_then(|_| Playback::new(replay).ok());
        let stored =
            Stored { id: Some(id), kept_ticks: recorder.game().ticks(), ..Stored::default() };
        Some(Self { tally, unseen, stored, ..Self::start(setup, category, recorder).ok()? })
    }

    /// Asks the rival about some of the past ticks. It carries state from one to the next, and a server checks its play.
    pub(super) fn catch_up(&mut self, context: &mut Context) {
        while let Some(past) = &mut self.unseen {
            if past.game().ticks() == past.replay().ticks() {
                self.unseen = None;
            } else if context.host.system().now().saturating_sub(context.now) < CATCH_UP_BUDGET {
                _ = self.seats.take_moves(past.game());
                past.step();
            } else {
                break;
            }
        }
    }

    /// Call it just after a tick, when the next is furthest off.
    pub(super) fn keep_if_due(&mut self, context: &mut Context) {
        if self.stored.kept_at.is_none_or(|at| context.now.saturating_sub(at) >= KEEP_EVERY) {
            self.keep(context);
        }
    }

    pub(super) fn keep(&mut self, context: &mut Context) {
        if self.game().ticks() != self.stored.kept_ticks
            && let Some(kept) = self.snapshot(context)
        {
            context.keep_round(kept);
        }
    }

    /// The game is closing. The round is left to be continued if it can be, and otherwise ends here.
    pub(super) fn leave(&mut self, context: &mut Context) {
        let Some(kept) = self.snapshot(context) else { return self.finish(context) };
        context.leave_round(kept);
        let offered = context.session.round_to_continue().map(|round| round.id);
        self.stored.is_left = offered == self.stored.id;
        context.session.has_started_round = false;
    }

    fn snapshot(&mut self, context: &mut Context) -> Option<KeptRound> {
        if self.is_over() || !self.is_recorded() || context.host.system().round_store().is_none() {
            return None;
        }
        (self.stored.kept_at, self.stored.kept_ticks) = (Some(context.now), self.game().ticks());
        Some(KeptRound {
            id: *self.stored.id.get_or_insert_with(|| context.new_id()),
            setup: self.setup.clone(),
            category: self.category.clone(),
            score: self.score(),
            tally: self.tally.clone(),
            replay: self.recorder.replay(),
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
            let (replay, score) = (self.recorder.replay(), self.score());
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
        self.setup.is_recorded() && self.game().ticks() > 0
    }
}

fn bests(category: &Category, context: &Context) -> [u32; 2] {
    [category, &category.on_any_day()].map(|of| context.session.save().best_score(of))
}

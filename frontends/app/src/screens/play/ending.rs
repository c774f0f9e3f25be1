//! Records a round, and puts its end into words.

use std::time::Duration;

use snake_core::{AnyReplay, Colour, End};

use super::{Kind, Phase, Round};
use crate::options::Listed;
use crate::session::Context;
use crate::storage::{Best, Change, Interrupted, LastRound};

/// A longer round, about two hours at the quickest, is saved without its replay. This keeps the save within its limit.
const LONGEST_SAVED_REPLAY: u64 = 100_000;

/// What the end menu says.
#[derive(Default)]
pub(super) struct Ending {
    pub(super) title: String,
    pub(super) highlight: Option<String>,
    pub(super) text: Vec<String>,
    pub(super) line_to_share: Option<String>,
}

impl Round {
    /// Ends the round where it stands. A solo score counts, and a duel is abandoned.
    pub(crate) fn finish(&mut self, context: &mut Context) {
        if !self.is_over() {
            self.scene.stand_still();
            self.conclude(Duration::ZERO, context);
        }
    }

    /// Freezes the round, and puts a score that is ahead of the best out of harm's way.
    pub(crate) fn lose_focus(&mut self, context: &mut Context) {
        if self.is_running() {
            self.wait();
        }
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

    /// Takes back what [`lose_focus`](Self::lose_focus) saved, and says whether there was anything.
    pub(super) fn settle(&mut self, context: &mut Context) -> bool {
        let interrupted = self.interrupted.take();
        interrupted.map(|(id, _)| context.session.store.change(Change::Settle(id))).is_some()
    }

    fn replay_to_save(&self) -> Option<AnyReplay> {
        (self.scene.engine.ticks() <= LONGEST_SAVED_REPLAY).then(|| self.scene.engine.replay())
    }

    /// Records the round in one write, and says whether there is cause to celebrate. Only a round that is not yet
    /// over gets here, so nothing is counted twice.
    pub(super) fn conclude(&mut self, menu_at: Duration, context: &mut Context) -> bool {
        self.forget_presses();
        self.settle(context);
        let is_recorded = self.setup.seed.is_none() && self.scene.engine.ticks() > 0;
        if is_recorded && let Some(replay) = self.replay_to_save() {
            context
                .session
                .store
                .change(Change::LastRound(LastRound { speed: self.setup.speed, replay }));
        }
        let ending = match self.setup.kind {
            Kind::Solo(_) => self.conclude_solo(context),
            Kind::Friends(_) | Kind::Computer(_) => self.conclude_duel(context),
        };
        let celebrate = ending.highlight.is_some();
        self.phase = Phase::Over { ending, menu_at };
        celebrate
    }

    fn conclude_solo(&self, context: &mut Context) -> Ending {
        let (score, end) = (self.scene.engine.score(), self.scene.engine.end());
        let mut ending = Ending::default();
        ending.title += match end {
            Some(End::Wall) => "You hit the wall",
            Some(End::Filled) => "You filled the lawn!",
            Some(_) => "You bit yourself",
            None => "Round finished",
        };
        ending.highlight = (end == Some(End::Filled)).then(|| "A perfect round!".into());
        let Some(category) = self.category else {
            ending.text.push(format!("{score} fruit. A chosen seed sets no best."));
            return ending;
        };

        let bests = |context: &Context| {
            [category, category.on_any_day()].map(|of| context.session.save().best_score(of))
        };
        let [before, ever_before] = bests(context);
        context.commit(Change::Score(Best::new(category, score, self.replay_to_save())));
        // Writing has brought in the scores of any other open game.
        let [best, best_ever] = bests(context);
        let is_new_best = score > before && score == best;
        if is_new_best {
            let only_today = score <= ever_before || score < best_ever;
            ending.highlight =
                Some(if only_today { "New best today!" } else { "New best!" }.into());
        }
        ending.text.push(match best.saturating_sub(score) {
            _ if best == 0 || (is_new_best && before == 0) => format!("{score} fruit."),
            _ if is_new_best => format!("{score} fruit, up from {before}."),
            0 => format!("{score} fruit, level with your best."),
            short => format!("{score} fruit, {short} short of your best."),
        });
        ending.line_to_share = context.session.save().best(category).and_then(Best::line_to_share);
        ending.text.extend(ending.line_to_share.clone());
        ending
    }

    fn conclude_duel(&mut self, context: &mut Context) -> Ending {
        let end = self.scene.engine.end();
        let mut ending = Ending::default();
        let mut names = ["Green", "Amber"];
        if let Kind::Computer(level) = self.setup.kind {
            names = ["You", level.label()];
        }
        ending.title = match end {
            Some(End::Won(Colour::Green)) if matches!(self.setup.kind, Kind::Computer(_)) => {
                "You win!".into()
            }
            Some(End::Won(winner)) => format!("{} wins", names[winner.index()]),
            Some(_) => "A draw".into(),
            None => "Duel abandoned".into(),
        };
        if let Some(End::Won(winner)) = end {
            self.tally[winner.index()] += 1;
        }
        ending.text.push(self.scene.duel_story(names));
        ending.text.push(format!(
            "Rounds: {} {}, {} {}",
            names[0], self.tally[0], names[1], self.tally[1]
        ));

        if let (Kind::Computer(level), Some(End::Won(Colour::Green)), None) =
            (self.setup.kind, end, self.setup.seed)
        {
            ending.highlight = Some(format!("+{} points", level.points()));
            context.session.store.change(Change::Win(context.session.player.clone(), level));
        }
        if context.session.store.has_unwritten() {
            context.sync();
        }
        ending
    }
}

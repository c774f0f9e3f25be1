//! Puts the end of a round into words.

use std::time::Duration;

use snake_core::End;

use super::record::Bests;
use super::{Phase, Round};
use crate::options::SoloMode;
use crate::session::{Context, Session};
use crate::storage::Best;

/// What the end menu says.
#[derive(Default)]
pub(super) struct Ending {
    pub(super) title: String,
    pub(super) highlight: Option<String>,
    pub(super) text: Vec<String>,
    pub(super) line_to_share: Option<String>,
}

impl Round {
    /// Ends the round where it stands. A solo score counts, and any other round is abandoned.
    pub(super) fn finish(&mut self, context: &mut Context) {
        if !self.is_over() {
            self.scene.stand_still();
            self.conclude(None, context);
        }
    }

    /// Records the round, and says whether there is cause to celebrate. Only a round that is not yet over gets here, so
    /// nothing is counted twice.
    pub(super) fn conclude(&mut self, menu_at: Option<Duration>, context: &mut Context) -> bool {
        self.forget_presses();
        let winner = match self.scene.engine.end() {
            Some(End::Won(winner)) => Some(winner.index()),
            _ => None,
        };
        winner.into_iter().for_each(|winner| self.tally[winner] += 1);
        let person_won = self.setup.people().any(|person| Some(person) == winner);
        let beaten = self.setup.ranked_level().filter(|_| person_won);
        let bests = self.record(beaten, context);
        let ending = if self.setup.is_solo() {
            self.solo_ending(bests, context.session)
        } else {
            let highlight = beaten.map(|level| format!("+{} points", level.points()));
            Ending { highlight, ..self.versus_ending(winner) }
        };
        let is_cheered = person_won || ending.highlight.is_some();
        self.phase = Phase::Over { ending, menu_at };
        is_cheered
    }

    fn solo_ending(&self, bests: Option<Bests>, session: &Session) -> Ending {
        let (score, end) = (self.scene.engine.score(), self.scene.engine.end());
        let mut ending = Ending::default();
        ending.title += match end {
            Some(End::Wall) => "You hit the wall",
            Some(End::Filled) => "You filled the lawn!",
            Some(_) => "You bit yourself",
            None => "Round finished",
        };
        ending.highlight = (end == Some(End::Filled)).then(|| "A perfect round!".into());
        ending.text.push(match bests {
            None => format!("{score} fruit. A chosen seed sets no best."),
            Some(Bests { before: [before, ever_before], after: [best, best_ever] }) => {
                let is_new_best = score > before && score == best;
                if is_new_best {
                    let only_today = score <= ever_before || score < best_ever;
                    ending.highlight =
                        Some(if only_today { "New best today!" } else { "New best!" }.into());
                }
                match best.saturating_sub(score) {
                    _ if best == 0 || (is_new_best && before == 0) => format!("{score} fruit."),
                    _ if is_new_best => format!("{score} fruit, up from {before}."),
                    0 => format!("{score} fruit, level with your best."),
                    short => format!("{score} fruit, {short} short of your best."),
                }
            }
        });
        if self.setup.mode == SoloMode::Calm && matches!(end, Some(End::Wall | End::SelfBite)) {
            ending
                .text
                .push("A bump costs three cells of tail, and you had too few to spare.".into());
        }
        let best = self.category.as_ref().and_then(|category| session.save().best(category));
        ending.line_to_share = best.and_then(Best::line_to_share);
        ending.text.extend(ending.line_to_share.clone());
        ending
    }

    fn versus_ending(&self, winner: Option<usize>) -> Ending {
        let names = self.names("You");
        let title = match (winner, self.scene.engine.end()) {
            (Some(winner), _) if self.setup.people().eq([winner]) => "You win!".into(),
            (Some(winner), _) => format!("{} wins", names[winner]),
            (None, Some(_)) => "A draw".into(),
            (None, None) => "Duel abandoned".into(),
        };
        let tally: Vec<_> =
            names.iter().zip(&self.tally).map(|(name, won)| format!("{name} {won}")).collect();
        let text = vec![self.scene.duel_story(&names), format!("Rounds: {}", tally.join(", "))];
        Ending { title, text, ..Ending::default() }
    }
}

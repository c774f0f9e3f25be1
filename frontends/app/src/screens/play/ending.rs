//! Puts the end of a round into words.

use std::time::Duration;

use snake_core::End;

use super::record::Bests;
use super::{Phase, Round};
use crate::Colour;
use crate::options::SoloMode;
use crate::round::story;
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
        self.seats.end_round(self.recorder.game(), self.scene.last_step.as_ref());
        let winner = match (self.position().end(), &self.forfeit) {
            (Some(End::Won(winner)), _) => Some(winner.index()),
            (_, Some(forfeit)) if self.setup.seats.len() == 2 => Some(1 - forfeit.snake),
            _ => None,
        };
        winner
            .into_iter()
            .for_each(|winner| self.tally[winner] = self.tally[winner].saturating_add(1));
        let person_won = self.setup.people().any(|person| Some(person) == winner);
        let beaten = self.setup.ranked_level().filter(|_| person_won);
        let bests = self.record(beaten, context);
        context.check_date();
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
        let (score, end) = (self.score(), self.position().end());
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
                    let highlight = match self.day() {
                        _ if score > ever_before && score >= best_ever => "New best!",
                        Some(day) if day != session.today => "New best that day!",
                        _ => "New best today!",
                    };
                    ending.highlight = Some(highlight.into());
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
        let (position, mut names) = (self.position(), self.names("You"));
        if names.len() > 2 {
            for (index, seat) in
                self.setup.seats.iter().enumerate().filter(|(_, seat)| !seat.bot_name().is_empty())
            {
                names[index] = story::name(Colour::ALL[index], &seat.rival_name());
            }
        }
        let title = match (winner, position.end()) {
            (Some(winner), _) if self.setup.people().eq([winner]) => "You win!".into(),
            (Some(winner), _) => format!("{} wins", names[winner]),
            (None, Some(_)) => "A draw".into(),
            (None, None) if self.are_people_out() => "You are out".into(),
            (None, None) => format!("{} abandoned", self.setup.title()[0]),
        };
        let (title, story) = match &self.forfeit {
            Some(forfeit) => forfeit.words(&names),
            None => (title, story::ending(position, self.scene.events(), &names)),
        };
        let mut text = vec![story];
        if let ([green, amber], [by_green, by_amber]) = (&names[..], &self.tally[..]) {
            text.push(format!("Rounds: {green} {by_green}, {amber} {by_amber}"));
        }
        Ending { title, text, ..Ending::default() }
    }
}

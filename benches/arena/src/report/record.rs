use snake_ai::Cutoff;
use snake_core::{Colour, End};

use crate::{Ending, Estimate, Round};

/// One bot's results in some duels. Each duel is a win, a draw, a stall or a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Duels won, by the rules or because the rival forfeited.
    pub wins: u64,
    /// Duels drawn.
    pub draws: u64,
    /// Duels stopped because nobody was eating.
    pub stalls: u64,
    /// Duels lost.
    pub losses: u64,
    /// Duels that this bot forfeited. Each is also a loss or, if both sides failed, a draw.
    pub forfeits: u64,
}

impl Record {
    pub(super) fn add(&mut self, round: &Round, me: Colour) {
        *match round.end {
            Ending::Decided(End::Won(winner)) if winner == me => &mut self.wins,
            Ending::Decided(End::Won(_)) => &mut self.losses,
            Ending::Cutoff(Cutoff::Stalled) => &mut self.stalls,
            _ => &mut self.draws,
        } += 1;
        self.forfeits += u64::from(round.forfeits.iter().any(|forfeit| forfeit.colour == me));
    }

    /// The number of duels.
    pub const fn rounds(&self) -> u64 {
        self.wins + self.draws + self.stalls + self.losses
    }

    pub(super) fn points(&self) -> f64 {
        self.wins as f64 + (self.draws + self.stalls) as f64 / 2.0
    }

    /// The share of the points taken, from 0 to 1. A draw or a stall counts as half.
    pub fn score(&self) -> Estimate {
        Estimate::share(self.points(), self.rounds())
    }

    /// The headings for [`cells`](Self::cells).
    pub(super) fn headings(forfeits: bool) -> impl Iterator<Item = String> {
        let headings = ["Points", "Wins", "Draws", "Stalls", "Losses"];
        headings.into_iter().chain(forfeits.then_some("Forfeits")).map(String::from)
    }

    pub(super) fn cells(&self, forfeits: bool) -> impl Iterator<Item = String> {
        let counts = [self.wins, self.draws, self.stalls, self.losses];
        let counts = counts.into_iter().chain(forfeits.then_some(self.forfeits));
        [self.score().percent()].into_iter().chain(counts.map(|count| count.to_string()))
    }
}

pub(super) const POINTS_NOTE: &str = "A draw or a stall is half a point.";

use snake_ai::Cutoff;
use snake_core::Colour;

use crate::{Estimate, Round, round::Finish};

/// Points are counted in parts this small, which up to eight snakes can share evenly.
const PARTS: u64 = 840;

/// One bot's results against rivals. Each round is a win, a draw, a stall or a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Rounds won, by the rules or because the rivals forfeited.
    pub wins: u64,
    /// Rounds drawn.
    pub draws: u64,
    /// Rounds stopped because nobody was eating.
    pub stalls: u64,
    /// Rounds lost.
    pub losses: u64,
    /// Rounds that this bot forfeited. Each is also a loss or, if all failed together, a draw.
    pub forfeits: u64,
    seeds: u64,
    parts: u64,
    /// The sum over seeds of the square of each one's parts.
    squares: u128,
    /// The parts taken on the seed that is being added.
    open_parts: u64,
}

impl Record {
    /// Judges `me` against `rivals` alone. Those who did best share the point.
    pub(super) fn add(&mut self, round: &Round, me: Colour, rivals: impl Iterator<Item = Colour>) {
        let mine = round.finish(me);
        let (mut is_beaten, mut sharers) = (false, 1);
        for theirs in rivals.map(|rival| round.finish(rival)) {
            is_beaten |= theirs > mine;
            sharers += u64::from(theirs == mine);
        }
        *match mine {
            _ if is_beaten => &mut self.losses,
            _ if sharers == 1 => &mut self.wins,
            Finish::Unbeaten if round.end == Cutoff::Stalled.into() => &mut self.stalls,
            _ => &mut self.draws,
        } += 1;
        self.open_parts += if is_beaten { 0 } else { PARTS / sharers };
        self.forfeits += u64::from(round.forfeited().any(|snake| snake == me));
    }

    /// The points taken since the last seed was closed.
    pub(super) fn open_points(&self) -> f64 {
        self.open_parts as f64 / PARTS as f64
    }

    /// Makes one sample of the rounds added since the last call.
    pub(super) fn close_seed(&mut self) {
        let parts = std::mem::take(&mut self.open_parts);
        self.seeds += 1;
        self.parts += parts;
        self.squares += u128::from(parts).pow(2);
    }

    /// The number of rounds.
    pub const fn rounds(&self) -> u64 {
        self.wins + self.draws + self.stalls + self.losses
    }

    /// The share of the points taken, from 0 to 1. Those who draw or stall share the round's point.
    /// The interval takes each seed as one sample.
    pub fn score(&self) -> Estimate {
        let seeds = self.seeds as f64;
        let per_seed = PARTS as f64 * self.rounds() as f64 / seeds;
        let (sum, squares) = (self.parts as f64 / per_seed, self.squares as f64 / per_seed.powi(2));
        Estimate::mean_share(sum, squares, seeds)
    }
}

/// The columns of a table of records. Stalls have one only if there are any.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    stalls: bool,
}

impl Columns {
    pub(super) const NOTE: &str = "Those who draw or stall share the point.";

    pub(super) fn for_all(records: impl IntoIterator<Item = Record>) -> Self {
        Self { stalls: records.into_iter().any(|record| record.stalls > 0) }
    }

    pub(super) fn header(self, lead: [&str; 2]) -> Vec<&str> {
        let counts = ["Wins", "Draws", "Losses"].into_iter().chain(self.stalls.then_some("Stalls"));
        lead.into_iter().chain(["Points"]).chain(counts).collect()
    }

    pub(super) fn row(self, lead: [String; 2], record: &Record) -> Vec<String> {
        let counts = [record.wins, record.draws, record.losses].into_iter();
        let counts = counts.chain(self.stalls.then_some(record.stalls)).map(|n| n.to_string());
        lead.into_iter().chain([record.score().percent()]).chain(counts).collect()
    }
}

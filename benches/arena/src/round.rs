//! What is known of a round once it has been played.

use std::{fmt, io, time::Duration};

use serde::{Serialize, Serializer};
use snake_ai::Cutoff;
use snake_core::{Colour, End};

use crate::Fault;

/// How a round in the arena ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// By the rules. A duel that one side forfeits counts as won by the other, and one that both
    /// forfeit on the same tick as a draw.
    Decided(End),
    /// It was stopped, since it might have gone on for ever.
    Cutoff(Cutoff),
    /// The solo bot forfeited.
    Forfeit,
}

impl Ending {
    /// The name used in reports and JSON lines.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Decided(end) => end.name(),
            Self::Cutoff(cutoff) => cutoff.name(),
            Self::Forfeit => "forfeit",
        }
    }
}

impl From<End> for Ending {
    fn from(end: End) -> Self {
        Self::Decided(end)
    }
}

impl From<Cutoff> for Ending {
    fn from(cutoff: Cutoff) -> Self {
        Self::Cutoff(cutoff)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// An `exec:` bot lost a round by failing to answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The bot's name.
    pub bot: String,
    /// Its side. The solo snake is green.
    pub colour: Colour,
    /// The seed of the round.
    pub seed: u64,
    /// The tick that it was asked about.
    pub tick: u64,
    /// What it did.
    pub fault: Fault,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bot, seed, tick, fault, .. } = self;
        write!(f, "`{bot}` forfeits seed {seed} at tick {tick}: {fault}")
    }
}

/// One finished round.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Round {
    /// The seed of its fruit.
    pub seed: u64,
    /// How it ended.
    pub end: Ending,
    /// The number of ticks played.
    pub ticks: u64,
    /// The number of bumps, in Calm.
    pub bumps: u64,
    /// The bots that failed on its last tick.
    pub forfeits: Vec<Forfeit>,
    pub(crate) snakes: usize,
    pub(crate) scores: [u32; 2],
    pub(crate) seats: [usize; 2],
    /// The time that each side took over its moves.
    pub(crate) thinking: [Duration; 2],
    /// How long it would take to watch at Classic speed.
    pub(crate) play_time: Duration,
}

impl Round {
    /// Each snake's score, green first.
    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.snakes]
    }

    /// Who played each snake, green first, as places in [`Batch::names`].
    pub fn seats(&self) -> &[usize] {
        &self.seats[..self.snakes]
    }

    pub(crate) fn forfeited(&self) -> Vec<&'static str> {
        self.forfeits.iter().map(|forfeit| forfeit.colour.name()).collect()
    }
}

/// The rounds that have just finished, in seed order. See [`Arena::observe`](crate::Arena::observe).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Batch<'a> {
    /// The rounds.
    pub rounds: &'a [Round],
    /// The bots of the run, in the order given. A repeated name has `#2`, `#3` and so on added.
    pub names: &'a [String],
    /// The number of rounds finished so far, these included.
    pub done: u64,
    /// The number of rounds in the run.
    pub total: u64,
    pub(crate) seats_change: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    seed: u64,
    end: Ending,
    ticks: u64,
    scores: &'a [u32],
    bumps: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    green: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amber: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forfeited: Vec<&'static str>,
}

impl Batch<'_> {
    /// Writes one JSON line for each round, as `--json` does.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, mut out: impl io::Write) -> io::Result<()> {
        self.rounds.iter().try_for_each(|round| {
            let &Round { seed, end, ticks, bumps, seats, .. } = round;
            let [green, amber] = seats.map(|seat| self.seats_change.then(|| &*self.names[seat]));
            let (scores, forfeited) = (round.scores(), round.forfeited());
            let line = Line { seed, end, ticks, scores, bumps, green, amber, forfeited };
            serde_json::to_writer(&mut out, &line)?;
            out.write_all(b"\n")
        })
    }
}

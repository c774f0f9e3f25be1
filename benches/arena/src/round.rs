//! What is known of a round once it has been played.

use std::{fmt, time::Duration};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use snake_ai::Cutoff;
use snake_core::{Colour, End, MAX_SNAKES};

use crate::{Cause, Forfeit, Loss};

/// How a round in the arena ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// By the rules. A round in which all rivals forfeit counts as won by the snake that is left,
    /// and as a draw if none is.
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

impl<'de> Deserialize<'de> for Ending {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let stopped = [Cutoff::Stalled.into(), Cutoff::Capped.into(), Self::Forfeit];
        let stopped = stopped.into_iter().find(|ending| ending.name() == name);
        let ending = stopped.or_else(|| name.parse().ok().map(Self::Decided));
        ending.ok_or_else(|| de::Error::custom("no round ends that way"))
    }
}

/// One finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The snakes that went out or were beaten, earliest first.
    pub losses: Vec<Loss>,
    /// The bots that failed to answer.
    pub forfeits: Vec<Forfeit>,
    pub(crate) snakes: usize,
    pub(crate) scores: [u32; MAX_SNAKES],
    pub(crate) seats: [usize; MAX_SNAKES],
    /// How long it would take to watch at Classic speed, in whole milliseconds.
    pub(crate) play_time: Option<Duration>,
}

/// How well a snake did in a round. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finish {
    /// A forfeit comes before the tick is played, and a crash during it.
    Out {
        tick: u64,
        crashed: bool,
    },
    OutEaten,
    Unbeaten,
    Won,
}

impl Round {
    /// Each snake's score, green first.
    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.snakes]
    }

    /// Who played each snake, green first, as places in [`Batch::names`](crate::Batch::names).
    pub fn seats(&self) -> &[usize] {
        &self.seats[..self.snakes]
    }

    /// Each snake, and the bot that played it.
    pub(crate) fn sides(&self) -> impl Iterator<Item = (Colour, usize)> + Clone {
        Colour::ALL.into_iter().zip(self.seats().iter().copied())
    }

    pub(crate) fn loss(&self, snake: Colour) -> Option<&Loss> {
        self.losses.iter().find(|loss| loss.snake == snake)
    }

    pub(crate) fn forfeited(&self) -> impl Iterator<Item = Colour> {
        self.losses.iter().filter(|loss| loss.cause == Cause::Forfeit).map(|loss| loss.snake)
    }

    /// Whether nobody forfeited.
    pub(crate) fn was_played_out(&self) -> bool {
        self.forfeited().next().is_none()
    }

    pub(crate) fn finish(&self, snake: Colour) -> Finish {
        match self.loss(snake) {
            _ if self.end == End::Won(snake).into() => Finish::Won,
            None => Finish::Unbeaten,
            Some(Loss { cause: Cause::OutEaten, .. }) => Finish::OutEaten,
            Some(&Loss { cause, tick, .. }) => {
                Finish::Out { tick, crashed: cause != Cause::Forfeit }
            }
        }
    }
}

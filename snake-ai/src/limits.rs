use core::fmt;

use snake_core::{AnyStep, Board, Event};

/// Why a simulated round was stopped although the rules would let it go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cutoff {
    /// No fruit was eaten for 10 ticks per cell.
    Stalled,
    /// A Calm round that has had a bump reached 200 ticks per cell.
    Capped,
}

impl Cutoff {
    /// `stalled` or `capped`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stalled => "stalled",
            Self::Capped => "capped",
        }
    }
}

impl fmt::Display for Cutoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Watches one round between bots, and says when to stop it, since a bot can circle for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundLimits {
    stall_limit: u64,
    cap: u64,
    ticks: u64,
    last_meal: u64,
    bumps: u64,
}

impl RoundLimits {
    /// A round is stalled after this many ticks per cell without a fruit.
    pub const STALL_TICKS_PER_CELL: u64 = 10;
    /// A round that has had a bump is capped at this many ticks per cell.
    pub const CAP_TICKS_PER_CELL: u64 = 200;

    /// For a round that is about to start on `board`.
    #[inline]
    pub const fn new(board: Board) -> Self {
        let cells = board.area() as u64;
        let (stall_limit, cap) =
            (Self::STALL_TICKS_PER_CELL * cells, Self::CAP_TICKS_PER_CELL * cells);
        Self { stall_limit, cap, ticks: 0, last_meal: 0, bumps: 0 }
    }

    /// The same, but stalled after this many ticks without a fruit.
    #[must_use]
    pub const fn with_stall_limit(self, stall_limit: u64) -> Self {
        Self { stall_limit, ..self }
    }

    /// Takes note of one tick, a [`Step`](snake_core::Step) or an [`AnyStep`], and says whether to
    /// stop here. A tick that ends the round by the rules is never a cutoff.
    #[inline(always)]
    pub fn record(&mut self, step: &(impl Copy + Into<AnyStep>)) -> Option<Cutoff> {
        let step: AnyStep = (*step).into();
        self.ticks += 1;
        if step.ate() {
            self.last_meal = self.ticks;
        }
        self.bumps += u64::from(matches!(step.events(), [Event::Bumped(_)]));
        if step.end.is_some() {
            None
        } else if self.ticks - self.last_meal >= self.stall_limit {
            Some(Cutoff::Stalled)
        } else if self.bumps > 0 && self.ticks >= self.cap {
            Some(Cutoff::Capped)
        } else {
            None
        }
    }

    /// The number of bumps recorded.
    #[inline]
    pub const fn bumps(&self) -> u64 {
        self.bumps
    }
}

use std::fmt;

/// Who plays whom on each seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Solo,
    /// Two bots, each on its own side.
    Duel,
    /// Every pair, with both colours.
    Tournament,
    /// All at once, each from every seat in turn.
    Melee,
}

impl Format {
    /// Each round of a seed, as places in the list of bots, green first.
    pub(crate) fn seatings(self, bots: usize) -> Vec<Vec<usize>> {
        if self == Self::Tournament {
            let pairs = (0..bots).flat_map(|a| (a + 1..bots).map(move |b| (a, b)));
            return pairs.flat_map(|(a, b)| [vec![a, b], vec![b, a]]).collect();
        }
        let rotated = |by| (0..bots).map(|seat| (seat + by) % bots).collect();
        (0..self.rounds_per_seed(bots)).map(rotated).collect()
    }

    pub(crate) const fn rounds_per_seed(self, bots: usize) -> usize {
        match self {
            Self::Solo | Self::Duel => 1,
            Self::Tournament => bots * bots.saturating_sub(1),
            Self::Melee => bots,
        }
    }

    /// Whether `seats`, which all differ, is one of the [`seatings`](Self::seatings).
    pub(crate) fn allows(self, seats: &[usize], bots: usize) -> bool {
        self == Self::Tournament || self.seatings(bots).iter().any(|seating| seating == seats)
    }

    /// A key that sorts the [`seatings`](Self::seatings) into their order.
    pub(crate) fn order_of(self, seats: &[usize]) -> [usize; 3] {
        match (self, seats) {
            (Self::Tournament, &[a, b]) => [a.min(b), a.max(b), a],
            _ => [seats[0], 0, 0],
        }
    }
}

/// The name of its command.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solo => "solo",
            Self::Duel => "duel",
            Self::Tournament => "tournament",
            Self::Melee => "melee",
        })
    }
}

//! What a search says of its result.

use core::{cmp::Ordering, fmt};

use snake_core::{Direction, MAX_SNAKES};

use super::evaluation::{DECIDED, Value, WIN};

/// What one search by [`Expert`](crate::Expert) came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SearchReport {
    /// The move to play.
    pub direction: Direction,
    /// The depth of the last pass that it finished, in ticks. It is 0 if it did not search.
    pub depth: u8,
    /// The number of ticks that it searched in look-ahead.
    pub nodes: u32,
    pub(super) values: MoveValues,
    pub(super) line: ExpectedLine,
}

/// By direction.
pub(super) type MoveValues = [Option<MoveValue>; 4];

impl SearchReport {
    pub(super) const fn unsearched(direction: Direction) -> Self {
        Self { direction, depth: 0, nodes: 0, values: [None; 4], line: ExpectedLine::EMPTY }
    }

    /// The value of each move in the last pass that it finished. A move into a wall or a body is
    /// left out, unless there is no other.
    pub fn moves(&self) -> impl Iterator<Item = MoveValue> + Clone + use<> {
        self.values.into_iter().flatten()
    }

    /// The value of one of the [`moves`](Self::moves).
    pub const fn value_of(&self, direction: Direction) -> Option<MoveValue> {
        self.values[direction as usize]
    }

    /// The verdict on the position, which is that on its best move. `None` if it did not search.
    pub fn verdict(&self) -> Option<Verdict> {
        self.moves().map(|value| value.verdict).max()
    }

    /// Whether every move [loses](Verdict::Lost).
    pub fn is_lost(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::Lost { .. }))
    }

    /// The line that it expects, starting with its own [`direction`](Self::direction): for each
    /// tick, every snake's move, green first. No new fruit appears along it.
    pub fn line(&self) -> impl ExactSizeIterator<Item = &[Direction]> + Clone {
        self.line.ticks()
    }
}

/// What a search made of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub direction: Direction,
    /// What it leads to against the best answers.
    pub verdict: Verdict,
    /// If not, the move is at most this good: the search left it once it was no better than
    /// another. Every value from [`Expert::analyse`](crate::Expert::analyse) is exact.
    pub is_exact: bool,
}

/// How the round stands for the searching snake, if its rival sees each of its moves coming. A
/// better verdict compares as greater.
///
/// In a melee it is a forecast, since on each tick only the nearest rival is given a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It cannot escape a crash, or a rival's last point.
    Lost {
        /// The ticks until then, this one included.
        ticks: u32,
    },
    /// Nothing is decided within the search's depth. This is the gain that it expects on the
    /// scores as they stand, where a point is 1,000.
    Open(i32),
    /// It has found a win.
    Won {
        /// The ticks until then, this one included.
        ticks: u32,
    },
}

impl Verdict {
    pub(super) const fn of(value: Value) -> Self {
        let ticks = WIN.abs_diff(value.abs());
        match value {
            _ if value > DECIDED => Self::Won { ticks },
            _ if value < -DECIDED => Self::Lost { ticks },
            _ => Self::Open(value),
        }
    }

    fn rank(self) -> (u8, i64) {
        match self {
            Self::Lost { ticks } => (0, ticks.into()),
            Self::Open(gain) => (1, gain.into()),
            Self::Won { ticks } => (2, -i64::from(ticks)),
        }
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The first ticks of the principal variation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ExpectedLine {
    moves: [[Direction; MAX_SNAKES]; Self::MAX_TICKS],
    snakes: u8,
    ticks: u8,
}

impl ExpectedLine {
    const MAX_TICKS: usize = 32;
    pub(super) const EMPTY: Self = Self { moves: [[Direction::Up; _]; _], snakes: 0, ticks: 0 };

    /// `None` if it is full.
    pub(super) fn push(&mut self, moves: &[Direction]) -> Option<()> {
        self.moves.get_mut(usize::from(self.ticks))?[..moves.len()].copy_from_slice(moves);
        (self.snakes, self.ticks) = (moves.len() as u8, self.ticks + 1);
        Some(())
    }

    fn ticks(&self) -> impl ExactSizeIterator<Item = &[Direction]> + Clone {
        self.moves[..self.ticks.into()].iter().map(|moves| &moves[..self.snakes.into()])
    }
}

impl fmt::Debug for ExpectedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.ticks()).finish()
    }
}

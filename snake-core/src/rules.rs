use crate::named::named;

/// The rules of a solo round. The Daily is Classic on a fixed board and seed: see
/// [`Game::daily`](crate::Game::daily).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Walls and the snake's own body end the round.
    #[default]
    Classic,
    /// Each edge leads to the far side.
    Wrap,
    /// As Wrap, but biting itself costs the snake three cells of tail while it can spare them.
    Calm,
}

named!(pub Mode { "classic" => [Self::Classic], "wrap" => [Self::Wrap], "calm" => [Self::Calm] });

impl Mode {
    /// Every mode.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Wrap, Self::Calm];

    /// Whether each edge leads to the far side.
    #[inline]
    pub const fn wraps(self) -> bool {
        !matches!(self, Self::Classic)
    }
}

/// Which game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// One snake.
    Solo(Mode),
    /// Two snakes, between solid walls.
    Duel {
        /// The score that wins at once.
        target: u32,
    },
}

impl Rules {
    /// Whether each edge leads to the far side.
    #[inline]
    pub const fn wraps(self) -> bool {
        matches!(self, Self::Solo(mode) if mode.wraps())
    }

    /// The number of snakes on the board.
    pub const fn snake_count(self) -> usize {
        match self {
            Self::Solo(_) => 1,
            Self::Duel { .. } => 2,
        }
    }

    /// The score that wins a duel.
    #[inline]
    pub const fn target(self) -> Option<u32> {
        match self {
            Self::Solo(_) => None,
            Self::Duel { target } => Some(target),
        }
    }

    /// `classic`, `wrap`, `calm` or `duel`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solo(mode) => mode.name(),
            Self::Duel { .. } => "duel",
        }
    }
}

impl From<Mode> for Rules {
    fn from(mode: Mode) -> Self {
        Self::Solo(mode)
    }
}

/// A side in a duel. The solo snake counts as green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Starts on the left, and comes first in every list.
    Green,
    /// Starts on the right.
    Amber,
}

named!(pub Colour { "green" => [Self::Green], "amber" => [Self::Amber] });

impl Colour {
    /// Both colours, green first.
    pub const ALL: [Self; 2] = [Self::Green, Self::Amber];

    /// The other side.
    #[inline]
    pub const fn rival(self) -> Self {
        match self {
            Self::Green => Self::Amber,
            Self::Amber => Self::Green,
        }
    }

    /// This side's place in a list of snakes, moves, events or scores.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum End {
    /// The solo snake hit a wall.
    Wall,
    /// The solo snake bit itself.
    SelfBite,
    /// The solo snake covers the board, and has won.
    Filled,
    /// This side of a duel reached the target or outlived its rival.
    Won(Colour),
    /// Both snakes died on one tick, or they left no cell for the next fruit.
    Draw,
}

named!(pub End {
    "wall" => [Self::Wall],
    "self" => [Self::SelfBite],
    "filled" => [Self::Filled],
    "green" => [Self::Won(Colour::Green)],
    "amber" => [Self::Won(Colour::Amber)],
    "draw" => [Self::Draw],
});

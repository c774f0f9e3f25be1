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
    /// As Wrap, but a bite or a wall costs the snake three cells of tail while it can spare them.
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

/// How snakes move, how many fruit there are, and the score that wins.
///
/// Solo rules come from a [`Mode`]. Two snakes or more play to a target, by [`versus`](Self::versus).
/// They are checked when a position is made.
///
/// ```
/// use snake_core::{Mode, Rules};
///
/// let solo = Rules::from(Mode::Calm).with_fruit_count(3);
/// let melee = Rules::versus(15).with_wrap(true);
/// assert!(solo.wraps() && melee.wraps());
/// assert_eq!((solo.target(), melee.target()), (None, Some(15)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    pub(crate) mode: Mode,
    pub(crate) target: Option<u32>,
    pub(crate) fruit_count: u8,
}

impl Rules {
    /// The most fruit that a round can have at once.
    pub const MAX_FRUIT: u8 = 16;

    /// One snake and one fruit. `Rules::from(mode)` is the same.
    pub const fn solo(mode: Mode) -> Self {
        Self { mode, target: None, fruit_count: 1 }
    }

    /// A duel or a melee with solid edges and one fruit, in which `target` wins at once.
    pub const fn versus(target: u32) -> Self {
        Self { mode: Mode::Classic, target: Some(target), fruit_count: 1 }
    }

    /// The same, with edges that do or do not lead to the far side. Calm without them is Classic.
    #[must_use]
    pub const fn with_wrap(self, wraps: bool) -> Self {
        match (self.wraps(), wraps) {
            (false, true) => Self { mode: Mode::Wrap, ..self },
            (true, false) => Self { mode: Mode::Classic, ..self },
            _ => self,
        }
    }

    /// The same, with 1 to 16 fruit at once.
    #[must_use]
    pub const fn with_fruit_count(self, fruit_count: u8) -> Self {
        Self { fruit_count, ..self }
    }

    /// How snakes move. With a target it is Classic or Wrap.
    #[inline]
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// Whether each edge leads to the far side.
    #[inline]
    pub const fn wraps(self) -> bool {
        self.mode.wraps()
    }

    /// The score that wins a duel or a melee.
    #[inline]
    pub const fn target(self) -> Option<u32> {
        self.target
    }

    /// How many fruit a game keeps on the board, while there is room.
    #[inline]
    pub const fn fruit_count(self) -> u8 {
        self.fruit_count
    }
}

impl From<Mode> for Rules {
    fn from(mode: Mode) -> Self {
        Self::solo(mode)
    }
}

/// The first word of a diagram, and the `mode` of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModeName {
    Solo(Mode),
    Duel,
    Melee,
}

named!(pub(crate) ModeName {
    "classic" => [Self::Solo(Mode::Classic)],
    "wrap" => [Self::Solo(Mode::Wrap)],
    "calm" => [Self::Solo(Mode::Calm)],
    "duel" => [Self::Duel],
    "melee" => [Self::Melee],
});

impl ModeName {
    pub(crate) const fn of(mode: Mode, snakes: usize) -> Self {
        match snakes {
            0 | 1 => Self::Solo(mode),
            2 => Self::Duel,
            _ => Self::Melee,
        }
    }

    /// How many snakes it is for, given how many a file lists.
    pub(crate) fn snakes(self, listed: usize) -> usize {
        match self {
            Self::Solo(_) => 1,
            Self::Duel => 2,
            Self::Melee => listed.clamp(3, MAX_SNAKES),
        }
    }
}

/// The most snakes that a round can have.
pub const MAX_SNAKES: usize = 8;

/// Names a snake. They are listed in this order, and the solo snake is green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The first, which starts on the left.
    Green,
    /// The second, which starts on the right.
    Amber,
    /// The third.
    Blue,
    /// The fourth.
    Pink,
    /// The fifth.
    Teal,
    /// The sixth.
    Red,
    /// The seventh.
    White,
    /// The eighth.
    Lilac,
}

named!(pub Colour {
    "green" => [Self::Green],
    "amber" => [Self::Amber],
    "blue" => [Self::Blue],
    "pink" => [Self::Pink],
    "teal" => [Self::Teal],
    "red" => [Self::Red],
    "white" => [Self::White],
    "lilac" => [Self::Lilac],
});

impl Colour {
    /// Every colour, green first.
    pub const ALL: [Self; MAX_SNAKES] = [
        Self::Green,
        Self::Amber,
        Self::Blue,
        Self::Pink,
        Self::Teal,
        Self::Red,
        Self::White,
        Self::Lilac,
    ];

    /// The two sides of a duel.
    pub const DUEL: [Self; 2] = [Self::Green, Self::Amber];

    /// The other side of a duel. In a melee, the colour that starts on the same row.
    #[inline]
    pub const fn rival(self) -> Self {
        Self::ALL[self.index() ^ 1]
    }

    /// This colour's place in a list of snakes, moves, events or scores.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum End {
    /// The solo snake hit a wall or the edge.
    Wall,
    /// The solo snake bit itself.
    SelfBite,
    /// The solo snake covers every cell that is not a wall, and has won.
    Filled,
    /// This snake reached the target or outlived every rival.
    Won(Colour),
    /// The last snakes died on one tick, several reached the target at once, or the board is full.
    Draw,
}

named!(pub End {
    "wall" => [Self::Wall],
    "self" => [Self::SelfBite],
    "filled" => [Self::Filled],
    "green" => [Self::Won(Colour::Green)],
    "amber" => [Self::Won(Colour::Amber)],
    "blue" => [Self::Won(Colour::Blue)],
    "pink" => [Self::Won(Colour::Pink)],
    "teal" => [Self::Won(Colour::Teal)],
    "red" => [Self::Won(Colour::Red)],
    "white" => [Self::Won(Colour::White)],
    "lilac" => [Self::Won(Colour::Lilac)],
    "draw" => [Self::Draw],
});

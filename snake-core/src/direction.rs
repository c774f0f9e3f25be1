use core::{fmt, str::FromStr};

use crate::UnknownName;

const NAMES: [&str; 4] = ["up", "right", "down", "left"];

/// One of the four ways in which a snake can move. `y` grows downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// Every direction, clockwise from [`Up`](Self::Up). `direction as usize` is its index here.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Reads the two lowest bits.
    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// The way straight back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::from_bits(self as u32 ^ 2)
    }

    /// A quarter turn to the snake's own left.
    #[inline]
    pub const fn turn_left(self) -> Self {
        Self::from_bits(self as u32 + 3)
    }

    /// A quarter turn to the snake's own right.
    #[inline]
    pub const fn turn_right(self) -> Self {
        Self::from_bits(self as u32 + 1)
    }

    /// What a step this way adds to `x` and to `y`.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        const X: [i8; 4] = [0, 1, 0, -1];
        const Y: [i8; 4] = [-1, 0, 1, 0];
        (X[self as usize], Y[self as usize])
    }

    /// `U`, `R`, `D` or `L`, as a replay spells it.
    #[inline]
    pub const fn letter(self) -> char {
        b"URDL"[self as usize] as char
    }

    /// Reads a [`letter`](Self::letter) in either case.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'U' | 'u' => Some(Self::Up),
            'R' | 'r' => Some(Self::Right),
            'D' | 'd' => Some(Self::Down),
            'L' | 'l' => Some(Self::Left),
            _ => None,
        }
    }

    /// `up`, `right`, `down` or `left`.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a [`name`](Self::name) or a [`letter`](Self::letter), in any case.
impl FromStr for Direction {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let is_spelt = |way: &Self| {
            text.eq_ignore_ascii_case(way.name()) || text.eq_ignore_ascii_case(&way.name()[..1])
        };
        Self::ALL.into_iter().find(is_spelt).ok_or(UnknownName { expected: &NAMES })
    }
}

/// Lets a solo game take a bare direction where a duel takes two.
impl From<Direction> for [Direction; 1] {
    #[inline]
    fn from(direction: Direction) -> Self {
        [direction]
    }
}

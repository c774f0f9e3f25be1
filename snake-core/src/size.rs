//! How much room a position sets aside.

use core::{
    fmt::Debug,
    hash::Hash,
    ops::{BitAnd, BitOr, BitXor, Not},
};

use crate::Snake;

/// Room for any board of up to `SIDE` cells a side, from 4 to 64.
///
/// A position never allocates, so its type says how large its board may be. The rules, the fruit
/// and the [checksum](crate::GameOf::checksum) are the same at every size.
///
/// ```
/// use snake_core::{Board, Game, Mode, Position, UpTo};
///
/// type Toy = Position<1, UpTo<8>>;
/// assert!(size_of::<Toy>() <= 128);
///
/// let game = Game::new(Toy::start(Mode::Wrap, Board::new(8, 8)?)?, 7);
/// assert_eq!(game.checksum(), Game::solo(Mode::Wrap, Board::new(8, 8)?, 7).checksum());
/// assert!(Toy::start(Mode::Wrap, Board::SMALL).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UpTo<const SIDE: usize = 64> {}

/// The largest board that a type has room for. Only [`UpTo`] implements it.
pub trait Size: Storage + Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The longest side.
    const SIDE: u8;
    /// A row of a [`CellSet`](crate::CellSet): the narrowest integer with a bit for each column.
    type Row: Row;
    /// As many rows as a row has bits.
    type Rows: Copy + Eq + Hash + Send + Sync + AsRef<[Self::Row]> + AsMut<[Self::Row]>;
    #[doc(hidden)]
    const NO_ROWS: Self::Rows;
    #[doc(hidden)]
    const NO_SNAKE: &'static Snake<Self>;
}

/// Seals [`Size`].
#[allow(unreachable_pub, reason = "a sealing trait is public in a private module")]
pub trait Storage {
    /// A power of two of words, with two bits for each cell of the board.
    type Lanes: Copy + Send + Sync + AsRef<[u32]> + AsMut<[u32]>;
    const NO_LANES: Self::Lanes;
}

/// The integer that holds a row.
#[allow(unreachable_pub, reason = "a sealed trait is public in a private module")]
pub trait Row:
    Copy
    + Eq
    + Into<u64>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const ZERO: Self;
    fn bit(x: u8) -> Self;
    fn truncate(bits: u64) -> Self;
}

macro_rules! sizes {
    ($row:ty: $($side:literal)+) => {
        impl Row for $row {
            const ZERO: Self = 0;

            #[inline(always)]
            fn bit(x: u8) -> Self {
                Self::wrapping_shl(1, x.into())
            }

            #[inline(always)]
            fn truncate(bits: u64) -> Self {
                bits as Self
            }
        }
        $(
            #[doc(hidden)]
            impl Size for UpTo<$side> {
                const SIDE: u8 = $side;
                type Row = $row;
                type Rows = [$row; <$row>::BITS as usize];
                const NO_ROWS: Self::Rows = [0; _];
                const NO_SNAKE: &'static Snake<Self> = &Snake::OUT;
            }

            impl Storage for UpTo<$side> {
                type Lanes = [u32; usize::div_ceil($side * $side, 16).next_power_of_two()];
                const NO_LANES: Self::Lanes = [0; _];
            }
        )+
    };
}

sizes!(u8: 4 5 6 7 8);
sizes!(u16: 9 10 11 12 13 14 15 16);
sizes!(u32: 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32);
sizes!(u64: 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64);

//! Snakes as an array or as a slice, and the ways from one kind of position to the other.

#[cfg(feature = "alloc")]
use alloc::{borrow::ToOwned, boxed::Box};

use crate::{
    AnyPosition, Board, CellSet, MAX_SNAKES, Mode, Position, PositionOf, SetupError, Size, Snake,
    UpTo, fruit_list::FruitList, packed_cell::PackedCell,
};

/// The snakes of a position: an array of them, or a slice. Take it to write one function for every
/// kind of position.
///
/// ```
/// use snake_core::{AnyPosition, Board, Duel, PositionOf, Snakes};
///
/// fn longest<T: Snakes + ?Sized>(position: &PositionOf<T>) -> Option<usize> {
///     position.living().map(|(_, snake)| snake.length()).max()
/// }
///
/// let duel = Duel::new(Board::LARGE, 15)?;
/// let any: &AnyPosition = &duel;
/// assert_eq!((longest(&duel), longest(any)), (Some(3), Some(3)));
/// # Ok::<(), snake_core::SetupError>(())
/// ```
pub trait Snakes<S: Size = UpTo>: AsRef<[Snake<S>]> + AsMut<[Snake<S>]> + Erase<S> {}

impl<const N: usize, S: Size> Snakes<S> for [Snake<S>; N] {}

impl<S: Size> Snakes<S> for [Snake<S>] {}

/// Seals [`Snakes`], and makes the coercion that generic code cannot write.
#[allow(unreachable_pub, reason = "a sealing trait is public in a private module")]
pub trait Erase<S: Size> {
    fn erase(position: &PositionOf<Self, S>) -> &AnyPosition<S>;
}

impl<const N: usize, S: Size> Erase<S> for [Snake<S>; N] {
    #[inline(always)]
    fn erase(position: &Position<N, S>) -> &AnyPosition<S> {
        position
    }
}

impl<S: Size> Erase<S> for [Snake<S>] {
    #[inline(always)]
    fn erase(position: &AnyPosition<S>) -> &AnyPosition<S> {
        position
    }
}

impl<const N: usize, S: Size> Position<N, S> {
    /// Not yet a valid position. Every position starts as this.
    pub(crate) const BLANK: Self = {
        assert!(1 <= N && N <= MAX_SNAKES, "a position has 1 to 8 snakes");
        Self {
            fruit: FruitList::EMPTY,
            simple_corner: PackedCell::NOWHERE,
            board: Board::SMALLEST,
            end: None,
            mode: Mode::Classic,
            target: 0,
            fruit_count: 0,
            wall_count: 0,
            occupied: CellSet::EMPTY,
            snakes: [Snake::OUT; N],
        }
    };
}

/// Copies a position that has `N` snakes.
impl<const N: usize, S: Size> TryFrom<&AnyPosition<S>> for Position<N, S> {
    type Error = SetupError;

    #[inline]
    fn try_from(any: &AnyPosition<S>) -> Result<Self, SetupError> {
        let mut position = Self::BLANK;
        position.try_clone_from(any)?;
        Ok(position)
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> PositionOf<T, S> {
    /// Becomes equal to `source`. It copies only what the board and the bodies use.
    ///
    /// # Errors
    /// If `source` has another number of snakes. Nothing changes then.
    #[inline]
    pub fn try_clone_from(&mut self, source: &AnyPosition<S>) -> Result<(), SetupError> {
        self.check_snake_count(source.snake_count())?;
        self.copy_from(source);
        Ok(())
    }

    #[inline]
    pub(crate) fn check_snake_count(&self, found: usize) -> Result<(), SetupError> {
        let expected = self.snake_count();
        if found == expected { Ok(()) } else { Err(SetupError::SnakeCount { expected, found }) }
    }
}

/// Evaluates `$value` with the constant `$n` set to `$count`, or to the nearest that a round can have.
#[cfg(feature = "alloc")]
macro_rules! with_snake_count {
    ($count:expr, $n:ident => $value:expr) => {
        with_snake_count!($count, $n => $value, 0..=1 => 1, 2 => 2, 3 => 3, 4 => 4, 5 => 5, 6 => 6, 7 => 7, _ => 8)
    };
    ($count:expr, $n:ident => $value:expr, $($pattern:pat => $number:literal),+) => {
        match $count {
            $($pattern => {
                const $n: usize = $number;
                $value
            })+
        }
    };
}

#[cfg(feature = "alloc")]
pub(crate) use with_snake_count;

#[cfg(feature = "alloc")]
impl<S: Size> AnyPosition<S> {
    pub(crate) fn blank(snakes: usize) -> Box<Self> {
        with_snake_count!(snakes, N => Box::new(Position::<N, S>::BLANK))
    }
}

#[cfg(feature = "alloc")]
impl<S: Size> ToOwned for AnyPosition<S> {
    type Owned = Box<Self>;

    fn to_owned(&self) -> Box<Self> {
        let mut copy = Self::blank(self.snake_count());
        copy.copy_from(self);
        copy
    }

    /// Allocates only if `target` has another number of snakes.
    #[inline]
    fn clone_into(&self, target: &mut Box<Self>) {
        if target.try_clone_from(self).is_err() {
            *target = self.to_owned();
        }
    }
}

#[cfg(feature = "alloc")]
impl<S: Size> Clone for Box<AnyPosition<S>> {
    fn clone(&self) -> Self {
        (**self).to_owned()
    }

    fn clone_from(&mut self, source: &Self) {
        (**source).clone_into(self);
    }
}

//! One game of a batch.

use snake_core::{AnyGame, AnyPosition, Direction, Game, GameOf, PositionOf, Snake, Snakes};

use crate::RoundLimits;

pub(super) struct Slot {
    pub(super) game: Stored,
    pub(super) limits: RoundLimits,
    pub(super) is_over: bool,
}

#[allow(clippy::large_enum_variant, reason = "solo games lie side by side, which is twice as fast")]
pub(super) enum Stored {
    Solo(Game<1>),
    Rivals(AnyGame),
}

impl Stored {
    pub(super) fn new(start: &AnyPosition) -> Self {
        start.try_into().map_or_else(
            |_| Self::Rivals(AnyGame::new(start, 0)),
            |solo| Self::Solo(Game::new(solo, 0)),
        )
    }

    #[inline(always)]
    pub(super) fn get(&self) -> &GameOf<[Snake]> {
        match self {
            Self::Solo(game) => game,
            Self::Rivals(game) => game,
        }
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self) -> &mut GameOf<[Snake]> {
        match self {
            Self::Solo(game) => game,
            Self::Rivals(game) => game,
        }
    }
}

/// Which ways are [safe moves](crate::safe_moves), or all if none is. It has no branch on what lies
/// ahead, since a learner's moves cannot be predicted.
#[inline(always)]
pub(super) fn action_mask<T: Snakes + ?Sized>(position: &PositionOf<T>, snake: &Snake) -> [i8; 4] {
    let (board, head, rows) = (position.board(), snake.head(), position.occupied().rows());
    let mut mask = [0; 4];
    for way in Direction::ALL {
        let mut cell = head;
        (cell.x, cell.y) = (
            head.x.wrapping_add_signed(way.offset().0),
            head.y.wrapping_add_signed(way.offset().1),
        );
        if position.rules().wraps() && !snake.is_out() {
            cell = board.wrapping_neighbour(head, way);
        }
        let mut is_free =
            rows[usize::from(cell.y) % rows.len()].wrapping_shr(cell.x.into()) & 1 == 0;
        for other in position.snakes().as_ref() {
            is_free |= u16::from_ne_bytes(other.tail().into()) == u16::from_ne_bytes(cell.into());
        }
        mask[way as usize] =
            (is_free & (cell.x < board.width()) & (cell.y < board.height())).into();
    }
    if mask == [0; 4] { [1; 4] } else { mask }
}

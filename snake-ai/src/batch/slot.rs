//! One game of a batch.

use snake_core::{AnyGame, AnyPosition, Cell, Game, GameOf, PositionOf, Snake, Snakes};

use crate::{RoundLimits, safe_moves};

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

/// Which ways are [safe moves](crate::safe_moves), or all if none is.
#[inline(always)]
pub(super) fn action_mask<T: Snakes + ?Sized>(position: &PositionOf<T>, snake: &Snake) -> [i8; 4] {
    let (board, head, rows) = (position.board(), snake.head(), position.occupied().rows());
    // Both differences wrap round at 0, so this is one comparison for each axis.
    let is_inland = (head.x.wrapping_sub(1) < board.width() - 2)
        & (head.y.wrapping_sub(1) < board.height() - 2);
    let mask = if snake.is_out() || position.rules().wraps() && !is_inland {
        mask_by_each_move(position, snake)
    } else {
        // A byte for each way, with no branch on what lies ahead: a learner's moves cannot be predicted.
        let row = |y: u8| {
            rows[usize::from(y) % rows.len()].rotate_right(u32::from(head.x).wrapping_sub(1)) as u32
        };
        let (above, level, below) = (row(head.y.wrapping_sub(1)), row(head.y), row(head.y + 1));
        let mut free = !(above >> 1 & 1 | (level & 4) << 6 | (below & 2) << 15 | (level & 1) << 24);
        let number = |cell: Cell| u16::from_le_bytes(cell.into());
        for other in position.snakes().as_ref() {
            let gap = number(other.tail()).wrapping_sub(number(head)) as i16;
            free |=
                u32::from_le_bytes([gap == -256, gap == 1, gap == 256, gap == -1].map(u8::from));
        }
        let on_board =
            [head.y > 0, head.x + 1 < board.width(), head.y + 1 < board.height(), head.x > 0];
        free & u32::from_le_bytes(on_board.map(u8::from))
    };
    (if mask == 0 { 0x0101_0101 } else { mask }).to_le_bytes().map(u8::cast_signed)
}

#[inline(never)]
fn mask_by_each_move<T: Snakes + ?Sized>(position: &PositionOf<T>, snake: &Snake) -> u32 {
    safe_moves(position, snake).map(|step| 1 << (8 * step.direction as u32)).sum()
}

//! A board packed by the two shades of a checkerboard.
//!
//! Every step changes shade, so the front of a wave lies on one shade and needs only half of the
//! bits. A shade of 11x11 takes two words, and one of 20x20 takes four.

use core::array;

use snake_core::{Board, Cell, CellSet};

/// Cells of one shade. Row `y` is lane `y / WORDS` of word `y % WORDS`, so that the rows above
/// and below are in the next words and need no shift. Column `x` is bit `x / 2` of its lane.
pub(super) type Shade<const WORDS: usize> = [u64; WORDS];

/// The place of one cell in a pair of shades.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub(super) shade: usize,
    pub(super) word: usize,
    pub(super) bit: u64,
}

/// The packing of one board. `WORDS` is even, so all rows in a word start on the same shade.
#[derive(Clone, Copy)]
pub(super) struct Checkerboard<const WORDS: usize> {
    board: Board,
    lane: u32,
    /// 0 or 1 columns added on the left, to choose which shade is shade 0.
    indent: u8,
}

/// Half a row, with room for one spare column that keeps a shift out of the next lane.
const fn lane_width(board: Board) -> u32 {
    board.width() as u32 / 2 + 1
}

/// Whether a shade of `board` fits in this many words.
#[inline]
pub(super) const fn fits(board: Board, words: u32) -> bool {
    (board.height() as u32).div_ceil(words) * lane_width(board) <= u64::BITS
}

impl<const WORDS: usize> Checkerboard<WORDS> {
    /// A packing in which `first` is on shade 0. The board must [fit](fits).
    #[inline(always)]
    pub(super) const fn new(board: Board, first: Cell) -> Self {
        Self { board, lane: lane_width(board), indent: (first.x ^ first.y) & 1 }
    }

    #[inline(always)]
    pub(super) const fn slot(self, cell: Cell) -> Slot {
        let (x, y) = ((cell.x + self.indent) as usize, cell.y as usize);
        let place = (y / WORDS) as u32 * self.lane + x as u32 / 2;
        Slot { shade: (x ^ y) & 1, word: y % WORDS, bit: 1u64.wrapping_shl(place) }
    }

    /// Both shades of the cells that are on the board and not in `taken`.
    #[inline(always)]
    pub(super) fn pack_free(self, taken: &CellSet) -> [Shade<WORDS>; 2] {
        let rows = &taken.rows()[..self.board.height().into()];
        let mut shades = [[0; WORDS]; 2];
        for word in 0..WORDS {
            let (mut even, mut odd) = (0u64, 0u64);
            let (mut y, mut place) = (word, 0);
            while let Some(row) = rows.get(y) {
                let halves = unzip(!row & self.board.row_mask(), self.board.width());
                even |= u64::from(halves as u32).wrapping_shl(place);
                odd |= (halves >> 32).wrapping_shl(place);
                (y, place) = (y + WORDS, place + self.lane);
            }
            (shades[word % 2][word], shades[1 - word % 2][word]) =
                core::hint::select_unpredictable(self.indent == 0, (even, odd), (odd << 1, even));
        }
        shades
    }

    /// The cells next to `front`, which is on `shade`. Some of them may be off the board.
    #[inline(always)]
    pub(super) fn neighbours(self, front: &Shade<WORDS>, shade: usize) -> Shade<WORDS> {
        array::from_fn(|word| {
            let row = front[word];
            let beside = if (word + shade).is_multiple_of(2) { row >> 1 } else { row << 1 };
            let above = if word == 0 { front[WORDS - 1] << self.lane } else { front[word - 1] };
            let below = if word == WORDS - 1 { front[0] >> self.lane } else { front[word + 1] };
            row | beside | above | below
        })
    }
}

/// The even columns of `row` in the low half of a word, and the odd ones in the high half.
#[inline(always)]
fn unzip(row: u64, width: u8) -> u64 {
    static UNZIPPED: [u64; 256] = {
        let mut table = [0; 256];
        let mut byte = 1usize;
        while byte < 256 {
            let x = byte.trailing_zeros();
            table[byte] = table[byte & (byte - 1)] | 1 << (x / 2 + x % 2 * 32);
            byte += 1;
        }
        table
    };
    let byte = |i: usize| UNZIPPED[usize::from((row >> (8 * i)) as u8)] << (4 * i);
    let bytes = |count: usize| (0..count).fold(0, |halves, i| halves | byte(i));
    match width {
        ..=16 => bytes(2),
        17..=24 => bytes(3),
        _ => bytes(8),
    }
}

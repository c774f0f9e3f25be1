//! A board packed by the two shades of a checkerboard.
//!
//! Every step changes shade, so the front of a wave lies on one shade and needs only half of the
//! bits. A shade of 11x11 takes two words, and one of 20x20 takes four.

use core::{array, hint::select_unpredictable};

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

/// A packing with lanes of `LANE` bits. `WORDS` is even, so all rows in a word start on one shade.
#[derive(Clone, Copy)]
pub(super) struct Checkerboard<const WORDS: usize, const LANE: usize> {
    /// 0 or 1 columns added on the left, to choose which shade is shade 0.
    indent: u8,
}

impl<const WORDS: usize, const LANE: usize> Checkerboard<WORDS, LANE> {
    const LANES: usize = u64::BITS as usize / LANE;

    /// A row needs one spare column, which keeps a shift out of the next lane.
    #[inline(always)]
    pub(super) const fn fits(board: Board) -> bool {
        (board.width() as usize) < 2 * LANE && board.height() as usize <= WORDS * Self::LANES
    }

    /// A packing in which `first` is on shade 0.
    #[inline(always)]
    pub(super) const fn new(first: Cell) -> Self {
        Self { indent: (first.x ^ first.y) & 1 }
    }

    #[inline(always)]
    pub(super) const fn slot(self, cell: Cell) -> Slot {
        let (x, y) = (cell.x as usize + self.indent as usize, cell.y as usize);
        let place = y / WORDS * LANE + x / 2;
        Slot { shade: (x ^ y) & 1, word: y % WORDS, bit: 1u64.wrapping_shl(place as u32) }
    }

    /// Both shades of the cells that are on `board` and not in `taken`.
    #[inline(always)]
    pub(super) fn pack_free(self, board: Board, taken: &CellSet) -> [Shade<WORDS>; 2] {
        let mut shades = [[0; WORDS]; 2];
        for word in 0..WORDS {
            let (mut even, mut odd) = (0, 0);
            for lane in 0..Self::LANES {
                let y = lane * WORDS + word;
                if y >= board.height().into() {
                    break;
                }
                let halves = unzip(!taken.rows()[y] & board.row_mask(), LANE.div_ceil(4).min(8));
                even |= u64::from(halves as u32) << (lane * LANE);
                odd |= halves >> 32 << (lane * LANE);
            }
            (shades[word % 2][word], shades[1 - word % 2][word]) =
                select_unpredictable(self.indent == 0, (even, odd), (odd << 1, even));
        }
        shades
    }

    /// The cells next to `front`, which is on `shade`. Some of them may be off the board.
    #[inline(always)]
    pub(super) fn neighbours(front: &Shade<WORDS>, shade: usize) -> Shade<WORDS> {
        array::from_fn(|word| {
            let row = front[word];
            let beside = if (word + shade).is_multiple_of(2) { row >> 1 } else { row << 1 };
            let above = if word == 0 { front[WORDS - 1] << LANE } else { front[word - 1] };
            let below = if word == WORDS - 1 { front[0] >> LANE } else { front[word + 1] };
            row | beside | above | below
        })
    }
}

/// The even columns in the first `bytes` of `row` as the low half of a word, and the odd ones as
/// the high half.
#[inline(always)]
fn unzip(row: u64, bytes: usize) -> u64 {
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
    (0..bytes)
        .fold(0, |halves, i| halves | UNZIPPED[usize::from((row >> (8 * i)) as u8)] << (4 * i))
}

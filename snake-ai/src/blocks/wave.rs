//! Breadth-first search that takes a whole ring of cells at each step.
//!
//! A board is dealt over `K` words: row `y` lies in word `y % K`, beside the other rows of that
//! word. The cells above and below a word's cells are then the same bits of the words next to it,
//! and a step sideways never carries into another word. The medium lawn takes four words.
//!
//! A board too large for 8 words has a word for each row, and only the rows next to the front are
//! visited, so that a long corridor costs little.

use snake_core::{Board, Cell, Direction, PositionOf, Snakes};

use super::SIDE;

/// Calls a function whose first generic parameter is `K`, with the smallest that holds `$board`.
macro_rules! sized {
    ($board:expr, $function:ident $arguments:tt) => {
        match $board {
            board if $crate::blocks::EVERY_SIZE && $crate::blocks::wave::fits(board, 2) => $function::<2, _> $arguments,
            board if $crate::blocks::EVERY_SIZE && $crate::blocks::wave::fits(board, 4) => $function::<4, _> $arguments,
            board if $crate::blocks::wave::fits(board, 8) => $function::<8, _> $arguments,
            _ => $function::<{ $crate::blocks::SIDE }, _> $arguments,
        }
    };
}

pub(super) use sized;

/// Whether `board` can be dealt over `words` words.
#[inline]
pub(super) fn fits(board: Board, words: u32) -> bool {
    u32::from(board.height()).div_ceil(words) * u32::from(board.width()) <= u64::BITS
}

/// For each width, the first bit of every row in a word.
const FIRST_COLUMNS: [u64; SIDE + 1] = {
    let mut columns = [0; SIDE + 1];
    let mut width = 1;
    while width <= SIDE {
        let mut bit = 0;
        while bit < SIDE {
            columns[width] |= 1 << bit;
            bit += width;
        }
        width += 1;
    }
    columns
};

/// A search in progress. Every cell passed to it must be on its board.
pub(super) struct Wave<const K: usize> {
    board: Board,
    wraps: bool,
    /// The cells that may be entered and have not been reached.
    open: [u64; K],
    front: Front<K>,
}

/// The cells that a search reached on its latest step.
#[derive(Clone, Copy)]
pub(super) struct Front<const K: usize> {
    cells: [u64; K],
    /// Zero once it is empty. With a word for each row, bit `k` says if word `k` has a cell.
    busy: u64,
}

/// The step by which each cell was reached, as the two bits of its [`Direction`].
pub(super) struct Arrivals<const K: usize>([[u64; 2]; K]);

impl<const K: usize> Arrivals<K> {
    pub(super) const NONE: Self = Self([[0; 2]; K]);

    #[inline]
    pub(super) fn at(&self, board: Board, cell: Cell) -> Direction {
        let (word, bit) = place::<K>(board, cell);
        let [low, high] = self.0[word].map(|plane| plane.wrapping_shr(bit) as usize & 1);
        Direction::ALL[high * 2 + low]
    }
}

/// The word that holds `cell`, and its bit there.
#[inline]
pub(super) fn place<const K: usize>(board: Board, cell: Cell) -> (usize, u32) {
    let y = usize::from(cell.y);
    (y % K, (y / K) as u32 * u32::from(board.width()) + u32::from(cell.x))
}

/// The cells of `position` that hold neither a snake nor a wall.
#[inline(always)]
pub(super) fn free_cells<const K: usize, T: Snakes + ?Sized>(position: &PositionOf<T>) -> [u64; K] {
    let board = position.board();
    let mut free = [0; K];
    let rows = position.occupied().rows();
    let height = usize::from(board.height());
    for (lane, rows) in rows.as_chunks::<K>().0.iter().take(height.div_ceil(K)).enumerate() {
        let shift = lane as u32 * u32::from(board.width());
        for (k, (word, row)) in free.iter_mut().zip(rows).enumerate() {
            let on_board = if lane * K + k < height { board.row_mask() } else { 0 };
            *word |= (!row & on_board).wrapping_shl(shift);
        }
    }
    free
}

impl<const K: usize> Wave<K> {
    /// A search over the free cells of `position`, with `from` as its front.
    #[inline(always)]
    pub(super) fn new<T: Snakes + ?Sized>(position: &PositionOf<T>, from: Cell) -> Self {
        let board = position.board();
        let (mut open, mut front) = (free_cells(position), Front::EMPTY);
        front.insert(board, from);
        let (word, bit) = place::<K>(board, from);
        open[word] &= !1u64.wrapping_shl(bit);
        Self { board, wraps: position.rules().wraps(), open, front }
    }

    /// Lets the wave into `cell`, which it must not have reached.
    #[inline(always)]
    pub(super) fn open(&mut self, cell: Cell) {
        let (word, bit) = place::<K>(self.board, cell);
        self.open[word] |= 1u64.wrapping_shl(bit);
    }

    /// Whether the latest step reached `cell`.
    #[inline(always)]
    pub(super) fn is_at(&self, cell: Cell) -> bool {
        self.front.contains(self.board, cell)
    }

    /// Takes one step, and says whether it reached any cell. Of several ways into a cell,
    /// `arrivals` gets the first in [`Direction::ALL`].
    #[inline(always)]
    pub(super) fn advance(&mut self, mut arrivals: Option<&mut Arrivals<K>>) -> bool {
        let open = &mut self.open;
        self.front.advance(self.board, self.wraps, |k, [up, right, down, left]| {
            let reached = (down | up | left | right) & open[k];
            open[k] ^= reached;
            if let Some(Arrivals(planes)) = &mut arrivals {
                planes[k][0] |= reached & !up & (right | !down);
                planes[k][1] |= reached & !(up | right);
            }
            reached
        })
    }
}

impl<const K: usize> Front<K> {
    pub(super) const EMPTY: Self = Self { cells: [0; K], busy: 0 };

    #[inline(always)]
    pub(super) const fn is_empty(&self) -> bool {
        self.busy == 0
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, board: Board, cell: Cell) {
        let (word, bit) = place::<K>(board, cell);
        self.cells[word] |= 1u64.wrapping_shl(bit);
        self.busy |= 1 << word;
    }

    #[inline(always)]
    pub(super) fn contains(&self, board: Board, cell: Cell) -> bool {
        let (word, bit) = place::<K>(board, cell);
        self.cells[word].wrapping_shr(bit) & 1 != 0
    }

    /// Takes one step, and says whether it reached any cell. `enter` is given the index of a word
    /// and the cells in it that a step in each direction leads to, and returns those that it takes.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        board: Board,
        wraps: bool,
        enter: impl FnMut(usize, [u64; 4]) -> u64,
    ) -> bool {
        if wraps { self.spread::<true>(board, enter) } else { self.spread::<false>(board, enter) }
    }

    #[inline(always)]
    fn spread<const WRAPS: bool>(
        &mut self,
        board: Board,
        mut enter: impl FnMut(usize, [u64; 4]) -> u64,
    ) -> bool {
        let Self { cells: front, busy } = self;
        let width = u32::from(board.width());
        let first_column = FIRST_COLUMNS[width as usize];
        let last_column = first_column << (width - 1);
        let (bottom_word, bottom_bit) = place::<K>(board, Cell::new(0, board.height() - 1));

        let mut above = front[K - 1].unbounded_shl(width);
        let below_last_word = front[0].unbounded_shr(width);
        let mut below_bottom = 0;
        if WRAPS {
            above |= front[bottom_word].wrapping_shr(bottom_bit) & board.row_mask();
            below_bottom = (front[0] & board.row_mask()).wrapping_shl(bottom_bit);
        }

        let mut near = *busy | *busy << 1 | *busy >> 1;
        if WRAPS {
            near |= (*busy >> bottom_word) | (*busy & 1) << bottom_word;
        }
        *busy = 0;
        // Words are visited in rising order, and the one before a gap held no front.
        for word in 0..K {
            let k = if K < SIDE { word } else { near.trailing_zeros() as usize };
            let Some(&here) = front.get(k) else { break };
            near &= near.wrapping_sub(1);

            let down = core::mem::replace(&mut above, here);
            let mut up = front.get(k + 1).copied().unwrap_or(below_last_word);
            let mut left = (here & !first_column) >> 1;
            let mut right = (here << 1) & !first_column;
            if WRAPS {
                up |= if k == bottom_word { below_bottom } else { 0 };
                left |= (here & first_column) << (width - 1);
                right |= (here & last_column) >> (width - 1);
            }
            let reached = enter(k, [up, right, down, left]);
            front[k] = reached;
            *busy |= if K < SIDE { reached } else { u64::from(reached != 0) << k };
        }
        *busy != 0
    }
}

use core::{convert::Infallible, fmt};

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng, TryRng};

use crate::{Cell, Position, spot::Spot};

/// The generator that a seed stands for: ChaCha8, keyed with the seed as 8 little-endian bytes and
/// then 24 zero bytes. Its words are the same on every platform and in every release.
///
/// ```
/// use snake_core::{FruitRng, rand_core::Rng};
///
/// assert_eq!(FruitRng::new(20270102).next_u32(), 2979792608);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct FruitRng {
    seed: u64,
    pub(crate) words: ChaCha8Rng,
}

impl FruitRng {
    /// The generator for `seed`, at its first word.
    #[inline]
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self { seed, words: ChaCha8Rng::from_seed(key) }
    }

    /// The seed that it started from.
    pub const fn seed(&self) -> u64 {
        self.seed
    }
}

impl TryRng for FruitRng {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.words.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.words.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.words.try_fill_bytes(bytes)
    }
}

impl fmt::Debug for FruitRng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.words.get_word_pos();
        f.debug_struct("FruitRng").field("seed", &self.seed).field("words", &words).finish()
    }
}

impl<const N: usize> Position<N> {
    /// Draws a fruit if the round is on and has none.
    ///
    /// It takes exactly two words. The first picks any cell, so that the n-th fruit of a seed has
    /// the same spot for every player. If a snake lies there, the second picks among the free
    /// cells, which keeps fruit uniform without ever looping.
    #[inline(never)]
    pub(crate) fn grow_fruit(&mut self, rng: &mut impl Rng) {
        if self.end.is_some() || self.fruit().is_some() {
            return;
        }
        let scale = |word: u32, count: usize| ((u64::from(word) * count as u64) >> 32) as u32;
        let (a, b) = (rng.next_u32(), rng.next_u32());
        let (number, width) = (scale(a, self.board.area()), u32::from(self.board.width()));
        let spot = Cell::new((number % width) as u8, (number / width) as u8);
        if !self.occupied.holds(spot) {
            self.fruit = Spot::of(spot);
        } else if let Some(free) = self.occupied.nth_absent(self.board, scale(b, self.free_cells()))
        {
            self.fruit = Spot::of(free);
        }
    }
}

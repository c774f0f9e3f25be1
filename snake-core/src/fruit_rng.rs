use core::{convert::Infallible, fmt};

use rand_core::{TryRng, utils};

pub(crate) const BLOCK_WORDS: u8 = 16;

/// The generator that a seed stands for: ChaCha8, keyed with the seed as 8 little-endian bytes and
/// then 24 zero bytes. Its words are the same on every platform and in every release.
///
/// ```
/// use snake_core::{FruitRng, rand_core::Rng};
///
/// assert_eq!(FruitRng::new(20270102).next_u32(), 2979792608);
/// ```
// rand_chacha gives the same words, and the tests hold this to it. But it makes four blocks at a
// time, which triples both a small game's size and the time to start a round.
#[derive(Clone, PartialEq, Eq)]
pub struct FruitRng {
    seed: u64,
    /// The next word is number `word` of block number `block`, which `words` holds.
    pub(crate) block: u64,
    pub(crate) word: u8,
    words: [u32; BLOCK_WORDS as usize],
}

impl FruitRng {
    /// The generator for `seed`, at its first word.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self::at(seed, 0, 0)
    }

    #[inline]
    pub(crate) fn at(seed: u64, block: u64, word: u8) -> Self {
        let block = block.wrapping_add((word / BLOCK_WORDS).into());
        Self { seed, block, word: word % BLOCK_WORDS, words: chacha8(seed, block) }
    }

    /// The seed that it started from.
    pub const fn seed(&self) -> u64 {
        self.seed
    }
}

#[inline(never)]
fn chacha8(seed: u64, block: u64) -> [u32; BLOCK_WORDS as usize] {
    #[inline(always)]
    fn quarter_round(x: &mut [u32; 16], [a, b, c, d]: [usize; 4]) {
        for (sum, term, mixed, turn) in [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)] {
            x[sum] = x[sum].wrapping_add(x[term]);
            x[mixed] = (x[mixed] ^ x[sum]).rotate_left(turn);
        }
    }

    let mut input = [0; 16];
    input[..4].copy_from_slice(&[0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574]);
    input[4..6].copy_from_slice(&[seed as u32, (seed >> 32) as u32]);
    input[12..14].copy_from_slice(&[block as u32, (block >> 32) as u32]);
    let mut x = input;
    for _ in 0..4 {
        quarter_round(&mut x, [0, 4, 8, 12]);
        quarter_round(&mut x, [1, 5, 9, 13]);
        quarter_round(&mut x, [2, 6, 10, 14]);
        quarter_round(&mut x, [3, 7, 11, 15]);
        quarter_round(&mut x, [0, 5, 10, 15]);
        quarter_round(&mut x, [1, 6, 11, 12]);
        quarter_round(&mut x, [2, 7, 8, 13]);
        quarter_round(&mut x, [3, 4, 9, 14]);
    }
    core::array::from_fn(|i| x[i].wrapping_add(input[i]))
}

impl TryRng for FruitRng {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        let word = self.words[usize::from(self.word % BLOCK_WORDS)];
        self.word += 1;
        if self.word == BLOCK_WORDS {
            *self = Self::at(self.seed, self.block, self.word);
        }
        Ok(word)
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

impl fmt::Debug for FruitRng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = u128::from(self.block) * u128::from(BLOCK_WORDS) + u128::from(self.word);
        f.debug_struct("FruitRng").field("seed", &self.seed).field("words", &words).finish()
    }
}

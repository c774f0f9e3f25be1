use rand_core::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Version;
use crate::{FruitRng, Game, Position};

const BLOCK_WORDS: u128 = 16;

/// The seed and the place of the next word: rand_chacha's own serde support would pull in `std`.
/// The place has 68 bits, and not every format has `u128`, so it is stored in two parts.
#[derive(Serialize, Deserialize)]
#[serde(rename = "FruitRng", expecting = "a generator, with `seed`, `block` and `word`")]
struct StoredRng {
    seed: u64,
    block: u64,
    word: u8,
}

impl Serialize for FruitRng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let place = self.words.get_word_pos();
        let (block, word) = ((place / BLOCK_WORDS) as u64, (place % BLOCK_WORDS) as u8);
        StoredRng { seed: self.seed(), block, word }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for FruitRng {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRng { seed, block, word } = StoredRng::deserialize(deserializer)?;
        let mut rng = Self::new(seed);
        rng.words.set_word_pos(u128::from(block) * BLOCK_WORDS + u128::from(word));
        Ok(rng)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a saved game")]
struct StoredGame<P, R> {
    version: Version,
    position: P,
    rng: R,
    ticks: u64,
}

impl<const N: usize, R: Serialize> Serialize for Game<N, R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame {
            version: Version,
            position: self.position(),
            rng: &self.rng,
            ticks: self.ticks,
        }
        .serialize(serializer)
    }
}

impl<'de, const N: usize, R: Rng + Deserialize<'de>> Deserialize<'de> for Game<N, R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::<Position<N>, R>::deserialize(deserializer)?;
        let mut game = Self::with_rng(stored.position, stored.rng);
        game.ticks = stored.ticks;
        Ok(game)
    }
}

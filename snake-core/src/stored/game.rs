use rand_core::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};

use super::Version;
use crate::{FruitRng, Game, Position};

/// The seed and the number of words taken: rand_chacha's own serde support would pull in `std`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "FruitRng", expecting = "a generator, with a `seed` and `words`")]
struct StoredRng {
    seed: u64,
    words: u64,
}

impl Serialize for FruitRng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let words = self.words.get_word_pos().try_into().map_err(Error::custom)?;
        StoredRng { seed: self.seed(), words }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for FruitRng {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRng { seed, words } = StoredRng::deserialize(deserializer)?;
        let mut rng = Self::new(seed);
        rng.words.set_word_pos(words.into());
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

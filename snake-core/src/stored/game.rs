use alloc::boxed::Box;

use rand_core::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Version;
use crate::{AnyGame, AnyPosition, FruitRng, Game, GameOf, Position, Size, Snakes};

#[derive(Serialize, Deserialize)]
#[serde(rename = "FruitRng", expecting = "a generator, with `seed`, `block` and `word`")]
struct StoredRng {
    seed: u64,
    block: u64,
    word: u8,
}

impl Serialize for FruitRng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredRng { seed: self.seed(), block: self.block, word: self.word }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for FruitRng {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRng { seed, block, word } = StoredRng::deserialize(deserializer)?;
        Ok(Self::at(seed, block, word))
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

impl<T: Snakes<S> + ?Sized, R: Serialize, S: Size> Serialize for GameOf<T, R, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let position = self.position().as_any();
        StoredGame { version: Version::of(position), position, rng: &self.rng, ticks: self.ticks }
            .serialize(serializer)
    }
}

impl<'de, const N: usize, R: Rng + Deserialize<'de>, S: Size> Deserialize<'de> for Game<N, R, S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::<Position<N, S>, R>::deserialize(deserializer)?;
        let mut game = Self::with_rng(stored.position, stored.rng);
        game.ticks = stored.ticks;
        Ok(game)
    }
}

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::<Box<AnyPosition>, FruitRng>::deserialize(deserializer)?;
        Ok(Self::resume(&stored.position, stored.rng, stored.ticks))
    }
}

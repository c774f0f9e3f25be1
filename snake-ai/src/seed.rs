use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};
use snake_core::Colour;

/// The seed for the bot that plays `colour` in the round whose fruit comes from `round_seed`.
///
/// It is word number `colour.index()` of ChaCha8, keyed with the round's seed as 8 little-endian
/// bytes and then the text `snake-arena bot seeds v1`. The fruit's key ends in zeros, so the two
/// streams are unrelated, and 32 bits leave about 2^32 of the round seeds possible.
///
/// ```
/// use snake_ai::{DuelBot, Normal, bot_seed};
/// use snake_core::Colour;
///
/// let mut amber = Normal::new();
/// amber.start_round(bot_seed(7, Colour::Amber).into());
/// assert_ne!(bot_seed(7, Colour::Green), bot_seed(7, Colour::Amber));
/// ```
pub fn bot_seed(round_seed: u64, colour: Colour) -> u32 {
    let mut key = *b"........snake-arena bot seeds v1";
    key[..8].copy_from_slice(&round_seed.to_le_bytes());
    let mut words = ChaCha8Rng::from_seed(key);
    words.set_word_pos(colour.index() as u128);
    words.next_u32()
}

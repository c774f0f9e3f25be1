//! From a bot for one number of snakes to a [`Bot`].

use snake_core::{AnyPosition, Board, Colour, Direction, Duel, Mode, Solo};

use crate::{Bot, DuelBot, SoloBot, moves::any_safe_move_of};

/// A [`SoloBot`] as a [`Bot`]. In a round with more snakes it makes any safe move.
///
/// ```
/// use snake_ai::{Bot, Shortest, SoloAdapter};
/// use snake_core::{Board, Colour, Game, Mode};
///
/// let mut bot = SoloAdapter::new(Shortest::new());
/// let mut game = Game::solo(Mode::Classic, Board::SMALL, 7);
/// while game.position().score() == 0 {
///     game.step(bot.choose(game.position(), Colour::Green))?;
/// }
/// # Ok::<(), snake_core::RoundOver>(())
/// ```
#[derive(Clone, Debug)]
pub struct SoloAdapter<B> {
    bot: B,
    copy: Solo,
}

impl<B: SoloBot> SoloAdapter<B> {
    /// Wraps `bot`.
    pub fn new(bot: B) -> Self {
        Self { bot, copy: Solo::new(Mode::Classic, Board::SMALL) }
    }
}

impl<B: SoloBot> Bot for SoloAdapter<B> {
    #[inline]
    fn choose(&mut self, position: &AnyPosition, me: Colour) -> Direction {
        match self.copy.try_clone_from(position) {
            Ok(()) => self.bot.choose(&self.copy),
            Err(_) => any_safe_move_of(position, me),
        }
    }

    fn start_round(&mut self, seed: u64) {
        self.bot.start_round(seed);
    }
}

/// A [`DuelBot`] as a [`Bot`]. In a round that is not a duel it makes any safe move.
#[derive(Clone, Debug)]
pub struct DuelAdapter<B>(B);

impl<B: DuelBot> DuelAdapter<B> {
    /// Wraps `bot`.
    pub const fn new(bot: B) -> Self {
        Self(bot)
    }
}

impl<B: DuelBot> Bot for DuelAdapter<B> {
    #[inline]
    fn choose(&mut self, position: &AnyPosition, me: Colour) -> Direction {
        match Duel::try_from(position) {
            Ok(duel) if Colour::DUEL.contains(&me) => self.0.choose(&duel, me),
            _ => any_safe_move_of(position, me),
        }
    }

    fn start_round(&mut self, seed: u64) {
        self.0.start_round(seed);
    }
}

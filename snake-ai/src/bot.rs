use alloc::boxed::Box;

use snake_core::{AnyPosition, Colour, Direction, Duel, Solo};

/// A player for rounds with any number of snakes.
///
/// ```
/// use snake_ai::{Bot, any_safe_move};
/// use snake_core::{AnyPosition, Colour, Direction};
///
/// struct Cautious;
///
/// impl Bot for Cautious {
///     fn choose(&mut self, position: &AnyPosition, me: Colour) -> Direction {
///         position.living_snake(me).map_or(Direction::Up, |snake| any_safe_move(position, snake))
///     }
/// }
/// ```
pub trait Bot {
    /// The move for the snake of colour `me`, which is green in a solo round. There is always an
    /// answer: when trapped or out, with no fruit, after the end of the round, and for a position
    /// that does not follow from the last one.
    fn choose(&mut self, position: &AnyPosition, me: Colour) -> Direction;

    /// Forgets earlier rounds. `seed` is for the bot's own randomness, and is not the fruit's seed.
    fn start_round(&mut self, seed: u64) {
        let _ = seed;
    }
}

/// A player for solo rounds only. A [`SoloAdapter`](crate::SoloAdapter) makes it a [`Bot`].
///
/// ```
/// use snake_ai::{SoloBot, any_safe_move};
/// use snake_core::{Direction, Solo};
///
/// struct Cautious;
///
/// impl SoloBot for Cautious {
///     fn choose(&mut self, position: &Solo) -> Direction {
///         any_safe_move(position, position.snake())
///     }
/// }
/// ```
pub trait SoloBot {
    /// The move to play. There is always an answer: when trapped, with no fruit, after the end of
    /// the round, and for a position that does not follow from the last one.
    fn choose(&mut self, position: &Solo) -> Direction;

    /// Forgets earlier rounds. `seed` is for the bot's own randomness, and is not the fruit's seed.
    fn start_round(&mut self, seed: u64) {
        let _ = seed;
    }
}

/// A player for duels only. A [`DuelAdapter`](crate::DuelAdapter) makes it a [`Bot`].
pub trait DuelBot {
    /// The move for the snake of colour `me`. As with [`SoloBot::choose`], there is always one.
    fn choose(&mut self, position: &Duel, me: Colour) -> Direction;

    /// Forgets earlier rounds. `seed` is for the bot's own randomness, and is not the fruit's seed.
    fn start_round(&mut self, seed: u64) {
        let _ = seed;
    }
}

/// A bot chosen at run time, as [`BotName::build`](crate::BotName::build) builds it.
pub type BoxedBot = Box<dyn Bot + Send>;

/// A solo bot chosen at run time, as [`BotName::solo`](crate::BotName::solo) builds it.
pub type BoxedSoloBot = Box<dyn SoloBot + Send>;

/// A duel bot chosen at run time, as [`BotName::duel`](crate::BotName::duel) builds it.
pub type BoxedDuelBot = Box<dyn DuelBot + Send>;

impl<B: Bot + ?Sized> Bot for Box<B> {
    #[inline]
    fn choose(&mut self, position: &AnyPosition, me: Colour) -> Direction {
        (**self).choose(position, me)
    }

    fn start_round(&mut self, seed: u64) {
        (**self).start_round(seed);
    }
}

impl<B: SoloBot + ?Sized> SoloBot for Box<B> {
    #[inline]
    fn choose(&mut self, position: &Solo) -> Direction {
        (**self).choose(position)
    }

    fn start_round(&mut self, seed: u64) {
        (**self).start_round(seed);
    }
}

impl<B: DuelBot + ?Sized> DuelBot for Box<B> {
    #[inline]
    fn choose(&mut self, position: &Duel, me: Colour) -> Direction {
        (**self).choose(position, me)
    }

    fn start_round(&mut self, seed: u64) {
        (**self).start_round(seed);
    }
}

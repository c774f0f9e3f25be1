//! One interface for the referee, over solo bots, duel bots and programs.

use std::io;

use snake_ai::{DuelBot, SoloBot};
use snake_core::{Colour, Direction, Duel, Position, Solo};

use crate::Fault;

/// A bot at work on one thread, in rounds with `N` snakes.
pub(crate) trait Player<const N: usize> {
    /// Fails only if a program cannot be started.
    fn start_round(&mut self, bot_seed: u32) -> io::Result<()>;

    fn choose(&mut self, position: &Position<N>, me: Colour, tick: u64) -> Answer;
}

/// The fault is boxed so that an answer comes back in registers.
pub(crate) type Answer = Result<Direction, Box<Fault>>;

pub(crate) type BoxedPlayer<const N: usize> = Box<dyn Player<N>>;

/// A bot in this process, which never forfeits.
pub(crate) struct Linked<B>(pub(crate) B);

impl<B: SoloBot> Player<1> for Linked<B> {
    fn start_round(&mut self, bot_seed: u32) -> io::Result<()> {
        self.0.start_round(bot_seed.into());
        Ok(())
    }

    fn choose(&mut self, position: &Solo, _: Colour, _: u64) -> Answer {
        Ok(self.0.choose(position))
    }
}

impl<B: DuelBot> Player<2> for Linked<B> {
    fn start_round(&mut self, bot_seed: u32) -> io::Result<()> {
        self.0.start_round(bot_seed.into());
        Ok(())
    }

    fn choose(&mut self, position: &Duel, me: Colour, _: u64) -> Answer {
        Ok(self.0.choose(position, me))
    }
}

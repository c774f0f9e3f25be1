//! A duel bot that can think between ticks, so that no one frame has to do everything.

use snake_ai::{BotName, BoxedDuelBot};
use snake_core::{Board, Colour, Direction};

use crate::round::engine::Engine;
use crate::session::Context;

pub(crate) struct Thinker {
    bot: BoxedDuelBot,
    colour: Colour,
    /// Its move for the next tick, once it has chosen.
    chosen: Option<Direction>,
}

impl Thinker {
    pub(crate) fn new(
        name: BotName,
        colour: Colour,
        board: Board,
        context: &mut Context,
    ) -> Result<Self, String> {
        let mut bot = name.duel(board).map_err(|error| error.to_string())?;
        bot.start_round(context.fresh_seed());
        Ok(Self { bot, colour, chosen: None })
    }

    pub(crate) fn has_chosen(&self) -> bool {
        self.chosen.is_some()
    }

    pub(crate) fn think(&mut self, engine: &Engine) {
        if let (None, Engine::Duel(duel)) = (self.chosen, engine) {
            self.chosen = Some(self.bot.choose(duel.game().position(), self.colour));
        }
    }

    pub(crate) fn take_move(&mut self, engine: &Engine) -> Option<Direction> {
        self.think(engine);
        self.chosen.take()
    }
}

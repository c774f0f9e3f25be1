//! What there is to watch, and where its moves come from.

use std::fmt::Display;
use std::rc::Rc;

use snake_ai::{BotName, BoxedSoloBot};
use snake_core::{AnyReplay, Board, Colour, Mode, Rules, Speed};

use crate::options::Target;
use crate::round::engine::{Engine, Moves};
use crate::round::scene::Scene;
use crate::round::thinker::Thinker;
use crate::session::Context;

/// A round to watch. It can be started any number of times.
#[derive(Clone)]
pub(crate) struct Show {
    pub(crate) cast: Cast,
    /// The pace at which it begins.
    pub(crate) speed: Speed,
    /// The seed of a round between bots, if the player chose one.
    pub(crate) seed: Option<u64>,
}

#[derive(Clone)]
pub(crate) enum Cast {
    Solo(BotName, Mode, Board),
    Duel([BotName; 2], Board),
    Replay(Rc<AnyReplay>),
}

/// Where the moves of one showing come from.
pub(super) enum Players {
    Solo(BoxedSoloBot),
    Duel([Thinker; 2]),
    Replay(Rc<AnyReplay>),
}

impl Show {
    pub(crate) fn new(cast: Cast) -> Self {
        Self { cast, speed: Speed::default(), seed: None }
    }

    pub(crate) fn replay(replay: AnyReplay, speed: Speed) -> Self {
        Self { speed, ..Self::new(Cast::Replay(Rc::new(replay))) }
    }

    /// Reads a replay file, and checks that it plays out as it says.
    pub(crate) fn open(name: &str, text: &str) -> Result<Self, String> {
        let named = |cause: &dyn Display| format!("{name}: {cause}");
        let replay = AnyReplay::from_json(text).map_err(|error| named(&error))?;
        match &replay {
            AnyReplay::Solo(solo) => _ = solo.verify().map_err(|error| named(&error))?,
            AnyReplay::Duel(duel) => _ = duel.verify().map_err(|error| named(&error))?,
        }
        Ok(Self::replay(replay, Speed::default()))
    }

    pub(super) fn start(&self, context: &mut Context) -> Result<(Scene, Players), String> {
        let (rules, board, players) = match &self.cast {
            Cast::Replay(replay) => {
                return Ok((Scene::new(Engine::start_of(replay)), Players::Replay(replay.clone())));
            }
            &Cast::Solo(name, mode, board) => {
                let mut bot = name.solo(mode, board).map_err(|error| error.to_string())?;
                bot.start_round(context.fresh_seed());
                (mode.into(), board, Players::Solo(bot))
            }
            &Cast::Duel([green, amber], board) => {
                let bots = [
                    Thinker::new(green, Colour::Green, board, context)?,
                    Thinker::new(amber, Colour::Amber, board, context)?,
                ];
                (Rules::Duel { target: Target::default().score() }, board, Players::Duel(bots))
            }
        };
        let seed = self.seed.unwrap_or_else(|| context.fresh_seed());
        Ok((Scene::new(Engine::new(rules, board, seed)?), players))
    }
}

impl Players {
    /// Whether they have no more moves to make, although the rules would go on.
    pub(super) fn are_done(&self, scene: &Scene) -> bool {
        match self {
            Self::Replay(replay) => recorded_moves(replay, scene.engine.ticks()).is_none(),
            Self::Solo(_) | Self::Duel(_) => scene.cutoff.is_some(),
        }
    }

    /// Lets one duel bot choose its next move ahead of the tick.
    pub(super) fn think(&mut self, engine: &Engine) {
        if let Self::Duel(bots) = self
            && let Some(bot) = bots.iter_mut().find(|bot| !bot.has_chosen())
        {
            bot.think(engine);
        }
    }

    pub(super) fn moves(&mut self, engine: &Engine) -> Option<Moves> {
        match (self, engine) {
            (Self::Replay(replay), _) => recorded_moves(replay, engine.ticks()),
            (Self::Solo(bot), Engine::Solo(solo)) => Some([bot.choose(solo.game().position()); 2]),
            (Self::Duel([green, amber]), _) => {
                Some([green.take_move(engine)?, amber.take_move(engine)?])
            }
            _ => None,
        }
    }
}

fn recorded_moves(replay: &AnyReplay, tick: u64) -> Option<Moves> {
    let tick = usize::try_from(tick).ok()?;
    match replay {
        AnyReplay::Solo(solo) => solo.moves.get(tick).map(|&[only]| [only; 2]),
        AnyReplay::Duel(duel) => duel.moves.get(tick).copied(),
    }
}

/// Hands the player a replay file, and says where it went.
pub(crate) fn export(replay: &AnyReplay, context: &mut Context) -> Result<(), String> {
    let engine = Engine::start_of(replay);
    let file_name = format!("snake-{}-{}.json", engine.rules().name(), context.session.today);
    let json = serde_json::to_string(replay).map_err(|error| error.to_string());
    let place = json.and_then(|json| context.host.system().export(&file_name, &(json + "\n")));
    context.tell(&format!(
        "Exported to {}",
        place.map_err(|cause| format!("Cannot export: {cause}"))?
    ));
    Ok(())
}

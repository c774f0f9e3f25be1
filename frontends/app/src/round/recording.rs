//! A replay with what the game knows beside it, and its file.

use std::fmt::Display;
use std::rc::Rc;

use snake_core::{AnyReplay, Speed};

use super::engine::Engine;
use crate::session::Context;

#[derive(Clone)]
pub(crate) struct Recording {
    pub(crate) replay: Rc<AnyReplay>,
    pub(crate) speed: Speed,
    /// The name of each snake's bot, and nothing for a person's. It may be short, or empty.
    pub(crate) bots: Vec<String>,
}

impl Recording {
    pub(crate) fn new(replay: AnyReplay, speed: Speed) -> Self {
        Self { replay: Rc::new(replay), speed, bots: Vec::new() }
    }

    /// Reads a replay file, and checks that it plays out as it says.
    pub(crate) fn open(name: &str, text: &str) -> Result<Self, String> {
        let named = |cause: &dyn Display| format!("{name}: {cause}");
        let replay = AnyReplay::from_json(text).map_err(|error| named(&error))?;
        match &replay {
            AnyReplay::Solo(solo) => _ = solo.verify().map_err(|error| named(&error))?,
            AnyReplay::Duel(duel) => _ = duel.verify().map_err(|error| named(&error))?,
        }
        Ok(Self::new(replay, Speed::default()))
    }

    /// Hands the player a replay file, and says where it went.
    pub(crate) fn export(&self, context: &mut Context) -> Result<(), String> {
        let engine = Engine::start_of(&self.replay);
        let file_name = format!("snake-{}-{}.json", engine.rules().name(), context.session.today);
        let json = serde_json::to_string(&*self.replay).map_err(|error| error.to_string());
        let place = json.and_then(|json| context.host.system().export(&file_name, &(json + "\n")));
        let place = place.map_err(|cause| format!("Cannot export: {cause}"))?;
        context.tell(&format!("Exported to {place}"));
        Ok(())
    }
}

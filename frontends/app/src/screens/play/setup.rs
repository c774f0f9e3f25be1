//! What is settled before a round begins.

use snake_core::{Date, Rules, Speed};

use crate::options::{Lawn, Level, Listed, RoundKind, SoloMode, Target};
use crate::storage::{Category, Choices};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Solo(SoloMode),
    Friends(Target),
    Computer(Level),
}

#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub(super) kind: Kind,
    pub(super) lawn: Lawn,
    pub(super) speed: Speed,
    /// A seed that the player chose. It makes the round unranked and unrecorded.
    pub(super) seed: Option<u64>,
}

impl Setup {
    /// A round of the kind last played, as the choices have it.
    pub(crate) fn new(choices: &Choices, seed: Option<u64>) -> Self {
        let (kind, lawn, speed) = match choices.played {
            RoundKind::Solo(SoloMode::Daily) => {
                (Kind::Solo(SoloMode::Daily), Lawn::Medium, choices.speed)
            }
            RoundKind::Solo(mode) => (Kind::Solo(mode), choices.lawn, choices.speed),
            RoundKind::Friend => {
                (Kind::Friends(choices.duel_target), choices.duel_lawn, choices.duel_speed)
            }
            RoundKind::Computer => (Kind::Computer(choices.level), Lawn::Large, Speed::Classic),
        };
        Self { kind, lawn, speed, seed }
    }

    pub(super) fn rules(self) -> Rules {
        match self.kind {
            Kind::Solo(mode) => mode.rules().into(),
            Kind::Friends(target) => Rules::Duel { target: target.score() },
            Kind::Computer(_) => Rules::Duel { target: Target::default().score() },
        }
    }

    /// `None` unless the round can set a best.
    pub(super) fn category(self, today: Date) -> Option<Category> {
        match self.kind {
            Kind::Solo(mode) if self.seed.is_none() => {
                Some(Category::new(mode, self.lawn, self.speed, today))
            }
            _ => None,
        }
    }

    pub(super) fn title(self) -> String {
        let name = match self.kind {
            Kind::Solo(mode) => mode.label(),
            Kind::Friends(_) | Kind::Computer(_) => "Duel",
        };
        let unranked = if self.seed.is_some() { " · Unranked" } else { "" };
        format!("{name} · {} lawn · {} speed{unranked}", self.lawn.label(), self.speed.label())
    }
}

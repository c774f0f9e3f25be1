//! A round in play, as it is kept beside the save.

use serde::{Deserialize, Serialize};
use snake_core::AnyReplay;
use snake_leaderboard::Name;

use crate::round::setup::Setup;
use crate::storage::Category;

const VERSION: u64 = 1;

/// All that is needed to go on with a round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct KeptRound {
    pub(crate) id: u64,
    pub(crate) setup: Setup,
    /// Where its score belongs, if it can set a best.
    pub(crate) category: Option<Category>,
    pub(crate) score: u32,
    /// The rounds that each snake had won before this one.
    pub(crate) tally: Vec<u32>,
    pub(crate) replay: AnyReplay,
}

/// A kept round, and who was playing it.
#[derive(Serialize, Deserialize)]
pub(crate) struct LeftRound {
    version: u64,
    pub(crate) player: Option<Name>,
    pub(crate) round: KeptRound,
}

impl LeftRound {
    pub(crate) fn new(player: Option<Name>, round: KeptRound) -> Self {
        Self { version: VERSION, player, round }
    }

    /// `None` if the text is damaged, or from a newer version.
    pub(crate) fn read(id: u64, text: &str) -> Option<Self> {
        let left: Self = serde_json::from_str(text).ok()?;
        (left.version == VERSION && left.round.id == id).then_some(left)
    }

    /// A guest's round is anyone's to finish, as a guest's points are anyone's to claim.
    pub(crate) fn is_open_to(&self, player: Option<&Name>) -> bool {
        self.player.as_ref().is_none_or(|own| player.is_some_and(|player| player.is_same(own)))
    }
}

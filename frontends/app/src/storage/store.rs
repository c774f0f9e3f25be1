//! Keeps the save in memory in step with the one in storage.

use super::{Change, Save, Unreadable};
use crate::{SaveChange, System};

/// The save as this game knows it.
#[derive(Default)]
pub(crate) struct Store {
    /// The stored save when it was last read, with `unwritten` applied.
    truth: Save,
    /// `truth` with the rounds that other games left interrupted.
    shown: Save,
    /// The id of this game's latest interrupted round.
    own_round: Option<u64>,
    /// Changes wait here until a write succeeds, so a full disk delays them but neither loses nor repeats them.
    unwritten: Vec<Change>,
    is_failing: bool,
}

impl Store {
    pub(crate) fn save(&self) -> &Save {
        &self.shown
    }

    pub(crate) fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// Whether the last attempt to read or write failed.
    pub(crate) fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Makes a change in memory. [`sync`](Self::sync) stores it.
    pub(crate) fn change(&mut self, change: Change) {
        if let Change::Interrupt(interrupted) = &change {
            self.own_round = Some(interrupted.id);
        }
        change.apply(&mut self.truth);
        self.shown = self.truth.counting_interrupted(self.own_round);
        self.unwritten.retain(|earlier| !change.supersedes(earlier));
        self.unwritten.push(change);
    }

    /// Reads the stored save and writes the waiting changes into it. Returns what the player must be told.
    pub(crate) fn sync(&mut self, system: &mut dyn System) -> Option<String> {
        let (mut damage, mut refusal) = (None, None);
        let outcome = system.update_save(&mut |text| {
            let write = match text.map_or_else(|| Ok(Save::default()), Save::read) {
                Ok(stored) => {
                    self.truth = stored;
                    self.unwritten.iter().for_each(|change| change.apply(&mut self.truth));
                    if self.unwritten.is_empty() {
                        return SaveChange::Keep;
                    }
                    SaveChange::Write
                }
                Err(Unreadable::Damaged(cause)) => {
                    damage = Some(cause);
                    SaveChange::SetAsideAndWrite
                }
                Err(newer) => {
                    refusal = Some(newer.to_string());
                    return SaveChange::Keep;
                }
            };
            serde_json::to_string(&self.truth).map(write).unwrap_or_else(|error| {
                refusal = Some(error.to_string());
                SaveChange::Keep
            })
        });
        self.shown = self.truth.counting_interrupted(self.own_round);
        let damage = damage.map(|cause| format!("The save was damaged ({cause}). "));
        self.is_failing = refusal.is_some() || outcome.is_err();
        match refusal.map_or(outcome, Err) {
            Ok(saved) => {
                self.unwritten.clear();
                Some(format!("{}It is kept as {}", damage?, saved.set_aside?))
            }
            Err(cause) => Some(format!("{}Cannot save: {cause}", damage.unwrap_or_default())),
        }
    }
}

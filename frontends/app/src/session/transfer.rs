//! Carries a save from one device to another.

use super::Context;
use crate::storage::{Change, Save};

impl Context<'_> {
    /// Tokens are not in the save, so they are not in its copy.
    pub(crate) fn export_save(&mut self) -> Result<(), String> {
        self.refresh();
        let name = format!("snake-save-{}.json", self.session.today);
        let text = serde_json::to_string(self.session.save()).map_err(|error| error.to_string());
        let place = text
            .and_then(|text| self.host.system().export_save(&name, &text))
            .map_err(|cause| format!("Cannot export: {cause}"))?;
        self.tell(&format!("Exported to {place}"));
        Ok(())
    }

    /// Adds what another device's save has, and says what that was.
    pub(crate) fn merge_save(&mut self, name: &str, text: &str) -> Result<(), String> {
        let other = Save::read_to_merge(name, text)?;
        self.sync();
        let added = self.session.save().clone().merge(&other);
        self.tell(&format!("Merged {name}: {added}."));
        self.commit(Change::Merge(other.into()));
        Ok(())
    }
}

//! Hands the player a replay file.

use crate::round::recording::Recording;
use crate::session::Context;

impl Recording {
    /// It says where the file went.
    pub(super) fn export(&self, context: &mut Context) -> Result<(), String> {
        let place = (self.to_file(context.session.today).map_err(|error| error.to_string()))
            .and_then(|(name, json)| context.host.system().export(&name, &json))
            .map_err(|cause| format!("Cannot export: {cause}"))?;
        context.tell(&format!("Exported to {place}"));
        Ok(())
    }
}

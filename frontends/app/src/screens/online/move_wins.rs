//! Asks whether an account of another name belongs to the player who was just signed in on this device.

use snake_leaderboard::Name;

use crate::screens::{Cursor, Go, Menu, Screen};
use crate::session::Session;
use crate::storage::Change;

/// Their own name may have been taken, or another person may have sat down. Only they can tell.
pub(super) struct MoveWins {
    pub(super) from: Name,
    pub(super) to: Name,
}

impl Screen for MoveWins {
    fn menu(&self, _: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, Self { from, to }) = (Menu::<Self>::new("Are these your wins?"), self);
        menu.say(format!("{from} has wins or Dailies on this device that the server has not counted. If you are {from}, they can go to {to}, which then becomes your name here too."));
        menu.button("No, leave them", Self::back);
        menu.button("Yes, they are mine", |this, context| {
            context.commit(Change::Rename { from: this.from.clone(), to: this.to.clone() });
            Ok(Go::Back(1))
        });
        Some(menu)
    }
}

//! Signing in and out. A player is only a name on this device.

use super::{Action, Menu, Place};
use crate::ItemKind;
use crate::session::Session;

pub(super) fn list(session: &Session, page: usize) -> Menu {
    let mut menu = Menu::new("Players");
    menu.say(match (&session.player, session.save().guest.points()) {
        (Some(name), _) => format!("Signed in as {}.", name.as_str()),
        (None, 0) => {
            "Choose a name to put your wins against the computer on this device's leaderboard."
                .into()
        }
        (None, held) => format!("You have won {held} points as a guest. Sign in to claim them."),
    });
    let players = &session.save().players;
    for player in &players[menu.paginate(players.len(), page)] {
        menu.button(player.name.as_str(), Action::SignIn(player.name.clone())).note =
            format!("{} points", player.wins.points());
    }
    menu.button("New player", Action::Open(Place::NewPlayer)).starts_group = true;
    if session.player.is_some() {
        menu.button("Sign out", Action::SignOut);
    }
    menu
}

pub(super) fn new(draft: &str) -> Menu {
    let mut menu = Menu::new("New player");
    menu.say("Up to 20 characters, in any script. The name stays on this device.");
    menu.item("Name", ItemKind::Text { value: draft.into() }, Action::SubmitName(draft.into()));
    menu.button("Sign in", Action::SubmitName(draft.into()));
    menu
}

//! Signing in and out. A player is only a name on this device.

use super::{Cursor, Go, Menu, Outcome, Screen};
use crate::session::{Context, Session};
use crate::storage::{Change, Name};
use crate::{Item, TextPurpose};

pub(super) struct Players;

impl Screen for Players {
    fn menu(&self, session: &Session, cursor: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::new("Players");
        menu.say(match (&session.player, session.save().guest.points()) {
            (Some(name), _) => format!("Signed in as {}.", name.as_str()),
            (None, 0) => {
                "Choose a name to put your wins against the computer on this device's leaderboard."
                    .into()
            }
            (None, held) => {
                format!("You have won {held} points as a guest. Sign in to claim them.")
            }
        });
        let players = &session.save().players;
        for player in &players[menu.paginate(players.len(), cursor)] {
            let name = player.name.clone();
            menu.button(player.name.as_str(), move |_, context| {
                sign_in(&name, context);
                Ok(Go::Back(1))
            })
            .with_note(format!("{} points", player.wins.points()));
        }
        menu.link("New player", NewPlayer::default).in_new_group();
        if session.player.is_some() {
            menu.button("Sign out", |_, context| {
                context.session.player = None;
                context.commit(Change::SignOut);
                Ok(Go::Reselect)
            });
        }
        menu.back();
        Some(menu)
    }
}

#[derive(Default)]
struct NewPlayer {
    name: String,
}

impl NewPlayer {
    fn submit(&mut self, context: &mut Context) -> Outcome {
        let name = Name::try_from(Name::draft(&self.name));
        sign_in(&name.map_err(|cause| format!("Cannot sign in: {cause}."))?, context);
        Ok(Go::Back(2))
    }
}

impl Screen for NewPlayer {
    fn menu(&self, _: &Session, _: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::<Self>::new("New player");
        menu.say("Up to 20 characters, in any script. The name stays on this device.");
        menu.text("Name", TextPurpose::Name, &self.name, |this| &mut this.name, Self::submit);
        menu.button("Sign in", Self::submit);
        menu.back();
        Some(menu)
    }
}

fn sign_in(name: &Name, context: &mut Context) {
    let held = context.session.save().guest.points();
    context.commit(Change::SignIn(name.clone()));
    // An existing player keeps their own capitals.
    let name = context.session.save().player(name).map_or(name, |player| &player.name).clone();
    if held > 0 && context.session.notice.is_none() {
        context.tell(&format!("{held} points go to {}.", name.as_str()));
    }
    context.session.player = Some(name);
}

/// The home menu's way to the players.
pub(super) fn add_player_item<'a, S: Screen>(
    menu: &'a mut Menu<S>,
    session: &Session,
) -> &'a mut Item {
    let held = session.save().guest.points();
    let label = if session.player.is_some() { "Player" } else { "Sign in" };
    let item =
        menu.link(label, || Players).with_help("Put your wins on this device's leaderboard.");
    item.with_note(match &session.player {
        Some(name) => name.as_str().into(),
        None if held > 0 => format!("{held} points held"),
        None => String::new(),
    })
}

/// What the end of a duel with the computer says and offers about the points.
pub(super) fn add_round_result<S: Screen>(menu: &mut Menu<S>, session: &Session) {
    let held = session.save().guest.points();
    if session.player.is_none() && held > 0 {
        menu.link("Sign in", || Players).with_note(format!("{held} points held"));
    }
}

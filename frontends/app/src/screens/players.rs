//! The players on this device: signing in and out, renaming and deleting.

use snake_leaderboard::Name;

use super::{Cursor, Go, Menu, Outcome, Screen, online};
use crate::session::{Context, Session};
use crate::{Item, TextPurpose};

pub(super) struct Players;

impl Screen for Players {
    fn menu(&self, session: &Session, cursor: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::new("Players");
        menu.say(match (&session.player, session.save().guest.points(), session.server()) {
            (Some(name), _, Some(server)) => online::standing(name, server, session),
            (Some(name), _, None) => format!("Signed in as {name}."),
            (None, 0, Some(server)) => {
                format!("An account puts your wins on the leaderboard of {}.", server.host())
            }
            (None, 0, None) => {
                "Choose a name to put your wins against the computer on this device's leaderboard."
                    .into()
            }
            (None, held, _) => {
                format!("You have won {held} points as a guest. Sign in to claim them.")
            }
        });
        match (&session.player, session.server()) {
            (_, None) => {}
            (None, Some(_)) => online::add_sign_in_items(&mut menu, session, 2),
            (Some(_), Some(_)) => online::add_account_item(&mut menu),
        }
        let (players, first) = (&session.save().players, menu.page.items.len());
        let here = if session.server().is_some() { " here" } else { "" };
        for player in &players[menu.paginate(players.len(), cursor)] {
            let name = player.name.clone();
            let is_present = session.player.as_ref() == Some(&name);
            let note = match session.outbox.points().filter(|_| is_present) {
                Some(shared) => format!("{shared} points"),
                None => format!("{} points{here}", player.record.points()),
            };
            menu.button(player.name.as_str(), move |_, context| {
                context.sign_in(&name);
                Ok(Go::Back(1))
            })
            .with_note(note);
        }
        menu.link("New player", NewPlayer::default)
            .with_help("Only a name, on this device.")
            .in_new_group();
        menu.page.items[first].starts_group |= first > 0;
        if let Some(name) = session.player.clone() {
            menu.link("Rename or delete", move || Rename { name: name.to_string() });
            menu.button("Sign out", |_, context| {
                context.sign_out();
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
        let name = Name::new(&self.name).map_err(|cause| format!("Cannot sign in: {cause}."))?;
        context.sign_in(&name);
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

struct Rename {
    name: String,
}

impl Rename {
    fn submit(&mut self, context: &mut Context) -> Outcome {
        let name = Name::new(&self.name).map_err(|cause| format!("Cannot rename: {cause}."))?;
        context.rename_player(name).map(|()| Go::Back(1))
    }
}

impl Screen for Rename {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::<Self>::new("Rename or delete");
        menu.say("A new name keeps all your wins on this device.");
        if session.client.has_token() {
            menu.say("It signs you out of your account, which keeps the old name.");
        }
        menu.text("Name", TextPurpose::Name, &self.name, |this| &mut this.name, Self::submit);
        menu.button("Rename", Self::submit);
        if let Some(name) = session.player.clone() {
            menu.link("Delete player", || Delete { name }).in_new_group();
        }
        menu.back();
        Some(menu)
    }
}

struct Delete {
    name: Name,
}

impl Screen for Delete {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, name) = (Menu::<Self>::new("Delete player"), &self.name);
        let points = session.save().player(name).map_or(0, |player| player.record.points());
        menu.say(format!(
            "{name} will be gone from this device for good, with the {points} points won here."
        ));
        if session.server().is_some() {
            menu.say("So will any win that waits to be sent. An account on the server stays.");
        }
        menu.button("Keep player", Self::back);
        menu.button("Delete for good", |this, context| {
            context.delete_player(&this.name);
            Ok(Go::Back(2))
        })
        .in_new_group();
        Some(menu)
    }
}

/// The home menu's way to the players.
pub(super) fn add_player_item<'a, S: Screen>(
    menu: &'a mut Menu<S>,
    session: &Session,
) -> &'a mut Item {
    let held = session.save().guest.points();
    let label = if session.player.is_some() { "Player" } else { "Sign in" };
    let item = menu.link(label, || Players).with_help(match session.server() {
        Some(_) => "Put your wins on the shared leaderboard.",
        None => "Put your wins on this device's leaderboard.",
    });
    item.with_note(match &session.player {
        Some(name) => name.to_string(),
        None if held > 0 => format!("{held} points held"),
        None => String::new(),
    })
}

/// What an end menu says and offers about who is credited. `credit` is the id of the round's win or Daily.
pub(super) fn add_round_result<S: Screen>(
    menu: &mut Menu<S>,
    credit: Option<u64>,
    is_ranked_duel: bool,
    session: &Session,
) {
    let credited = credit.and_then(|id| session.save().credited(id));
    let held = session.save().guest.points();
    match (credited, session.server()) {
        (Some((Some(name), upload)), Some(_)) => {
            menu.say(format!("Credited to {name}. {}", online::progress(upload, session)));
        }
        (Some((Some(name), _)), None) if is_ranked_duel => menu.say(format!("Credited to {name}.")),
        (Some((None, _)), server) if is_ranked_duel || server.is_some() => {
            menu.say("Held for the next player to sign in.");
        }
        _ => {}
    }
    let is_for_server = credited.is_some() && session.server().is_some();
    if session.player.is_none() && is_ranked_duel && held > 0 {
        menu.link("Sign in", || Players).with_note(format!("{held} points held"));
    } else if session.player.is_none() && is_for_server {
        menu.link("Sign in", || Players);
    } else if is_for_server && !session.client.has_token() {
        online::add_account_item(menu);
    }
}

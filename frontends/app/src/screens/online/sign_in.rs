//! Signing in to an account, or creating one.

use snake_leaderboard::{Name, api};

use super::{ASKING, new_password, take_answer};
use crate::TextPurpose;
use crate::online::{Call, Endpoint};
use crate::screens::{Cursor, Go, Menu, Outcome, Screen};
use crate::session::{Context, Session};

/// `depth` is the number of screens that close once the player is signed in.
pub(crate) fn add_sign_in_items<S: Screen>(menu: &mut Menu<S>, session: &Session, depth: usize) {
    for (label, is_new) in [("Sign in with a password", false), ("Create an account", true)] {
        let name = session.player.as_ref().map(Name::to_string).unwrap_or_default();
        menu.link(label, move || SignIn { is_new, depth, name, ..SignIn::default() });
    }
}

#[derive(Default)]
struct SignIn {
    is_new: bool,
    depth: usize,
    name: String,
    password: String,
    again: String,
    call: Option<Call<api::Session>>,
}

impl SignIn {
    fn submit(&mut self, context: &mut Context) -> Outcome {
        let name = Name::new(&self.name).map_err(|cause| format!("Check the name: {cause}."))?;
        let (path, password) = match self.is_new {
            true => ("/accounts", new_password(&self.password, &self.again)?),
            false if self.password.is_empty() => return Err("Type your password.".into()),
            false => ("/sessions", self.password.clone().into()),
        };
        if self.call.is_none() {
            let credentials = api::Credentials { name: name.to_string(), password };
            self.call =
                context.call(Endpoint::new("POST", path).without_token().body(&credentials));
        }
        Ok(Go::Stay)
    }
}

impl Screen for SignIn {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (title, verb, purpose) = match self.is_new {
            true => ("Create an account", "Create account", TextPurpose::NewPassword),
            false => ("Sign in", "Sign in", TextPurpose::Password),
        };
        let mut menu = Menu::<Self>::new(title);
        if let Some(server) = session.server() {
            let host = server.host();
            menu.say(match self.is_new {
                true => format!(
                    "Everyone on {host} will see the name. The password needs 8 characters or more."
                ),
                false => format!("Your name and password on {host}."),
            });
            if server.is_exposed() {
                menu.say("This server is not encrypted. Use no password that you use elsewhere.");
            }
        }
        menu.text("Name", TextPurpose::Username, &self.name, |this| &mut this.name, Self::submit);
        menu.text("Password", purpose, &self.password, |this| &mut this.password, Self::submit);
        if self.is_new {
            menu.text("Again", purpose, &self.again, |this| &mut this.again, Self::submit);
        }
        menu.button(verb, Self::submit).with_note(self.call.as_ref().map_or("", |_| ASKING));
        menu.back();
        Some(menu)
    }

    fn update(&mut self, context: &mut Context) -> Outcome {
        let Some(account) = take_answer(&mut self.call)? else { return Ok(Go::Stay) };
        context.sign_in_with(account);
        Ok(Go::Back(self.depth))
    }
}

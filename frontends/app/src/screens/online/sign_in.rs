//! Signing in to an account, or creating one.

use snake_leaderboard::{Name, api};

use super::move_wins::MoveWins;
use super::{ASKING, new_password, take_answer};
use crate::TextPurpose;
use crate::online::{Call, Endpoint, Trouble};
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
    /// What the present request says.
    sent: Option<api::Credentials>,
    /// The name in a request for a new account that got no answer, and so may have been granted.
    unanswered: Option<String>,
    /// The server's words for a name that is taken, while the game finds out whether it is this player who took it.
    taken: Option<String>,
}

/// The present player, if signing in as `account` would leave rounds of theirs unsent.
fn left_behind(account: &Name, session: &Session) -> Option<Name> {
    let (player, server) = (session.player.as_ref()?, session.server()?);
    let has_waiting =
        session.record()?.uploads().any(|(_, upload)| upload.waiting_for(server).is_some());
    (has_waiting && !player.is_same(account)).then(|| player.clone())
}

impl SignIn {
    fn send(&mut self, path: &str, context: &mut Context) {
        self.call = context.call(Endpoint::new("POST", path).without_token().body(&self.sent));
    }

    fn submit(&mut self, context: &mut Context) -> Outcome {
        let name = Name::new(&self.name).map_err(|cause| format!("Check the name: {cause}."))?;
        let (path, password) = match self.is_new {
            true => ("/accounts", new_password(&self.password, &self.again)?),
            false if self.password.is_empty() => return Err("Type your password.".into()),
            false => ("/sessions", self.password.clone().into()),
        };
        if self.call.is_none() {
            let credentials = api::Credentials { name: name.to_string(), password };
            (self.sent, self.taken) = (Some(credentials), None);
            self.send(path, context);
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
            menu.text("Password again", purpose, &self.again, |this| &mut this.again, Self::submit);
        }
        menu.button(verb, Self::submit).with_note(self.call.as_ref().map_or("", |_| ASKING));
        menu.back();
        Some(menu)
    }

    fn update(&mut self, context: &mut Context) -> Outcome {
        let name = self.sent.as_ref().map(|sent| sent.name.clone());
        match self.call.as_ref().and_then(Call::answer) {
            // Only then can the account be this player's: two in a class may share a name and a password.
            Some(Err(Trouble::Refused { status: 409, reason })) if self.unanswered == name => {
                if self.taken.replace(reason).is_none() {
                    self.send("/sessions", context);
                }
            }
            None | Some(Ok(_) | Err(Trouble::Refused { .. } | Trouble::Busy { .. })) => {}
            Some(Err(_)) => self.unanswered = name,
        }
        let answer =
            take_answer(&mut self.call).map_err(|trouble| self.taken.take().unwrap_or(trouble));
        let Some(account) = answer? else { return Ok(Go::Stay) };
        let from = left_behind(&account.name, context.session);
        context.sign_in_with(account);
        Ok(match from.zip(context.session.player.clone()) {
            Some((from, to)) => Go::replace(MoveWins { from, to }),
            None => Go::Back(self.depth),
        })
    }
}

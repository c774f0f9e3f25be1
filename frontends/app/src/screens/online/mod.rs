//! An account on a server: signing in to it, what it has counted, and looking after it.

mod account;
mod move_wins;
mod password;
mod sign_in;

use serde::de::DeserializeOwned;
use snake_leaderboard::{Name, Password};

pub(super) use self::account::add_account_item;
pub(super) use self::sign_in::add_sign_in_items;
use crate::online::Call;
use crate::session::Session;
use crate::storage::{ServerUrl, Upload, Verdict};
use crate::view::text;

const ASKING: &str = "Asking the server…";

/// Who is signed in, and with what on the server.
pub(super) fn standing(name: &Name, server: &ServerUrl, session: &Session) -> String {
    let host = server.host();
    match session.outbox.points() {
        _ if !session.client.has_token() => {
            format!("Signed in as {name} on this device, but not to an account on {host}.")
        }
        Some(points) => format!("Signed in as {name}, with {points} points on {host}."),
        None => format!("Signed in as {name} on {host}."),
    }
}

/// How far one win or Daily has got.
pub(super) fn progress(upload: &Upload, session: &Session) -> String {
    match session.server().and_then(|server| upload.verdict_of(server)) {
        Some(Verdict::Counted) => "The server has counted it.".into(),
        Some(Verdict::Refused(reason)) => {
            format!("The server refused it. {}", text::notice(reason))
        }
        None if !session.client.has_token() => "It waits for an account on the server.".into(),
        None if session.outbox.trouble().is_some() => "It waits until the server answers.".into(),
        None => "It is on its way to the server.".into(),
    }
}

/// Ends a form's request if it has its answer.
fn take_answer<T: DeserializeOwned>(call: &mut Option<Call<T>>) -> Result<Option<T>, String> {
    let answer = call.as_ref().and_then(Call::answer);
    call.take_if(|_| answer.is_some());
    answer.transpose().map_err(|trouble| trouble.to_string())
}

/// A password that is being chosen cannot be seen, so it is typed twice.
fn new_password(typed: &str, again: &str) -> Result<Password, String> {
    let password = Password::from(typed.to_owned());
    password.check().map_err(|rule| format!("Choose another password: {rule}."))?;
    (typed == again).then_some(password).ok_or_else(|| "The two passwords differ.".into())
}

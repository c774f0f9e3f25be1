//! What the server has counted and refused of the present player's, and what still waits.

use super::password::{ChangePassword, DeleteAccount};
use super::{add_sign_in_items, standing};
use crate::Table;
use crate::screens::{Cursor, Go, Menu, Screen};
use crate::session::Session;
use crate::storage::{Change, Record, Upload, Verdict};
use crate::view::text;

const STATES: [&str; 4] = ["Counted", "Waiting", "Refused", "No replay"];

/// The index in [`STATES`].
fn state(upload: &Upload) -> usize {
    match upload.verdict {
        Some(Verdict::Counted) => 0,
        None if upload.replay.is_some() => 1,
        Some(Verdict::Refused(_)) => 2,
        None => 3,
    }
}

fn table(record: &Record) -> Table {
    let mut counts = [[0_u64; 2]; STATES.len()];
    record.wins.iter().for_each(|win| counts[state(&win.upload)][0] += u64::from(win.count));
    record.dailies.iter().for_each(|daily| counts[state(&daily.upload)][1] += 1);
    let rows = STATES.into_iter().zip(counts).enumerate();
    let rows = rows.filter(|&(state, (_, counts))| state < 2 || counts != [0; 2]);
    Table {
        header: ["From this device", "Wins", "Dailies"].map(String::from).into(),
        rows: rows
            .map(|(_, (name, [wins, dailies]))| {
                vec![name.into(), wins.to_string(), dailies.to_string()]
            })
            .collect(),
        marked: None,
        has_figures: true,
    }
}

/// The reasons for the latest refusals, each once.
fn refusals(record: &Record) -> Vec<&str> {
    const MOST: usize = 2;
    let mut reasons = Vec::new();
    for (_, upload) in record.uploads() {
        if let Some(Verdict::Refused(reason)) = &upload.verdict {
            reasons.retain(|other| other != reason);
            reasons.push(reason.as_str());
            reasons.drain(..reasons.len().saturating_sub(MOST));
        }
    }
    reasons
}

pub(crate) struct Account;

impl Screen for Account {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::new("Account");
        let (Some(name), Some(server), Some(record)) =
            (&session.player, session.server(), session.record())
        else {
            menu.say("Nobody is signed in.");
            menu.back();
            return Some(menu);
        };
        menu.say(standing(name, server, session));
        menu.page.table = Some(table(record));
        if let Some(trouble) = session.outbox.trouble() {
            menu.say(format!("{trouble} Nothing is lost, and the game keeps trying."));
            menu.button("Try now", |_, context| {
                context.session.outbox.retry_now();
                Ok(Go::Stay)
            });
        }
        let refusals = refusals(record);
        refusals.iter().for_each(|reason| menu.say(format!("Refused: {}", text::notice(reason))));
        if record.uploads().any(|(_, upload)| upload.replay.is_none() && upload.verdict.is_none()) {
            menu.say("A win with no replay cannot be checked, so it counts only on this device.");
        }
        if session.client.has_token() {
            if !refusals.is_empty() {
                let name = name.clone();
                menu.button("Send again", |_, context| {
                    context.commit(Change::ForgetRefusals(name));
                    Ok(Go::Stay)
                })
                .with_help("Offers what was refused once more, as after the server is updated.");
            }
            menu.link("Change password", ChangePassword::default);
            menu.link("Delete account", DeleteAccount::default);
        } else {
            add_sign_in_items(&mut menu, session, 1);
        }
        menu.back();
        Some(menu)
    }
}

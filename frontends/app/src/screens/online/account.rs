//! What the server has counted and refused of the present player's, and what still waits.

use super::password::{ChangePassword, DeleteAccount};
use super::{add_sign_in_items, standing};
use crate::Table;
use crate::screens::{Cursor, Go, Menu, Screen};
use crate::session::Session;
use crate::storage::{Record, ServerUrl, Upload, Verdict};
use crate::view::text;

const STATES: [&str; 4] = ["Counted", "Waiting", "Refused", "No replay"];
const COUNTED: usize = 0;
const WAITING: usize = 1;
const REFUSED: usize = 2;
const NO_REPLAY: usize = 3;

/// The index in [`STATES`].
fn state(upload: &Upload, server: &ServerUrl) -> usize {
    match upload.verdict_of(server) {
        Some(Verdict::Counted) => COUNTED,
        None if upload.replay.is_some() => WAITING,
        Some(Verdict::Refused(_)) => REFUSED,
        None => NO_REPLAY,
    }
}

fn table(record: &Record, server: &ServerUrl) -> Table {
    let mut counts = [[0_u64; 2]; STATES.len()];
    record
        .wins
        .iter()
        .for_each(|win| counts[state(&win.upload, server)][0] += u64::from(win.count));
    record.dailies.iter().for_each(|daily| counts[state(&daily.upload, server)][1] += 1);
    let rows = STATES.into_iter().zip(counts).enumerate();
    let rows = rows.filter(|&(state, (_, counts))| state <= WAITING || counts != [0; 2]);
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
fn refusals<'a>(record: &'a Record, server: &ServerUrl) -> Vec<&'a str> {
    const MOST: usize = 2;
    let mut reasons = Vec::new();
    for (_, upload) in record.uploads() {
        if let Some(Verdict::Refused(reason)) = upload.verdict_of(server) {
            reasons.retain(|other| other != reason);
            reasons.push(reason.as_str());
            reasons.drain(..reasons.len().saturating_sub(MOST));
        }
    }
    reasons
}

pub(crate) fn add_account_item<S: Screen>(menu: &mut Menu<S>) {
    menu.button("Account", |_, context| {
        context.session.outbox.refresh();
        Ok(Go::open(Account))
    })
    .with_help("What is waiting, counted or refused, and your password.");
}

struct Account;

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
        menu.page.table = Some(table(record, server));
        if let Some(trouble) = session.outbox.trouble() {
            menu.say(format!("{trouble} Nothing is lost, and the game keeps trying."));
            menu.button("Try now", |_, context| {
                context.session.outbox.refresh();
                Ok(Go::Stay)
            });
        }
        let refusals = refusals(record, server);
        refusals.iter().for_each(|reason| menu.say(format!("Refused: {}", text::notice(reason))));
        if record.uploads().any(|(_, upload)| state(upload, server) == NO_REPLAY) {
            menu.say("A win with no replay cannot be checked, so it counts only on this device.");
        }
        if session.client.has_token() {
            // Only the server knows what a restore has lost, and it counts nothing twice.
            let can_go_again =
                |upload: &Upload| upload.replay.is_some() && upload.verdict_of(server).is_some();
            if record.uploads().any(|(_, upload)| can_go_again(upload)) {
                let name = name.clone();
                menu.button("Send again", |_, context| {
                    context.send_again(name);
                    Ok(Go::Reselect)
                })
                .with_help(
                    "Offers your rounds once more, as after the server is updated or restored.",
                );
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

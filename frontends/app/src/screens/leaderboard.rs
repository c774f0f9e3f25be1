//! The points of the players on this device.

use snake_leaderboard::Level;

use super::menu::PER_PAGE;
use super::players::Players;
use super::{Cursor, Go, Menu, Outcome, Screen};
use crate::Table;
use crate::options::labels;
use crate::session::{Context, Session};
use crate::storage::Save;

pub(crate) fn table_of_players(save: &Save) -> Table {
    let rows = save.leaderboard().into_iter().zip(1_u32..).map(|(player, place)| {
        let wins = Level::ALL.map(|level| player.record.wins_against(level).to_string());
        [format!("{place}. {}", player.name), player.record.points().to_string()]
            .into_iter()
            .chain(wins)
            .collect()
    });
    let header = ["Player".into(), "Points".into()].into_iter().chain(labels::<Level>()).collect();
    Table { header, rows: rows.collect(), marked: None, has_figures: true }
}

#[derive(Default)]
pub(super) struct Leaderboard {
    has_opened: bool,
}

fn own_place(session: &Session) -> Option<usize> {
    let name = &session.save().player(session.player.as_ref()?)?.name;
    session.save().leaderboard().iter().position(|player| player.name == *name)
}

impl Screen for Leaderboard {
    /// It opens on the present player's page.
    fn update(&mut self, context: &mut Context) -> Outcome {
        if std::mem::replace(&mut self.has_opened, true) {
            return Ok(Go::Stay);
        }
        Ok(Go::TurnPage(own_place(context.session).unwrap_or_default() / PER_PAGE))
    }

    fn menu(&self, session: &Session, cursor: Cursor) -> Option<Menu<Self>> {
        let (mut menu, save) = (Menu::new("Leaderboard"), session.save());
        menu.say("Points and wins against the computer, on this device.");
        if save.guest.points() > 0 {
            menu.say(format!("{} guest points wait for the next sign-in.", save.guest.points()));
        }
        let mut table = table_of_players(save);
        let shown = menu.paginate(table.rows.len(), cursor);
        table.marked = own_place(session)
            .filter(|place| shown.contains(place))
            .map(|place| place - shown.start);
        table.rows = table.rows[shown].into();
        if table.rows.is_empty() {
            menu.say("Nobody has signed in yet.");
        } else {
            menu.page.table = Some(table);
        }
        if session.player.is_none() {
            menu.link("Sign in", || Players);
        }
        menu.back();
        Some(menu)
    }
}

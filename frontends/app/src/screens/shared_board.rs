//! A server's leaderboards: of points, and of each Daily.

use serde::Deserialize;
use snake_core::{Date, Speed};
use snake_leaderboard::{Name, api};

use super::leaderboard::Leaderboard;
use super::players::Players;
use super::watch::Watch;
use super::{Cursor, Go, Menu, Outcome, Screen};
use crate::Table;
use crate::online::{Call, Endpoint, Trouble, day_before, query_value};
use crate::round::recording::Recording;
use crate::session::{Context, Session};

const ROWS: usize = 7;
const DAYS: usize = 7;

/// An [`api::Standing`] or an [`api::DailyStanding`].
#[derive(Deserialize)]
struct Row {
    rank: u64,
    name: Name,
    #[serde(alias = "score")]
    points: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Board {
    Points,
    Daily(Date, Speed),
}

/// All on which the rows depend. They are fetched again when any of it changes.
#[derive(PartialEq, Eq)]
struct Query {
    path: String,
    account: Option<Name>,
    is_all_sent: bool,
}

pub(super) struct SharedBoard {
    board: Board,
    /// From the top. `None` is the part around the player, or else the first.
    page: Option<usize>,
    asked: Option<Query>,
    call: Option<Call<api::Page<Row>>>,
    answer: Option<Result<api::Page<Row>, Trouble>>,
}

impl SharedBoard {
    pub(super) fn of_points() -> Self {
        Self::new(Board::Points)
    }

    pub(super) fn of_daily(date: Date, speed: Speed) -> Self {
        Self::new(Board::Daily(date, speed))
    }

    fn new(board: Board) -> Self {
        Self { board, page: None, asked: None, call: None, answer: None }
    }

    fn query(&self, session: &Session) -> Query {
        let board = match self.board {
            Board::Points => "/leaderboard?".into(),
            Board::Daily(date, speed) => format!("/dailies/{date}?speed={}&", speed.name()),
        };
        let account = session.player.clone().filter(|_| session.client.has_token());
        let part = match self.page {
            None if account.is_some() => "around=true".into(),
            page => format!("offset={}", page.unwrap_or_default() * ROWS),
        };
        let mut uploads = session.record().into_iter().flat_map(|record| record.uploads());
        let is_all_sent = uploads.all(|(_, upload)| {
            session.server().and_then(|server| upload.waiting_for(server)).is_none()
        });
        Query { path: format!("{board}{part}&limit={ROWS}"), account, is_all_sent }
    }

    fn rows(&self) -> &[Row] {
        match &self.answer {
            Some(Ok(page)) => &page.players[..page.players.len().min(ROWS)],
            _ => &[],
        }
    }

    fn you(&self) -> Option<&Row> {
        self.answer.as_ref()?.as_ref().ok()?.you.as_ref()
    }

    fn status(&self, session: &Session) -> String {
        let host = session.server().map_or("", |server| server.host());
        let unit = if self.board == Board::Points { "points" } else { "fruit" };
        match (&self.answer, self.you()) {
            (answer, _) if answer.is_none() || self.call.is_some() => format!("Asking {host}…"),
            (Some(Err(trouble)), _) => trouble.to_string(),
            (_, Some(you)) => {
                format!("You are number {} on {host}, with {} {unit}.", you.rank, you.points)
            }
            _ if self.rows().is_empty() && self.page > Some(0) => {
                "There are no more players.".into()
            }
            _ if self.rows().is_empty() => format!("Nobody is here yet on {host}."),
            _ => format!("The best on {host}."),
        }
    }

    fn table(&self) -> Table {
        let figure = if self.board == Board::Points { "Points" } else { "Fruit" };
        let row = |row: &Row| vec![format!("{}. {}", row.rank, row.name), row.points.to_string()];
        Table {
            header: vec!["Player".into(), figure.into()],
            rows: self.rows().iter().map(row).collect(),
            marked: self
                .you()
                .and_then(|you| self.rows().iter().position(|row| row.name == you.name)),
            has_figures: true,
        }
    }

    /// The server does not say how long a board is, so the choice reaches one page past a full one.
    fn add_pages(&self, menu: &mut Menu<Self>) {
        let (first, chosen) = match (self.you(), self.page) {
            (Some(_), None) => (Some(None), None),
            (you, page) => (you.map(|_| None), Some(page.unwrap_or_default())),
        };
        let count = chosen.map_or(0, |page| page + 1) + usize::from(self.rows().len() == ROWS);
        let pages: Vec<_> = first.into_iter().chain((0..count).map(Some)).collect();
        let label = |page: &Option<usize>| match page {
            None => "Around you".into(),
            Some(0) => "The top".into(),
            Some(page) => format!("{} to {}", page * ROWS + 1, (page + 1) * ROWS),
        };
        if let Some(index) =
            pages.iter().position(|&page| page == chosen).filter(|_| pages.len() > 1)
        {
            menu.options(
                "Show",
                pages.iter().map(label).collect(),
                index,
                move |this, _, index| {
                    this.page = pages[index];
                    Ok(Go::Stay)
                },
            );
        }
    }
}

fn add_days_and_speeds(menu: &mut Menu<SharedBoard>, date: Date, speed: Speed, today: Date) {
    let mut days: Vec<_> =
        std::iter::successors(Some(today), |&day| day_before(day)).take(DAYS).collect();
    days.reverse();
    let label = |&day: &Date| if day == today { "Today".into() } else { day.to_string() };
    let index = days.iter().position(|&day| day == date).unwrap_or_default();
    menu.options("Day", days.iter().map(label).collect(), index, move |this, _, index| {
        *this = SharedBoard::of_daily(days[index], speed);
        Ok(Go::Stay)
    });
    menu.choice("Speed", speed, move |this, _, speed| {
        *this = SharedBoard::of_daily(date, speed);
    });
}

impl Screen for SharedBoard {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (board, today, speed) = (self.board, session.today, session.choices.solo.speed);
        let mut menu =
            Menu::new(if board == Board::Points { "Leaderboard" } else { "Daily board" });
        menu.say(self.status(session));
        menu.page.table = Some(self.table()).filter(|table| !table.rows.is_empty());
        // What depends on the answer comes after these, so that the selection stays on them when it arrives.
        match board {
            Board::Points => {
                menu.link("Daily board", move || Self::of_daily(today, speed));
                menu.link("This device", Leaderboard::default).in_same_row();
            }
            Board::Daily(date, speed) => add_days_and_speeds(&mut menu, date, speed, today),
        }
        self.add_pages(&mut menu);
        if matches!(self.answer, Some(Err(_))) {
            menu.button("Try again", |this, _| {
                (this.asked, this.answer) = (None, None);
                Ok(Go::Stay)
            });
        }
        let is_open = matches!(board, Board::Daily(date, _) if date >= today);
        if !self.rows().is_empty() && !is_open {
            let names = self.rows().iter().map(|row| row.name.clone()).collect();
            menu.link("Watch a replay", move || Replays { board, names, call: None });
        }
        if !session.client.has_token() {
            menu.link("Sign in", || Players);
        }
        menu.back();
        Some(menu)
    }

    fn update(&mut self, context: &mut Context) -> Outcome {
        let query = self.query(context.session);
        if self.asked.as_ref() != Some(&query) {
            self.call = context.call(Endpoint::new("GET", &query.path));
            self.asked = Some(query);
        }
        if let Some(answer) = self.call.as_ref().and_then(Call::answer) {
            (self.call, self.answer) = (None, Some(answer));
        }
        Ok(Go::Stay)
    }
}

/// The rounds behind some rows of a board.
struct Replays {
    board: Board,
    names: Vec<Name>,
    call: Option<(Name, Call<()>)>,
}

impl Replays {
    fn fetch(&mut self, name: Name, context: &mut Context) -> Outcome {
        let player = query_value(name.as_str());
        let path = match self.board {
            Board::Points => format!("/wins/replay?name={player}"),
            Board::Daily(date, speed) => {
                format!("/dailies/{date}/replay?name={player}&speed={}", speed.name())
            }
        };
        let call = context.call(Endpoint::new("GET", path).without_token());
        self.call = call.map(|call| (name.clone(), call));
        Ok(Go::Stay)
    }
}

impl Screen for Replays {
    fn menu(&self, _: &Session, _: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::<Self>::new("Watch a replay");
        menu.say(match self.board {
            Board::Points => "Each player's latest win.".into(),
            Board::Daily(date, _) => format!("Each player's best round of {date}."),
        });
        for name in self.names.iter().cloned() {
            let is_asked = self.call.as_ref().is_some_and(|(asked, _)| *asked == name);
            menu.button(&name.to_string(), |this, context| this.fetch(name, context))
                .with_note(if is_asked { "Fetching…" } else { "" });
        }
        menu.back();
        Some(menu)
    }

    fn update(&mut self, context: &mut Context) -> Outcome {
        let Some((name, call)) = self.call.take_if(|(_, call)| call.body().is_some()) else {
            return Ok(Go::Stay);
        };
        let text = call.body().transpose().map_err(|trouble| trouble.to_string())?;
        let mut recording = Recording::open(&format!("{name}'s replay"), text.unwrap_or_default())?;
        if let Board::Daily(_, speed) = self.board {
            recording.speed = speed;
        }
        Ok(Go::open(Watch::replay(recording, context)?))
    }
}

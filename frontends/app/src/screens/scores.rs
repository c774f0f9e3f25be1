//! The bests, their replays, and the leaderboard.

use snake_core::{AnyReplay, Date, Speed};

use super::players::Players;
use super::watch::Watch;
use super::{Cursor, Go, Menu, Screen};
use crate::Table;
use crate::options::{Lawn, Level, Listed, SoloMode, labels};
use crate::round::recording::Recording;
use crate::session::Session;
use crate::storage::{Best, Category, Save};

/// The rows of the table of bests, each with its category at the default speed.
fn rows(today: Date) -> Vec<(String, Category)> {
    let mut rows = Vec::new();
    for &mode in SoloMode::ALL {
        let category = |lawn| Category::new(mode, lawn, Speed::default(), today);
        if mode == SoloMode::Daily {
            rows.push(("Daily, today".into(), category(Lawn::Medium)));
            rows.push(("Daily, any day".into(), category(Lawn::Medium).on_any_day()));
        } else {
            rows.extend(
                Lawn::ALL
                    .iter()
                    .map(|&lawn| (format!("{}, {}", mode.label(), lawn.label()), category(lawn))),
            );
        }
    }
    rows
}

pub(crate) fn table_of_bests(save: &Save, today: Date) -> Table {
    let row = |(name, category): (String, Category)| {
        let score = |speed| {
            save.best(Category { speed, ..category })
                .map_or("–".into(), |best| best.score.to_string())
        };
        [name].into_iter().chain(Speed::ALL.map(score)).collect()
    };
    let header = ["Mode, lawn".into()].into_iter().chain(labels::<Speed>()).collect();
    Table {
        header,
        rows: rows(today).into_iter().map(row).collect(),
        marked: None,
        has_figures: true,
    }
}

pub(crate) fn table_of_players(save: &Save) -> Table {
    let rows = save.leaderboard().into_iter().zip(1_u32..).map(|(player, place)| {
        let wins = Level::ALL.iter().map(|&level| player.wins.against(level).to_string());
        [format!("{place}. {}", player.name.as_str()), player.wins.points().to_string()]
            .into_iter()
            .chain(wins)
            .collect()
    });
    let header = ["Player".into(), "Points".into()].into_iter().chain(labels::<Level>()).collect();
    Table { header, rows: rows.collect(), marked: None, has_figures: true }
}

pub(super) struct Scores;

impl Screen for Scores {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::new("Scores");
        let line = session.save().daily_best(session.today).and_then(Best::line_to_share);
        menu.page.text.extend(line.clone());
        menu.page.table = Some(table_of_bests(session.save(), session.today));
        menu.link("Leaderboard", || Leaderboard).with_help("Points won against the computer.");
        menu.link("Replays", || Replays).with_help("Watch or export the last round, or any best.");
        menu.offer_copy(line.as_deref(), session);
        menu.back();
        Some(menu)
    }
}

struct Leaderboard;

impl Screen for Leaderboard {
    fn menu(&self, session: &Session, cursor: Cursor) -> Option<Menu<Self>> {
        let (mut menu, save) = (Menu::new("Leaderboard"), session.save());
        menu.say("Points and wins against the computer, on this device.");
        if save.guest.points() > 0 {
            menu.say(format!("{} guest points wait for the next sign-in.", save.guest.points()));
        }
        let mut table = table_of_players(save);
        let shown = menu.paginate(table.rows.len(), cursor);
        table.marked = (session.player.as_ref()).and_then(|name| {
            save.leaderboard()[shown.clone()].iter().position(|player| player.name.is_same(name))
        });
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

/// A round whose replay the save may hold.
#[derive(Clone, Copy)]
enum Kept {
    LastRound,
    Best(Category),
}

impl Kept {
    fn find(self, save: &Save) -> Option<(&AnyReplay, Speed)> {
        match self {
            Self::LastRound => save.last_round.as_ref().map(|round| (&round.replay, round.speed)),
            Self::Best(category) => Some((save.best(category)?.replay.as_ref()?, category.speed)),
        }
    }

    fn recording(self, session: &Session) -> Result<Recording, String> {
        let (replay, speed) =
            self.find(session.save()).ok_or("That replay is no longer in the save.")?;
        Ok(Recording::new(replay.clone(), speed))
    }
}

struct Replays;

impl Screen for Replays {
    fn menu(&self, session: &Session, cursor: Cursor) -> Option<Menu<Self>> {
        let (mut menu, save) = (Menu::new("Replays"), session.save());
        let mut kept = vec![("The last round".into(), Kept::LastRound)];
        for (name, category) in rows(session.today) {
            for category in Speed::ALL.map(|speed| Category { speed, ..category }) {
                let label =
                    format!("{name}, {}: {}", category.speed.label(), save.best_score(category));
                kept.push((label, Kept::Best(category)));
            }
        }
        let (labels, kept): (Vec<_>, Vec<_>) =
            kept.into_iter().filter(|(_, kept)| kept.find(save).is_some()).unzip();
        let index = cursor.page.min(kept.len().saturating_sub(1));
        if let Some(&chosen) = kept.get(index) {
            menu.options("Round", labels, index, |_, _, index| Ok(Go::TurnPage(index)));
            menu.button("Watch", move |_, context| {
                Ok(Go::open(Watch::replay(chosen.recording(context.session)?, context)))
            });
            menu.button("Export", move |_, context| {
                chosen.recording(context.session)?.export(context).map(|()| Go::Stay)
            })
            .with_help("Saves a replay file that anyone can watch or verify.");
        } else {
            menu.say("Your last round and your bests will be kept here.");
        }
        if session.abilities.pick_file {
            menu.button("Open a replay file", |_, context| {
                context.host.pick_file();
                Ok(Go::Stay)
            });
        }
        menu.back();
        Some(menu)
    }
}

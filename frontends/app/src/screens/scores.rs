//! The bests, and their replays.

use snake_core::{AnyReplay, Date, Speed};

use super::leaderboard::Leaderboard;
use super::menu::PER_PAGE;
use super::shared_board::SharedBoard;
use super::watch::Watch;
use super::{Cursor, Go, Menu, Screen};
use crate::Table;
use crate::options::{Lawn, Listed, SoloMode, labels};
use crate::round::recording::Recording;
use crate::session::Session;
use crate::storage::{Best, Category, Save};

/// A row of the table of bests: its name, and its category at the default speed.
type Row = (String, Category);

/// The open lawns with one fruit, and the Daily. They are listed whether or not they have a best.
fn plain_rows(today: Date) -> Vec<Row> {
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

/// The mazes and the other counts of fruit that have a best, by name.
fn other_rows(save: &Save) -> Vec<Row> {
    let others = save.bests.iter().filter(|best| best.maze.is_some() || best.fruit != 1);
    let mut rows: Vec<Row> = Vec::new();
    for best in others {
        let category = Category { speed: Speed::default(), ..best.category() };
        if rows.iter().all(|(_, listed)| *listed != category) {
            let name = category.label();
            rows.insert(rows.partition_point(|(listed, _)| *listed <= name), (name, category));
        }
    }
    rows
}

fn all_rows(save: &Save, today: Date) -> Vec<Row> {
    [plain_rows(today), other_rows(save)].concat()
}

fn at_each_speed(category: &Category) -> [Category; 3] {
    Speed::ALL.map(|speed| Category { speed, ..category.clone() })
}

fn table(rows: &[Row], save: &Save) -> Table {
    let score = |category| save.best(&category).map_or("–".into(), |best| best.score.to_string());
    let row = |(name, category): &Row| {
        [name.clone()].into_iter().chain(at_each_speed(category).map(score)).collect()
    };
    let header = ["Mode, lawn".into()].into_iter().chain(labels::<Speed>()).collect();
    Table { header, rows: rows.iter().map(row).collect(), marked: None, has_figures: true }
}

#[cfg(feature = "native")]
pub(crate) fn table_of_bests(save: &Save, today: Date) -> Table {
    table(&all_rows(save, today), save)
}

pub(super) struct Scores;

impl Screen for Scores {
    fn menu(&self, session: &Session, cursor: Cursor) -> Option<Menu<Self>> {
        let (mut menu, save) = (Menu::new("Scores"), session.save());
        let line = save.daily_best(session.today).and_then(Best::line_to_share);
        menu.page.text.extend(line.clone());
        let (plain, others) = (plain_rows(session.today), other_rows(save));
        let pages: Vec<_> = [&plain[..]].into_iter().chain(others.chunks(PER_PAGE)).collect();
        let page = cursor.page.min(pages.len() - 1);
        if pages.len() > 1 {
            let names = (1..=pages.len()).map(|number| format!("{number} of {}", pages.len()));
            menu.pages("Page", names.collect(), page);
        }
        menu.page.table = Some(table(pages[page], save));
        match session.server() {
            Some(_) => menu
                .link("Leaderboard", SharedBoard::of_points)
                .with_help("Everyone's points, and the Daily's board."),
            None => menu
                .link("Leaderboard", Leaderboard::default)
                .with_help("Points won against the computer."),
        };
        menu.link("Replays", || Replays).with_help("Watch or export the last round, or any best.");
        menu.offer_copy(line.as_deref(), session);
        menu.back();
        Some(menu)
    }
}

/// A round whose replay the save may hold.
#[derive(Clone)]
enum Kept {
    LastRound,
    Best(Category),
}

impl Kept {
    fn find<'a>(&self, save: &'a Save) -> Option<(&'a AnyReplay, Speed)> {
        match self {
            Self::LastRound => save.last_round.as_ref().map(|round| (&round.replay, round.speed)),
            Self::Best(category) => Some((save.best(category)?.replay.as_ref()?, category.speed)),
        }
    }

    fn recording(&self, session: &Session) -> Result<Recording, String> {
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
        for (name, category) in all_rows(save, session.today) {
            for category in at_each_speed(&category) {
                let label =
                    format!("{name}, {}: {}", category.speed.label(), save.best_score(&category));
                kept.push((label, Kept::Best(category)));
            }
        }
        let (labels, kept): (Vec<_>, Vec<_>) =
            kept.into_iter().filter(|(_, kept)| kept.find(save).is_some()).unzip();
        let index = cursor.page.min(kept.len().saturating_sub(1));
        if let Some(chosen) = kept.get(index) {
            let (watched, exported) = (chosen.clone(), chosen.clone());
            menu.options("Round", labels, index, |_, _, index| Ok(Go::TurnPage(index)));
            menu.button("Watch", move |_, context| {
                Ok(Go::open(Watch::replay(watched.recording(context.session)?, context)?))
            });
            menu.button("Export", move |_, context| {
                exported.recording(context.session)?.export(context).map(|()| Go::Stay)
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

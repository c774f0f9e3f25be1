//! The commands that play nothing: `scores` and `merge`.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use serde_json::json;
use snake_core::Date;
use snake_leaderboard::Level;

use super::desktop::Desktop;
use super::{files, save_file};
use crate::screens::leaderboard::table_of_players;
use crate::screens::scores::table_of_bests;
use crate::session::{KeptRound, LeftRound};
use crate::storage::{Best, Change, Record, Save, Store};
use crate::view::text;
use crate::{System, Table};

#[derive(Clone, Copy)]
pub(super) enum Format {
    Tables,
    Json,
}

/// It only reads: a damaged save is reported and left where it is.
pub(super) fn print(desktop: &mut Desktop, format: Format) -> anyhow::Result<()> {
    let path = desktop.save_path().map_err(anyhow::Error::msg)?;
    let mut save = match save_file::read(&path).with_context(|| path.display().to_string())? {
        Some(text) => Save::read(&text).map_err(|cause| anyhow!("{}: {cause}", path.display()))?,
        None => Save::default(),
    };
    for (id, text) in desktop.round_store().map(|rounds| rounds.left()).unwrap_or_default() {
        let left = LeftRound::read(id, &text).filter(|_| !save.ended.contains(&id));
        if let Some(KeptRound { category: Some(category), score, .. }) = left.map(|left| left.round)
        {
            save.offer(&Best::new(category, score, None));
        }
    }
    let today = desktop.today();
    let today = Date::new(today.year, today.month, today.day)?;
    let report = match format {
        Format::Tables => tables(&save, today),
        Format::Json => as_json(&save),
    };
    say(&report)
}

pub(super) fn merge(desktop: &mut Desktop, file: &Path) -> anyhow::Result<()> {
    let name = file.display().to_string();
    let text = files::read_text(file, Save::MAX_BYTES).with_context(|| name.clone())?;
    let other = Save::read_to_merge(&name, &text).map_err(anyhow::Error::msg)?;
    let mut store = Store::default();
    let damage = store.flush(desktop);
    let added = store.save().clone().merge(&other);
    store.change(Change::Merge(other.into()));
    store.flush(desktop);
    if let Some(failure) = store.failure() {
        bail!("{failure}");
    }
    damage
        .into_iter()
        .chain([format!("Merged {name}: {added}.")])
        .try_for_each(|line| say(&text::notice(&line)))
}

fn say(report: &str) -> anyhow::Result<()> {
    match writeln!(io::stdout(), "{report}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot print"),
    }
}

fn tables(save: &Save, today: Date) -> String {
    let mut parts = vec![drawn(table_of_bests(save, today))];
    parts.extend(save.daily_best(today).and_then(Best::line_to_share));
    if !save.players.is_empty() {
        parts.push(drawn(table_of_players(save)));
    }
    if save.guest.points() > 0 {
        parts.push(format!("{} guest points wait for the next sign-in.", save.guest.points()));
    }
    parts.join("\n\n")
}

fn drawn(table: Table) -> String {
    let mut drawn = comfy_table::Table::new();
    drawn.load_style(comfy_table::presets::NOTHING).set_header(table.header).add_rows(table.rows);
    drawn
        .column_iter_mut()
        .skip(1)
        .for_each(|column| column.set_cell_alignment(comfy_table::CellAlignment::Right));
    drawn.trim_fmt()
}

fn wins(record: &Record) -> serde_json::Value {
    Level::ALL.into_iter().map(|level| (level.name(), record.wins_against(level))).collect()
}

fn as_json(save: &Save) -> String {
    let bests: Vec<_> =
        save.bests.iter().map(|best| Best::new(best.category(), best.score, None)).collect();
    let players = save.leaderboard().into_iter();
    let players: Vec<_> =
        players.map(|player| json!({"name": player.name, "points": player.record.points(), "wins": wins(&player.record)})).collect();
    let guest = json!({"points": save.guest.points(), "wins": wins(&save.guest)});
    json!({"bests": bests, "players": players, "guest": guest}).to_string()
}

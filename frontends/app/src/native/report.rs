//! The `scores` command. It only reads: a damaged save is reported and left where it is.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, anyhow};
use serde_json::json;
use snake_core::Date;

use super::desktop::Desktop;
use super::save_file;
use crate::screens::scores::{table_of_bests, table_of_players};
use crate::storage::{Best, Save};
use crate::{System, Table};

#[derive(Clone, Copy)]
pub(super) enum Format {
    Tables,
    Json,
}

pub(super) fn print(desktop: &mut Desktop, format: Format) -> anyhow::Result<()> {
    let path = desktop.save_path().map_err(anyhow::Error::msg)?;
    let save = match save_file::read(&path).with_context(|| path.display().to_string())? {
        Some(text) => Save::read(&text).map_err(|cause| anyhow!("{}: {cause}", path.display()))?,
        None => Save::default(),
    };
    let save = save.counting_interrupted(None);
    let today = desktop.today();
    let today = Date::new(today.year, today.month, today.day)?;
    let report = match format {
        Format::Tables => tables(&save, today),
        Format::Json => as_json(&save),
    };
    match writeln!(io::stdout(), "{report}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot print the scores"),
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

fn as_json(save: &Save) -> String {
    let bests: Vec<_> =
        save.bests.iter().map(|best| Best::new(best.category(), best.score, None)).collect();
    let players = save.leaderboard().into_iter();
    let players: Vec<_> =
        players.map(|player| json!({"name": player.name, "points": player.wins.points(), "wins": player.wins})).collect();
    let guest = json!({"points": save.guest.points(), "wins": save.guest});
    json!({"bests": bests, "players": players, "guest": guest}).to_string()
}

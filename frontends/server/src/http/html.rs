//! The leaderboards as plain HTML. maud escapes every name.

use axum::extract::State;
use axum::http::header;
use axum::response::Html;
use axum::routing::get;
use jiff::{Timestamp, tz::Offset};
use maud::{DOCTYPE, Markup, html};
use serde::Deserialize;
use snake_core::{Date, Speed};

use super::{Error, Query, Router};
use crate::store::{Entry, Leaderboard};

const ROWS: u32 = 50;

pub(super) fn routes() -> Router {
    let headers = [(header::CONTENT_TYPE, "text/css"), (header::CACHE_CONTROL, "no-cache")];
    Router::new()
        .route("/leaderboard", get(leaderboard))
        .route("/leaderboard.css", get((headers, include_str!("leaderboard.css"))))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Choice {
    date: Option<Date>,
    speed: Speed,
    offset: u32,
}

async fn leaderboard(
    State(app): super::State,
    Query(choice): Query<Choice>,
) -> Result<Html<String>, Error> {
    let Choice { date, speed, offset } = choice;
    let shown = date.map_or(Leaderboard::Points, |date| Leaderboard::Daily(date, speed));
    let mut entries = app.store.page(shown, offset, ROWS + 1).await?;
    let has_more = entries.len() > ROWS as usize;
    entries.truncate(ROWS as usize);

    let today_at = |hours| Offset::constant(hours).to_datetime(Timestamp::now()).date();
    // The page cannot know the reader's date, so it offers each that is today somewhere.
    let mut open_dates = [-12, 0, 14].map(|hours| today_at(hours).to_string()).to_vec();
    open_dates.dedup();
    let page_at = |offset: u32| match date {
        Some(date) => format!("?date={date}&speed={speed}&offset={offset}"),
        None => format!("?offset={offset}"),
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Snake leaderboard" }
                link rel="icon" href="data:,";
                link rel="stylesheet" href="leaderboard.css";
            }
            body {
                h1 { "Snake leaderboard" }
                nav {
                    a href="leaderboard" aria-current=[date.is_none().then_some("page")] { "Duels" }
                    a href={ "?date=" (today_at(0)) } aria-current=[date.map(|_| "page")] { "Daily" }
                    @if app.options.site.is_some() { a href="./" { "Play" } }
                }
                @if let Some(date) = date {
                    nav aria-label="Open Dailies" {
                        @for open in &open_dates {
                            a href={ "?date=" (open) "&speed=" (speed) }
                                aria-current=[(*open == date.to_string()).then_some("date")] { (open) }
                        }
                    }
                    form {
                        input type="date" name="date" value=(date) aria-label="Date" required;
                        select name="speed" aria-label="Speed" {
                            @for option in Speed::ALL {
                                option value=(option) selected[option == speed] { (option) }
                            }
                        }
                        button { "Show" }
                    }
                }
                @if !entries.is_empty() {
                    (table(&entries, if date.is_some() { "Fruit" } else { "Points" }))
                } @else if offset > 0 {
                    p { "There are no more players." }
                } @else {
                    p { "Nobody is here yet." }
                }
                nav {
                    @if offset > 0 { a href=(page_at(offset.saturating_sub(ROWS))) { "Previous" } }
                    @if has_more { a href=(page_at(offset.saturating_add(ROWS))) { "Next" } }
                }
            }
        }
    };
    Ok(Html(page.into_string()))
}

fn table(entries: &[Entry], unit: &str) -> Markup {
    html! {
        table {
            thead { tr { th { "Rank" } th { "Player" } th { (unit) } } }
            tbody {
                @for entry in entries {
                    tr { td { (entry.rank) } td { bdi { (entry.name) } } td { (entry.score) } }
                }
            }
        }
    }
}

//! Pages of the leaderboards.

use axum::extract::State;
use serde::{Deserialize, Serialize};
use snake_core::Speed;
use snake_leaderboard::api::{DailyStanding, LONGEST_PAGE, Page, Standing};
use utoipa::IntoParams;

use super::JsonText;
use crate::app::App;
use crate::http::{self, DailyDate, Error, Query, SignedIn};
use crate::store::{Entry, Leaderboard};

#[derive(Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub(super) struct Paging {
    /// How many players to skip.
    #[param(default = 0)]
    offset: u32,
    /// The most players to give. Over 100 means 100.
    #[param(default = 50)]
    limit: u32,
    /// Give the page that has the token's player in its middle, if they are on this leaderboard.
    #[param(default = false)]
    around: bool,
}

impl Default for Paging {
    fn default() -> Self {
        Self { offset: 0, limit: 50, around: false }
    }
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub(super) struct AtSpeed {
    #[param(value_type = String, pattern = "^(gentle|classic|brisk)$", default = "classic")]
    pub(super) speed: Speed,
}

/// Lists the players by points.
#[utoipa::path(
    get, path = "/leaderboard", params(Paging), security((), ("token" = [])),
    responses((status = 200, description = "A page, and `you` with a token", body = Page<Standing>)),
)]
pub(super) async fn points(
    State(app): http::State,
    Query(paging): Query<Paging>,
    reader: Option<SignedIn>,
) -> Result<JsonText, Error> {
    page::<Standing>(&app, Leaderboard::Points, paging, reader).await
}

/// Lists the players of one Daily at one speed.
#[utoipa::path(
    get, path = "/dailies/{date}", security((), ("token" = [])),
    params(("date" = String, Path, format = Date), AtSpeed, Paging),
    responses((status = 200, description = "A page, and `you` with a token", body = Page<DailyStanding>)),
)]
pub(super) async fn daily(
    State(app): http::State,
    DailyDate(date): DailyDate,
    Query(AtSpeed { speed }): Query<AtSpeed>,
    Query(paging): Query<Paging>,
    reader: Option<SignedIn>,
) -> Result<JsonText, Error> {
    page::<DailyStanding>(&app, Leaderboard::Daily(date, speed), paging, reader).await
}

async fn page<T: From<Entry> + Serialize>(
    app: &App,
    of: Leaderboard,
    Paging { offset, limit, around }: Paging,
    reader: Option<SignedIn>,
) -> Result<JsonText, Error> {
    let (player, limit) = (reader.map(|reader| reader.account.id), limit.min(LONGEST_PAGE));
    let read = async || {
        let you = match player {
            Some(player) => app.store.entry(of, player).await?,
            None => None,
        };
        let entries = match player.filter(|_| around && you.is_some()) {
            Some(player) => app.store.page_around(of, player, limit).await?,
            None => app.store.page(of, offset, limit).await?,
        };
        let players = entries.into_iter().map(T::from).collect();
        Ok(JsonText::of(&Page { players, you: you.map(T::from) })?)
    };
    if player.is_none() && offset == 0 {
        app.top_pages.cell(of, limit).get_or_try_init(|| Box::pin(read())).await.cloned()
    } else {
        Box::pin(read()).await
    }
}

impl From<Entry> for Standing {
    fn from(Entry { rank, name, score }: Entry) -> Self {
        Self { rank, name, points: score }
    }
}

impl From<Entry> for DailyStanding {
    fn from(Entry { rank, name, score }: Entry) -> Self {
        Self { rank, name, score: score.try_into().unwrap_or(u32::MAX) }
    }
}

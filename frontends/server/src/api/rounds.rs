//! Submitting wins and Dailies, and fetching their replays.

use std::net::IpAddr;

use anyhow::Context;
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::Timestamp;
use serde::Deserialize;
use snake_leaderboard::api::{Daily, DailyReceipt, ReplayFile, Win, WinReceipt};
use snake_leaderboard::{Name, NotDaily, NotRanked, WonDuel, check_daily, opening_times};
use tokio::sync::SemaphorePermit;
use utoipa::IntoParams;

use super::JsonText;
use super::leaderboards::AtSpeed;
use crate::app::App;
use crate::http::{self, Address, DailyDate, Error, Query, SignedIn, read_json};
use crate::store::{Account, Credit, Leaderboard};

/// The longest Daily fits.
const MOST_BODY_KIB: usize = 128;

/// Claims the points for a ranked win. A level and a seed are credited once.
#[utoipa::path(
    post, path = "/wins", security(("token" = [])), request_body = Win,
    responses(
        (status = 200, description = "Counted, now or before", body = WinReceipt),
        (status = 409, description = "Another account has it, or a deleted one had"),
        (status = 422, description = "It is no ranked win"),
    ),
)]
pub(super) async fn submit_win(
    State(app): http::State,
    Address(address): Address,
    SignedIn { account, .. }: SignedIn,
    body: Body,
) -> Result<Json<WinReceipt>, Error> {
    let _upload = admit(&app, &account, address)?;
    let Win { level, replay, rivals } = read_json(body, MOST_BODY_KIB).await?;
    let replay = replay.try_into().map_err(|_| Error::invalid(NotRanked::OtherRound))?;
    let duel = WonDuel::new(replay).map_err(Error::invalid)?;
    let (seed, text) = (duel.replay().seed, as_text(duel.replay())?);
    // A retry costs no second check, and holds even if the rival has changed since.
    if !app.store.has_win(level, seed, &text).await? {
        let verdict = app.checkers.run(move |()| duel.check_rival(level, rivals)).await?;
        verdict.map_err(Error::invalid)?;
    }
    let credit = app.store.credit_win(&account, level, seed, &text).await?;
    let conflict = |message| Err(Error::new(StatusCode::CONFLICT, message));
    match credit.ok_or_else(Error::account_changed)? {
        Credit::New { points } => Ok(Json(WinReceipt { credited: level.points(), points })),
        Credit::Repeat { points } => Ok(Json(WinReceipt { credited: 0, points })),
        Credit::Taken => conflict("this win has been credited to another account"),
        Credit::Spent => conflict("it was credited to an account that has been deleted"),
    }
}

/// Enters a round of an open Daily. The player's best for each date and speed is kept.
#[utoipa::path(
    post, path = "/dailies", security(("token" = [])), request_body = Daily,
    responses(
        (status = 200, description = "Counted", body = DailyReceipt),
        (status = 422, description = "It is no open Daily"),
    ),
)]
pub(super) async fn submit_daily(
    State(app): http::State,
    Address(address): Address,
    SignedIn { account, .. }: SignedIn,
    body: Body,
) -> Result<Json<DailyReceipt>, Error> {
    let _upload = admit(&app, &account, address)?;
    let Daily { speed, replay } = read_json(body, MOST_BODY_KIB).await?;
    let replay = replay.try_into().map_err(|_| Error::invalid(NotDaily::OtherRound))?;
    // With no bot to run, even the longest takes about a millisecond.
    let (date, score) =
        check_daily(&replay, Timestamp::now().as_second()).map_err(Error::invalid)?;
    let (on, text) = (Leaderboard::Daily(date, speed), as_text(&replay)?);
    let best = app.store.enter_daily(&account, on, score, &text).await?;
    Ok(Json(DailyReceipt { score, best: best.ok_or_else(Error::account_changed)? }))
}

fn admit<'a>(
    app: &'a App,
    account: &Account,
    address: IpAddr,
) -> Result<SemaphorePermit<'a>, Error> {
    app.limits.round(account.id, address)?;
    app.uploads.try_acquire().map_err(|_| Error::busy())
}

/// Written afresh, so that nothing else that the client put in it is stored or served.
fn as_text(replay: &impl serde::Serialize) -> anyhow::Result<String> {
    serde_json::to_string(replay).context("cannot write a replay")
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Whose {
    /// The player.
    #[param(value_type = String)]
    name: Name,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub(super) struct Which {
    /// How many later wins to skip.
    #[param(default = 0)]
    offset: u32,
}

/// Gives the replay of one of a player's wins, the latest first.
#[utoipa::path(
    get, path = "/wins/replay", params(Whose, Which),
    responses(
        (status = 200, description = "A replay file", body = ReplayFile),
        (status = 404, description = "There is no such win"),
    ),
)]
pub(super) async fn win_replay(
    State(app): http::State,
    Query(Whose { name }): Query<Whose>,
    Query(Which { offset }): Query<Which>,
) -> Result<JsonText, Error> {
    found(app.store.win_replay(&name, offset).await?, "that player has no such win")
}

/// Gives the replay of a player's best in a Daily that has closed.
#[utoipa::path(
    get, path = "/dailies/{date}/replay",
    params(("date" = String, Path, format = Date), Whose, AtSpeed),
    responses(
        (status = 200, description = "A replay file", body = ReplayFile),
        (status = 403, description = "The Daily has not closed"),
        (status = 404, description = "The player has no entry"),
    ),
)]
pub(super) async fn daily_replay(
    State(app): http::State,
    DailyDate(date): DailyDate,
    Query(Whose { name }): Query<Whose>,
    Query(AtSpeed { speed }): Query<AtSpeed>,
) -> Result<JsonText, Error> {
    if Timestamp::now().as_second() < opening_times(date).end {
        let message = "a Daily's replays can be watched once its date is over everywhere";
        return Err(Error::new(StatusCode::FORBIDDEN, message));
    }
    let replay = app.store.daily_replay(Leaderboard::Daily(date, speed), &name).await?;
    found(replay, "that player has no entry in this Daily")
}

fn found(replay: Option<String>, otherwise: &str) -> Result<JsonText, Error> {
    let replay = replay.ok_or_else(|| Error::new(StatusCode::NOT_FOUND, otherwise))?;
    Ok(JsonText(replay.into()))
}

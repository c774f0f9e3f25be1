//! Registering, signing in and out, and looking after an account.

use std::net::IpAddr;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use snake_leaderboard::api::{Confirmation, Credentials, PasswordChange, Session, Standing};
use snake_leaderboard::{Name, Password, Token};

use crate::app::App;
use crate::http::{self, Address, Body, Error, SignedIn};
use crate::passwords::{TokenHash, random, random_hex};
use crate::store::{Account, Leaderboard, PlayerId};

/// Registers a player, and signs them in.
#[utoipa::path(
    post, path = "/accounts", request_body = Credentials,
    responses(
        (status = 201, description = "Registered", body = Session),
        (status = 409, description = "The name, or one that looks like it, is taken"),
        (status = 422, description = "The name or the password will not do"),
    ),
)]
pub(super) async fn register(
    State(app): http::State,
    Address(address): Address,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Result<(StatusCode, Json<Session>), Error> {
    app.limits.password(address)?;
    let name = Name::new(&name).map_err(Error::invalid)?;
    let taken = || Error::new(StatusCode::CONFLICT, "that name is taken");
    if app.store.account_named(&name).await?.is_some() {
        return Err(taken());
    }
    let password_hash = hash_new(&app, password).await?;
    let account = Account { id: PlayerId::from_le_bytes(random()?), name, password_hash };
    let (token, hash) = new_token()?;
    if !app.store.register(&account, &hash).await? {
        return Err(taken());
    }
    Ok((StatusCode::CREATED, Json(Session { token, name: account.name })))
}

/// Signs a player in, for 90 days.
#[utoipa::path(
    post, path = "/sessions", request_body = Credentials,
    responses(
        (status = 201, description = "Signed in", body = Session),
        (status = 401, description = "The name or the password is wrong"),
    ),
)]
pub(super) async fn sign_in(
    State(app): http::State,
    Address(address): Address,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Result<(StatusCode, Json<Session>), Error> {
    app.limits.password(address)?;
    let wrong = || Error::new(StatusCode::UNAUTHORIZED, "the name or the password is wrong");
    let name = Name::new(&name).map_err(|_| wrong())?;
    app.limits.guess(&name, address)?;
    // An unknown name is answered sooner, which gives nothing away: all names are on the leaderboard.
    let account = app.store.account_named(&name).await?.ok_or_else(wrong)?;
    let (token, hash) = new_token()?;
    if !(verify(&app, &account, password).await?
        && app.store.start_session(&account, &hash).await?)
    {
        return Err(wrong());
    }
    Ok((StatusCode::CREATED, Json(Session { token, name: account.name })))
}

/// Ends the token's session.
#[utoipa::path(
    delete, path = "/session", security(("token" = [])),
    responses((status = 204, description = "The token is dead")),
)]
pub(super) async fn sign_out(
    State(app): http::State,
    player: SignedIn,
) -> Result<StatusCode, Error> {
    app.store.end_session(&player.token).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Gives the rank and points of the token's player.
#[utoipa::path(
    get, path = "/account", security(("token" = [])),
    responses((status = 200, description = "The player's standing", body = Standing)),
)]
pub(super) async fn standing(
    State(app): http::State,
    player: SignedIn,
) -> Result<Json<Standing>, Error> {
    let entry = app.store.entry(Leaderboard::Points, player.account.id).await?;
    Ok(Json(entry.ok_or_else(Error::signed_out)?.into()))
}

/// Sets a new password, and ends the account's other sessions.
#[utoipa::path(
    put, path = "/account/password", security(("token" = [])), request_body = PasswordChange,
    responses(
        (status = 204, description = "Changed"),
        (status = 403, description = "The present password is wrong"),
        (status = 422, description = "The new password will not do"),
    ),
)]
pub(super) async fn change_password(
    State(app): http::State,
    Address(address): Address,
    SignedIn { account, token }: SignedIn,
    Body(PasswordChange { password, new_password }): Body<PasswordChange>,
) -> Result<StatusCode, Error> {
    confirm(&app, &account, address, password).await?;
    let hash = hash_new(&app, new_password).await?;
    let is_done = app.store.set_password(&account, &hash, Some(&token)).await?;
    is_done.then_some(StatusCode::NO_CONTENT).ok_or_else(Error::account_changed)
}

/// Deletes the account, with its sessions, points and replays.
#[utoipa::path(
    delete, path = "/account", security(("token" = [])), request_body = Confirmation,
    responses(
        (status = 204, description = "Deleted"),
        (status = 403, description = "The password is wrong"),
    ),
)]
pub(super) async fn delete(
    State(app): http::State,
    Address(address): Address,
    SignedIn { account, .. }: SignedIn,
    Body(Confirmation { password }): Body<Confirmation>,
) -> Result<StatusCode, Error> {
    confirm(&app, &account, address, password).await?;
    let is_done = app.store.delete_account(&account).await?;
    is_done.then_some(StatusCode::NO_CONTENT).ok_or_else(Error::account_changed)
}

/// A wrong password is no 401 here, since the token is still good.
async fn confirm(
    app: &App,
    account: &Account,
    address: IpAddr,
    password: Password,
) -> Result<(), Error> {
    app.limits.password(address)?;
    app.limits.guess(&account.name, address)?;
    let is_right = verify(app, account, password).await?;
    is_right.then_some(()).ok_or_else(|| Error::new(StatusCode::FORBIDDEN, "the password is wrong"))
}

async fn verify(app: &App, account: &Account, password: Password) -> Result<bool, Error> {
    let hash = account.password_hash.clone();
    Ok(app.hashers.run(move |hasher| hasher.verify(&password, &hash)).await??)
}

async fn hash_new(app: &App, password: Password) -> Result<String, Error> {
    password.check().map_err(Error::invalid)?;
    Ok(app.hashers.run(move |hasher| hasher.hash(&password)).await??)
}

fn new_token() -> anyhow::Result<(Token, TokenHash)> {
    let token = Token::try_from(random_hex::<32>()?).map_err(anyhow::Error::msg)?;
    let hash = TokenHash::of(token.expose());
    Ok((token, hash))
}

//! The JSON bodies of the HTTP API. Unknown keys are ignored, so that either side can gain one.
//!
//! | Under [`PREFIX`] | Token | Body | Answer |
//! |---|---|---|---|
//! | `GET /health` | | | [`Health`] |
//! | `POST /accounts` | | [`Credentials`] | 201 [`Session`]; 409 if the name is taken |
//! | `POST /sessions` | | [`Credentials`] | 201 [`Session`]; 401 |
//! | `DELETE /session` | yes | | 204 |
//! | `GET /account` | yes | | [`Standing`] |
//! | `PUT /account/password` | yes | [`PasswordChange`] | 204; 403 for a wrong password |
//! | `DELETE /account` | yes | [`Confirmation`] | 204; 403 for a wrong password |
//! | `POST /wins` | yes | [`Win`] | [`WinReceipt`]; 409 if another account has it; 422 |
//! | `POST /dailies` | yes | [`Daily`] | [`DailyReceipt`]; 422 |
//! | `GET /leaderboard?offset=&limit=&around=` | optional | | [`Page`] of [`Standing`] |
//! | `GET /dailies/DATE?speed=&offset=&limit=&around=` | optional | | [`Page`] of [`DailyStanding`] |
//! | `GET /wins/replay?name=&offset=` | | | A replay, the latest win first; 404 |
//! | `GET /dailies/DATE/replay?name=&speed=` | | | A replay; 403 until the Daily closes; 404 |
//!
//! With a token, `around=true` gives the page that has its player in the middle. Every other status
//! comes with a [`Failure`].

use serde::{Deserialize, Serialize};
use snake_core::{AnyReplay, Speed};

use crate::{Level, Name, Password, Token};

/// What every path of the API starts with.
pub const PREFIX: &str = "/api/v1";

/// The most players on a [`Page`].
pub const LONGEST_PAGE: u32 = 100;

/// The server is up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Health {
    /// The version of the rivals that it checks wins against.
    pub rivals: u32,
}

/// Registers, or signs in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Credentials {
    /// The name as typed: at most 20 characters.
    pub name: String,
    /// A new one has 8 to 256 characters.
    pub password: Password,
}

/// A player is signed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Session {
    /// Goes with later requests.
    pub token: Token,
    /// The name as it was registered.
    pub name: Name,
}

/// Sets a new password, and ends the account's other sessions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PasswordChange {
    /// The present password.
    pub password: Password,
    /// The one to replace it.
    pub new_password: Password,
}

/// Confirms the deletion of an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Confirmation {
    /// The account's password.
    pub password: Password,
}

/// Claims the points for a win. Sending it again is harmless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Win {
    /// The rival that was beaten.
    pub level: Level,
    /// The round, as in a replay file.
    #[cfg_attr(feature = "openapi", schema(value_type = ReplayFile))]
    pub replay: AnyReplay,
    /// The version of the rivals when the round was played. It only makes a refusal more exact.
    #[serde(default)]
    pub rivals: Option<u32>,
}

/// A win is counted, by this call or an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct WinReceipt {
    /// The points for this call: 0 for a repeat.
    pub credited: u64,
    /// The player's total.
    pub points: u64,
}

/// Enters a round of the Daily. Sending it again is harmless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Daily {
    /// The speed at which it was played.
    #[cfg_attr(feature = "openapi", schema(value_type = String, pattern = "^(gentle|classic|brisk)$"))]
    pub speed: Speed,
    /// The round, as in a replay file. Its seed is its date.
    #[cfg_attr(feature = "openapi", schema(value_type = ReplayFile))]
    pub replay: AnyReplay,
}

/// A round of the Daily is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyReceipt {
    /// This round's score.
    pub score: u32,
    /// The player's best for that date and speed.
    pub best: u32,
}

/// Part of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Page<T> {
    /// Best first. Equals share a rank, and the first of them to get there comes first.
    pub players: Vec<T>,
    /// The token's player, if there is a token and its player is on this leaderboard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<T>,
}

/// A place on the leaderboard of points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    /// One more than the number of players with more points.
    pub rank: u64,
    /// The player.
    pub name: Name,
    /// The total for all ranked wins.
    pub points: u64,
}

/// A place on a Daily's leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DailyStanding {
    /// One more than the number of players with a higher score.
    pub rank: u64,
    /// The player.
    pub name: Name,
    /// The best for that date and speed.
    pub score: u32,
}

/// The body of every error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Failure {
    /// A sentence for the player.
    pub error: String,
}

/// A replay file, with the keys that a round on a leaderboard has.
#[cfg(feature = "openapi")]
#[derive(utoipa::ToSchema)]
#[schema(as = Replay)]
pub struct ReplayFile {
    /// The version of the format.
    #[schema(minimum = 1, maximum = 2)]
    pub version: u32,
    /// `duel` for a win, and `classic` for a Daily.
    #[schema(pattern = "^(duel|classic)$")]
    pub mode: String,
    /// 20 for a win, and 14 for a Daily.
    #[schema(minimum = 4, maximum = 64)]
    pub width: u32,
    /// The same as the width.
    #[schema(minimum = 4, maximum = 64)]
    pub height: u32,
    /// Any unsigned 64-bit number. A Daily's is its date, as `YYYYMMDD`.
    #[schema(format = "uint64")]
    pub seed: u64,
    /// 15 for a win.
    pub target: Option<u32>,
    /// A string for each snake, green first, with `U`, `D`, `L` or `R` for each tick.
    #[schema(value_type = Vec<Moves>, min_items = 1, max_items = 2)]
    pub moves: Vec<String>,
}

#[cfg(feature = "openapi")]
#[derive(utoipa::ToSchema)]
#[schema(pattern = "^[UDLR]*$")]
#[expect(dead_code, reason = "only its schema is used")]
struct Moves(String);

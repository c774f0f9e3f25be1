//! Every refusal and failure, as `{"error": "a sentence"}`.

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use snake_leaderboard::api::{Failure, PREFIX};

/// A parser's message can quote the request at any length.
const MOST_MESSAGE_BYTES: usize = 400;

#[derive(Debug)]
pub(crate) struct Error {
    status: StatusCode,
    message: String,
    retry_seconds: Option<u64>,
}

impl Error {
    pub(crate) fn new(status: StatusCode, message: impl Display) -> Self {
        let mut message = message.to_string();
        if message.len() > MOST_MESSAGE_BYTES {
            message.truncate(message.floor_char_boundary(MOST_MESSAGE_BYTES));
            message.push('…');
        }
        Self { status, message, retry_seconds: None }
    }

    pub(crate) fn invalid(why: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, why)
    }

    pub(crate) fn not_found(uri: &Uri) -> Self {
        // A player who copies the address from a browser gets a page's path with it.
        let message = match uri.path().split_once(PREFIX) {
            Some((extra, _)) if !extra.is_empty() => {
                format!("take {extra} off the server's address")
            }
            _ => "there is nothing at this path".into(),
        };
        Self::new(StatusCode::NOT_FOUND, message)
    }

    pub(crate) fn signed_out() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "you are not signed in, or your session has ended")
    }

    pub(crate) fn too_many(what: &str, wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        let message = format!("too many {what}; try again in {seconds} s");
        Self::new(StatusCode::TOO_MANY_REQUESTS, message).retry_after(seconds)
    }

    pub(crate) fn busy() -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "the server is busy; try again shortly")
            .retry_after(5)
    }

    /// Its password changed or it was deleted during the request. The next try finds out whether the
    /// token still holds.
    pub(crate) fn account_changed() -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "the account changed meanwhile; try again")
            .retry_after(1)
    }

    pub(crate) fn unavailable(message: &str) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message).retry_after(5)
    }

    fn retry_after(self, seconds: u64) -> Self {
        Self { retry_seconds: Some(seconds), ..self }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!("database: {error}");
        Self::unavailable("the server cannot use its database; try again shortly")
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        tracing::error!("{error:#}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the server has a fault; its log says more")
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(Failure { error: self.message })).into_response();
        let headers = response.headers_mut();
        if let Some(seconds) = self.retry_seconds {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

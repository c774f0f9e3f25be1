//! A request that is under way, and what its response means.

use std::marker::PhantomData;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde::de::DeserializeOwned;
use snake_leaderboard::Token;
use snake_leaderboard::api::Failure;

use crate::Reply;
use crate::view::text;

const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(3600);

/// The body of a success.
type Outcome = Result<String, Trouble>;

/// Why a request did not succeed.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("Cannot reach the server: {0}.")]
    Unreachable(String),
    /// An error page, a redirect, or the login page of a public network.
    #[error(
        "Something other than a Snake server answered (status {0}). The network may want a login."
    )]
    Stranger(u16),
    #[error("The server is having trouble (status {0}).")]
    Failing(u16),
    /// With how long the server asks to be left alone.
    #[error("{reason}")]
    Busy { wait: Option<Duration>, reason: String },
    /// The server itself said no, in these words.
    #[error("{reason}")]
    Refused { status: u16, reason: String },
}

/// The answer to come, of type `T`.
pub(crate) struct Call<T> {
    outcome: Arc<OnceLock<Outcome>>,
    answer: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned> Call<T> {
    /// `None` until the request has finished.
    pub(crate) fn body(&self) -> Option<Result<&str, Trouble>> {
        Some(self.outcome.get()?.as_deref().map_err(Trouble::clone))
    }

    /// `None` until the request has finished.
    pub(crate) fn answer(&self) -> Option<Result<T, Trouble>> {
        Some(
            self.body()?
                .and_then(|body| serde_json::from_str(body).map_err(|_| Trouble::Stranger(200))),
        )
    }
}

/// The client's end of a [`Call`].
pub(super) struct Pending {
    pub(super) id: u64,
    pub(super) deadline: Duration,
    token: Option<Token>,
    outcome: Arc<OnceLock<Outcome>>,
}

impl Pending {
    pub(super) fn new(id: u64, deadline: Duration, token: Option<Token>) -> Self {
        Self { id, deadline, token, outcome: Arc::default() }
    }

    pub(super) fn call<T>(&self) -> Call<T> {
        Call { outcome: self.outcome.clone(), answer: PhantomData }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.outcome.get().is_some()
    }

    /// Returns the request's token if the server says that it is dead.
    pub(super) fn settle(&self, reply: Result<Reply, String>) -> Option<&Token> {
        let unreachable = |cause: String| Trouble::Unreachable(text::notice(&cause));
        match self.outcome.get_or_init(|| reply.map_err(unreachable).and_then(interpret)) {
            Err(Trouble::Refused { status: 401, .. }) => self.token.as_ref(),
            _ => None,
        }
    }
}

fn interpret(Reply { status, retry_after, body }: Reply) -> Outcome {
    let reason = |body| serde_json::from_str(body).map(|Failure { error }| sentence(&error));
    match status {
        204 => Ok("null".into()),
        200 | 201 => Ok(body),
        429 => {
            let seconds = retry_after.and_then(|seconds| seconds.trim().parse().ok());
            let wait = seconds.map(|seconds| Duration::from_secs(seconds).min(LONGEST_RETRY_AFTER));
            let reason = reason(&body).unwrap_or_else(|_| "The server is busy.".into());
            Err(Trouble::Busy { wait, reason })
        }
        408 | 500..=510 => Err(Trouble::Failing(status)),
        _ => Err(reason(&body)
            .map_or(Trouble::Stranger(status), |reason| Trouble::Refused { status, reason })),
    }
}

/// A server's words, made harmless, with a capital and a full stop.
fn sentence(words: &str) -> String {
    text::capitalised(&text::notice(words.trim().trim_end_matches('.'))) + "."
}

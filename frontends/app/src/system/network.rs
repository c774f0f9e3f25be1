//! HTTP as data. The app says what to ask, and the host asks it without holding up a frame.

use std::fmt;
use std::time::Duration;

/// Carries requests to a leaderboard server, and keeps the tokens that it issues.
pub trait Network {
    /// Starts a request, and returns at once. Follow no redirect, and send no cookie.
    fn send(&mut self, request: Request);

    /// The outcome of any request that has finished. Never blocks. The app asks for frames while it waits for one.
    fn next_response(&mut self) -> Option<Response>;

    /// The address of the server, if the player has no say in it, as on a page that the server itself serves.
    fn own_server(&mut self) -> Option<String> {
        None
    }

    /// The token stored under `key`.
    fn token(&mut self, key: &str) -> Option<String>;

    /// Stores or removes a token, apart from the save and where no other user of the device can read it.
    ///
    /// # Errors
    ///
    /// The cause, in words for the player.
    fn set_token(&mut self, key: &str, token: Option<&str>) -> Result<(), String>;
}

/// One HTTP request. Its `Debug` leaves out the token and the body, which may hold a password.
#[derive(Clone, PartialEq, Eq)]
pub struct Request {
    /// Goes back in the [`Response`].
    pub id: u64,
    /// Such as `POST`.
    pub method: &'static str,
    /// The whole address.
    pub url: String,
    /// For the header `Authorization: Bearer`.
    pub token: Option<String>,
    /// JSON.
    pub body: Option<String>,
}

impl Request {
    /// After this long the app no longer waits for any response. A busy server may queue a win for nearly as long.
    pub const TIMEOUT: Duration = Duration::from_secs(60);
}

impl fmt::Debug for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Request {}: {} {}", self.id, self.method, self.url)
    }
}

/// What became of a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    /// The request's.
    pub id: u64,
    /// The reply, whatever its status, or why none came, in words for the player.
    pub outcome: Result<Reply, String>,
}

/// What a server answered. Its `Debug` leaves out the body, which may hold a token.
#[derive(Clone, PartialEq, Eq)]
pub struct Reply {
    /// Such as 200.
    pub status: u16,
    /// The header `Retry-After`.
    pub retry_after: Option<String>,
    /// The body.
    pub body: String,
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Reply {}", self.status)
    }
}

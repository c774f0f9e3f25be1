//! The game's side of a shared leaderboard. It only makes requests and reads responses: the host carries them.

mod call;
mod outbox;

use std::time::Duration;

use serde::Serialize;
use snake_core::Date;
use snake_leaderboard::{Name, Token, api};

use self::call::Pending;
pub(crate) use self::call::{Call, Trouble};
pub(crate) use self::outbox::Outbox;
use crate::storage::ServerUrl;
use crate::{Network, Request};

/// How often to look for a response.
const POLL: Duration = Duration::from_millis(50);

/// The longest that a player is kept looking at a request.
const WAIT_ON_A_SCREEN: Duration = Duration::from_secs(15);

/// A request, but for the server and the token.
pub(crate) struct Endpoint {
    method: &'static str,
    path: String,
    body: Option<String>,
    has_token: bool,
    timeout: Duration,
}

impl Endpoint {
    /// `path` is under [`api::PREFIX`].
    pub(crate) fn new(method: &'static str, path: impl Into<String>) -> Self {
        Self { method, path: path.into(), body: None, has_token: true, timeout: WAIT_ON_A_SCREEN }
    }

    pub(crate) fn body(self, body: &impl Serialize) -> Self {
        Self { body: serde_json::to_string(body).ok(), ..self }
    }

    /// A round for the server to check, which may wait in its queue.
    fn upload(path: &str, body: &impl Serialize) -> Self {
        Self { timeout: Request::TIMEOUT, ..Self::new("POST", path).body(body) }
    }

    pub(crate) fn without_token(self) -> Self {
        Self { has_token: false, ..self }
    }
}

/// The server in use, and the present player's token for it. The two only ever change together.
#[derive(Default)]
pub(crate) struct Client {
    server: Option<ServerUrl>,
    /// With the key under which the host stores it.
    token: Option<(String, Token)>,
    pending: Vec<Pending>,
    last_id: u64,
}

/// What [`Client::receive`] found.
#[derive(Default)]
pub(crate) struct Received {
    pub(crate) has_answers: bool,
    /// The server no longer knows the present player's token.
    pub(crate) is_signed_out: bool,
}

fn token_key(server: &ServerUrl, player: &Name) -> String {
    format!("{server} {}", player.key())
}

impl Client {
    pub(crate) fn server(&self) -> Option<&ServerUrl> {
        self.server.as_ref()
    }

    pub(crate) fn has_token(&self) -> bool {
        self.token.is_some()
    }

    /// Takes up a server and a player, with the token that this server gave this player, if any.
    pub(crate) fn connect(
        &mut self,
        server: Option<ServerUrl>,
        player: Option<&Name>,
        network: &mut dyn Network,
    ) {
        let key = server.as_ref().zip(player).map(|(server, player)| token_key(server, player));
        let stored = key.as_ref().and_then(|key| Token::try_from(network.token(key)?).ok());
        // A token that could not be stored still serves until the game closes.
        let held = self.token.take().filter(|(held, _)| Some(held) == key.as_ref());
        self.token = key.zip(stored).or(held);
        self.server = server;
    }

    /// Stores the token that the server has just given `player`.
    pub(crate) fn accept_token(
        &mut self,
        player: &Name,
        token: Token,
        network: &mut dyn Network,
    ) -> Result<(), String> {
        let Some(server) = &self.server else { return Ok(()) };
        let (key, token) = self.token.insert((token_key(server, player), token));
        network.set_token(key, Some(token.expose()))
    }

    pub(crate) fn forget_token(&mut self, network: &mut dyn Network) -> Result<(), String> {
        match self.token.take() {
            // Another game may have signed in afresh meanwhile.
            Some((key, token)) if network.token(&key).as_deref() == Some(token.expose()) => {
                network.set_token(&key, None)
            }
            _ => Ok(()),
        }
    }

    /// `None` if there is no server.
    pub(crate) fn call<T>(
        &mut self,
        endpoint: Endpoint,
        network: &mut dyn Network,
        now: Duration,
    ) -> Option<Call<T>> {
        let url = format!("{}{}{}", self.server.as_ref()?, api::PREFIX, endpoint.path);
        let token = self.token.as_ref().filter(|_| endpoint.has_token).map(|(_, token)| token);
        self.last_id += 1;
        network.send(Request {
            id: self.last_id,
            method: endpoint.method,
            url,
            token: token.map(|token| token.expose().into()),
            body: endpoint.body,
        });
        let deadline = now.saturating_add(endpoint.timeout);
        Some(self.pending.push_mut(Pending::new(self.last_id, deadline, token.cloned())).call())
    }

    /// Hands each response to its call, and gives up on those that are overdue.
    pub(crate) fn receive(&mut self, network: &mut dyn Network, now: Duration) -> Received {
        let mut received = Received::default();
        while let Some(response) = network.next_response() {
            if let Some(pending) = self.pending.iter().find(|pending| pending.id == response.id) {
                let dead = pending.settle(response.outcome);
                received.is_signed_out |=
                    self.token.as_ref().is_some_and(|(_, token)| dead == Some(token));
            }
        }
        for overdue in self.pending.iter().filter(|pending| now >= pending.deadline) {
            overdue.settle(Err("it took too long to answer".into()));
        }
        received.has_answers = self.pending.iter().any(Pending::is_settled);
        self.pending.retain(|pending| !pending.is_settled());
        received
    }

    /// When to [`receive`](Self::receive) next.
    pub(crate) fn next_poll(&self, now: Duration) -> Option<Duration> {
        (!self.pending.is_empty()).then(|| now.saturating_add(POLL))
    }
}

/// Text as the value of a query's parameter.
pub(crate) fn query_value(text: &str) -> impl std::fmt::Display {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC)
}

pub(crate) fn day_before(date: Date) -> Option<Date> {
    let (year, month) = match (date.month(), date.day()) {
        (month, day @ 2..) => return Date::new(date.year(), month, day - 1).ok(),
        (1, _) => (date.year() - 1, 12),
        (month, _) => (date.year(), month - 1),
    };
    (28..=31).rev().find_map(|day| Date::new(year, month, day).ok())
}

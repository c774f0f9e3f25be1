//! A round store and a network in memory.

use std::collections::{BTreeMap, VecDeque};

use crate::{Network, Request, Response, RoundStore};

/// Kept rounds that no other game holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryRounds {
    /// Each round's id and text, oldest first.
    pub texts: Vec<(u64, String)>,
}

impl RoundStore for MemoryRounds {
    fn keep(&mut self, id: u64, text: String) -> Result<(), String> {
        self.remove(id);
        self.texts.push((id, text));
        Ok(())
    }

    fn remove(&mut self, id: u64) {
        self.texts.retain(|&(other, _)| other != id);
    }

    fn left(&mut self) -> Vec<(u64, String)> {
        self.texts.clone()
    }

    fn claim(&mut self, id: u64) -> Option<String> {
        self.texts.iter().find(|&&(other, _)| other == id).map(|(_, text)| text.clone())
    }
}

/// A network whose other end is the test.
#[derive(Clone, Debug, Default)]
pub struct MemoryNetwork {
    /// The requests that the test has not yet taken.
    pub requests: VecDeque<Request>,
    /// The responses that the app has not yet taken.
    pub responses: VecDeque<Response>,
    /// The stored tokens, by key.
    pub tokens: BTreeMap<String, String>,
    /// The server, if the player has no say in it.
    pub own_server: Option<String>,
}

impl Network for MemoryNetwork {
    fn send(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    fn next_response(&mut self) -> Option<Response> {
        self.responses.pop_front()
    }

    fn own_server(&mut self) -> Option<String> {
        self.own_server.clone()
    }

    fn token(&mut self, key: &str) -> Option<String> {
        self.tokens.get(key).cloned()
    }

    fn set_token(&mut self, key: &str, token: Option<&str>) -> Result<(), String> {
        match token {
            Some(token) => self.tokens.insert(key.into(), token.into()),
            None => self.tokens.remove(key),
        };
        Ok(())
    }
}

//! A leaderboard server in memory, which can be made to misbehave.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use snake_app::scripted::{Host, MemoryNetwork, Scripted};
use snake_app::{App, Reply, Request, Response};

pub(crate) const ADDRESS: &str = "https://snake.test";
pub(crate) const PASSWORD: &str = "correct horse";

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    Down,
    Hangs,
    Answers(u16, &'static str),
    /// It does what it was asked, and the reply is lost.
    DropsReply,
}

#[derive(Default)]
pub(crate) struct Server {
    pub(crate) fault: Option<Fault>,
    pub(crate) log: Vec<Request>,
    pub(crate) tokens: BTreeMap<String, String>,
    /// Who has the win on each seed.
    wins: BTreeMap<u64, String>,
    last_win: Value,
    /// Each player's last score.
    pub(crate) dailies: BTreeMap<String, u64>,
}

/// A page that the server serves.
pub(crate) fn device() -> Scripted {
    let network = MemoryNetwork { own_server: Some(ADDRESS.into()), ..MemoryNetwork::default() };
    Scripted::new(App::new(), Host { network: Some(network), ..Host::default() })
}

pub(crate) fn network(game: &mut Scripted) -> &mut MemoryNetwork {
    game.host.network.as_mut().unwrap()
}

impl Server {
    pub(crate) fn points(&self, name: &str) -> usize {
        10 * self.wins.values().filter(|winner| *winner == name).count()
    }

    /// Answers the game's requests for this many seconds.
    pub(crate) fn serve<'a>(&mut self, game: &'a mut Scripted, seconds: u64) -> &'a mut Scripted {
        for _ in 0..seconds * 5 {
            while let Some(request) = network(game).requests.pop_front() {
                let response =
                    self.respond(&request).map(|outcome| Response { id: request.id, outcome });
                network(game).responses.extend(response);
                self.log.push(request);
            }
            game.wait_millis(200);
        }
        game
    }

    fn respond(&mut self, request: &Request) -> Option<Result<Reply, String>> {
        let (status, body) = match self.fault {
            None => self.answer(request),
            Some(Fault::Answers(status, body)) => (status, body.into()),
            Some(Fault::Hangs) => return None,
            Some(Fault::Down) => return Some(Err("it refused the connection".into())),
            Some(Fault::DropsReply) => {
                self.answer(request);
                return Some(Err("the connection was reset".into()));
            }
        };
        Some(Ok(Reply { status, retry_after: (status == 429).then(|| "30".into()), body }))
    }

    fn answer(&mut self, request: &Request) -> (u16, String) {
        let body: Value = serde_json::from_str(request.body.as_deref().unwrap_or("null")).unwrap();
        let player = request.token.as_ref().and_then(|token| self.tokens.get(token)).cloned();
        let path = request.url.split(['?']).next().unwrap().split_once("/api/v1").unwrap().1;
        let standing = |name: &str| json!({"rank": 1, "name": name, "points": self.points(name)});
        let (status, answer) = match (path, player) {
            ("/accounts", _) if self.tokens.values().any(|name| body["name"] == **name) => {
                (409, json!({"error": "that name is taken"}))
            }
            ("/accounts" | "/sessions", _) if body["password"] == PASSWORD => {
                let (token, name) =
                    (format!("token-{}", self.log.len()), body["name"].as_str().unwrap());
                self.tokens.insert(token.clone(), name.into());
                (201, json!({"token": token, "name": name}))
            }
            ("/accounts" | "/sessions", _) => (401, json!({"error": "wrong name or password"})),
            ("/leaderboard", None) if request.token.is_none() => (200, json!({"players": []})),
            ("/wins/replay", _) => (200, self.last_win.clone()),
            (_, None) => (401, json!({"error": "sign in first"})),
            ("/leaderboard", Some(name)) => {
                let other = json!({"rank": 1, "name": "Top", "points": 500});
                (200, json!({"players": [other, standing(&name)], "you": standing(&name)}))
            }
            ("/account" | "/account/password", _) if request.method != "GET" => {
                if body["password"] == PASSWORD {
                    return (204, String::new());
                }
                (403, json!({"error": "the password is wrong"}))
            }
            ("/account", Some(name)) => (200, standing(&name)),
            ("/session", _) => {
                self.tokens.remove(request.token.as_ref().unwrap());
                return (204, String::new());
            }
            ("/wins", Some(name)) => {
                let seed = body["replay"]["seed"].as_u64().unwrap();
                self.last_win = body["replay"].clone();
                let credited = if self.wins.contains_key(&seed) { 0 } else { 10 };
                assert_eq!(*self.wins.entry(seed).or_insert(name.clone()), name);
                (200, json!({"credited": credited, "points": self.points(&name)}))
            }
            ("/dailies", Some(name)) => {
                let score = body["replay"]["result"]["scores"][0].as_u64().unwrap();
                self.dailies.insert(name, score);
                (200, json!({"score": score, "best": score}))
            }
            (_, Some(name)) => {
                let you = json!({"rank": 1, "name": name, "score": self.dailies[&name]});
                (200, json!({"players": [you], "you": you}))
            }
        };
        (status, answer.to_string())
    }
}

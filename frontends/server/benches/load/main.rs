//! Loads real servers over loopback, and prints the figures of `docs/server.md`. It needs Linux.
//!
//! What is compared is measured in alternating slices, so that a busy machine slows both sides.

mod connection;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/server/support/mod.rs"]
mod support;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::json;
use sha2::{Digest, Sha256};
use snake_leaderboard::Level;

use connection::{Connection, request};
use support::{Database, PASSWORD, Server, wins};

const SLICE: Duration = Duration::from_millis(250);
const SESSIONS: u32 = 1000;

/// A server with many players, some of them signed in.
struct Crowd {
    server: Server,
    tokens: Vec<String>,
    _database: Database,
}

impl Crowd {
    fn of(players: u32) -> Self {
        let database = Database::new();
        let start = || Server::start(&database, &["--scale-limits", "60000"]);
        drop(start());
        // A long tail: the player in place k has about `players / k` wins.
        database.add_players(players, &format!("10 * ({players} / (1 + id * 7919 % {players}))"));
        let tokens: Vec<_> = (0..SESSIONS).map(|index| format!("token{index}")).collect();
        let rows = (0..).zip(&tokens).map(|(index, token)| {
            let (hash, player) =
                (hex::encode(Sha256::digest(token)), 1 + index * (players / SESSIONS));
            format!("('{hash}', {player}, {})", i64::MAX)
        });
        let rows = rows.collect::<Vec<_>>().join(",");
        database.sql(&format!("INSERT INTO sessions VALUES {rows}; ANALYZE"));
        Self { server: start(), tokens, _database: database }
    }

    fn gets(&self, path: &str) -> Vec<String> {
        self.tokens.iter().map(|token| request("GET", path, Some(token), "")).collect()
    }

    fn time(&self, requests: &[String]) -> Vec<Duration> {
        Connection::to(&self.server).time(requests, SLICE)
    }

    /// Runs `measure` while each of `clients` connections sends one of `requests` over and over.
    fn while_sending<T>(
        &self,
        clients: usize,
        requests: &[String],
        measure: impl FnOnce() -> T,
    ) -> T {
        let done = AtomicBool::new(false);
        thread::scope(|scope| {
            for request in requests.iter().cycle().take(clients) {
                scope.spawn(|| {
                    let mut connection = Connection::to(&self.server);
                    while !done.load(Ordering::Relaxed) {
                        match connection.send(request) {
                            200 | 201 => {}
                            429 => thread::sleep(SLICE),
                            status => panic!("the server answered {status}"),
                        }
                    }
                });
            }
            thread::sleep(SLICE);
            let measured = measure();
            done.store(true, Ordering::Relaxed);
            measured
        })
    }
}

fn main() {
    // `cargo test --benches` passes no `--bench`, and only checks that this runs.
    let is_full = env::args().any(|arg| arg == "--bench");
    let (slices, many, flood) = if is_full { (6, 1_000_000, 600) } else { (1, 20_000, 4) };
    let (small, large) = (Crowd::of(10_000), Crowd::of(many));

    let top = [request("GET", "/leaderboard", None, "")];
    let health = [request("GET", "/health", None, "")];
    let around = large.gets("/leaderboard?around=true");
    let mut counts = [0; 3];
    for _ in 0..slices {
        for (count, requests) in counts.iter_mut().zip([&health[..], &top, &around]) {
            *count += thread::scope(|scope| {
                let clients = [(); 16].map(|()| scope.spawn(|| large.time(requests).len()));
                clients.map(|client| client.join().unwrap()).iter().sum::<usize>()
            });
        }
    }
    let [health_rate, top_rate, around_rate] =
        counts.map(|count| count as f64 / (SLICE * slices).as_secs_f64());
    println!(
        "Requests a second: /health {health_rate:.0}, top page {top_rate:.0} ({:.2} of it), own page {around_rate:.0}",
        top_rate / health_rate
    );

    for path in ["/account", "/leaderboard?around=true"] {
        let times =
            (0..slices).map(|_| [&small, &large].map(|crowd| crowd.time(&crowd.gets(path))));
        compare(&format!("{path}, 10000 players and {many}"), times);
    }

    let ann = large.server.register("Ann");
    let easy: Vec<_> = wins(Level::Easy).take(50 * slices as usize).collect();
    let expert: Vec<_> = wins(Level::Expert).take(slices as usize).collect();
    for (level, wins) in [("Easy", &easy), ("Expert", &expert)] {
        let start = Instant::now();
        wins.iter().for_each(|win| drop(ann.post("/wins", win).expect(200)));
        println!(
            "A win over {level}, checked and stored: {:.1?}",
            start.elapsed() / wins.len() as u32
        );
    }

    // Without its result it is not the replay that was stored, so it is checked in full each time.
    let recheck = |mut win: serde_json::Value| {
        win["replay"]["result"].take();
        request("POST", "/wins", ann.token.as_deref(), &win.to_string())
    };
    let checks: Vec<_> = expert.into_iter().map(recheck).collect();
    let checking = thread::available_parallelism().unwrap().get() + 1;
    for (what, reads) in [("top page", &top[..]), ("own page", &around)] {
        let times = (0..slices).map(|_| {
            [large.time(reads), large.while_sending(checking, &checks, || large.time(reads))]
        });
        compare(&format!("The {what}, idle and with the checkers saturated"), times);
    }

    let credentials = json!({"name": "Ann", "password": PASSWORD}).to_string();
    let sign_in = [request("POST", "/sessions", None, &credentials)];
    let idle = memory(&large.server, "VmRSS:");
    large.while_sending(flood, &sign_in, || {
        large.while_sending(checking, &checks, || {
            large.while_sending(flood / 4, &around, || thread::sleep(SLICE * 2 * slices));
        });
    });
    let peak = memory(&large.server, "VmHWM:");
    println!("Memory: {idle} MB, and a peak of {peak} MB with {flood} connections signing in");
}

fn compare(what: &str, slices: impl Iterator<Item = [Vec<Duration>; 2]>) {
    let (one, other): (Vec<_>, Vec<_>) = slices.map(<(_, _)>::from).unzip();
    let [one, other] = [one, other].map(|slices| {
        let mut times = slices.concat();
        times.sort();
        [50, 99].map(|percent| times[times.len() * percent / 100])
    });
    println!("{what}:");
    for (name, (one, other)) in ["median", "99th percentile"].iter().zip(one.iter().zip(other)) {
        println!(
            "    {name} {one:.1?} and {other:.1?} ({:.2} times)",
            other.div_duration_f64(*one)
        );
    }
}

fn memory(server: &Server, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let kib = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"));
    kib.unwrap().trim().parse::<u64>().unwrap() * 1024 / 1_000_000
}

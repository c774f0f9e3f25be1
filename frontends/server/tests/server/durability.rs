use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::Value;
use snake_leaderboard::Level;

use crate::ranks::assert_counts_match_entries;
use crate::support::{Client, Database, Server, start, wins};

/// Sends wins in order, and like the game moves on from one only when it is acknowledged.
struct Sender {
    player: Client,
    wins: Box<dyn Iterator<Item = Value> + Send>,
    waiting: String,
    acknowledged: u64,
    /// Wins that were committed, though the reply never came.
    repeats: u64,
}

impl Sender {
    fn new(server: &Client, index: usize, of: usize) -> Self {
        let mut wins = Box::new(wins(Level::Easy).skip(index).step_by(of));
        let (player, waiting) =
            (server.register(&format!("p{index}")), wins.next().unwrap().to_string());
        Self { player, wins, waiting, acknowledged: 0, repeats: 0 }
    }

    /// Whether the waiting win was acknowledged. Each receipt shows that none is lost or doubled.
    fn send(&mut self, server: &Client) -> bool {
        let answer = self.player.at(server).try_send("POST", "/api/v1/wins", &self.waiting);
        let Some(answer) = answer.ok().filter(|answer| answer.status != 503) else { return false };
        let receipt = answer.expect(200);
        self.acknowledged += 1;
        self.repeats += u64::from(receipt["credited"] == 0);
        assert_eq!(receipt["points"], 10 * self.acknowledged);
        self.waiting = self.wins.next().unwrap().to_string();
        true
    }
}

fn assert_each_win_counts_once(senders: &mut [Sender], server: &Client, database: &Database) {
    for sender in senders.iter_mut() {
        assert!(sender.send(server));
    }
    let acknowledged: u64 = senders.iter().map(|sender| sender.acknowledged).sum();
    assert_eq!(database.sql("SELECT level FROM wins").len() as u64, acknowledged);
    assert_counts_match_entries(database);
    let repeats: u64 = senders.iter().map(|sender| sender.repeats).sum();
    println!("{acknowledged} wins, of which {repeats} were committed without a reply");
}

#[test]
fn two_hundred_kills_in_mid_write_lose_no_win_and_double_none() {
    let database = Database::new();
    let start = || Server::start(&database, &["--scale-limits", "100"]);
    let mut senders = [0, 1].map(|index| Sender::new(&start(), index, 2));
    for kill in 0..200 {
        let (server, (progress, has_progressed)) = (start(), mpsc::channel());
        thread::scope(|scope| {
            for sender in &mut senders {
                let (client, progress) = (server.clone(), progress.clone());
                scope.spawn(move || while sender.send(&client) && progress.send(()).is_ok() {});
            }
            drop(progress);
            has_progressed.recv().unwrap();
            // Each kill comes at another point in the writes that follow.
            thread::sleep(Duration::from_micros(kill * 40));
            drop(server);
        });
    }
    assert_each_win_counts_once(&mut senders, &start(), &database);
}

#[test]
#[ignore = "crashes the PostgreSQL that all tests share, so .ci/server runs it alone"]
fn a_crash_and_restart_of_postgres_loses_no_win_and_doubles_none() {
    let restart = std::env::var("SNAKE_TEST_POSTGRES_RESTART").unwrap();
    let database = Database::new();
    let servers = [(); 2].map(|()| Server::start(&database, &["--scale-limits", "100"]));
    let mut senders = [0, 1, 2, 3].map(|index| Sender::new(&servers[0], index, 4));
    thread::scope(|scope| {
        let (progress, has_progressed) = mpsc::channel();
        for (sender, server) in senders.iter_mut().zip(servers.iter().cycle()) {
            let progress = progress.clone();
            scope.spawn(move || while progress.send(sender.send(server)).is_ok() {});
        }
        drop(progress);
        for _ in 0..3 {
            let answers =
                std::iter::from_fn(|| has_progressed.recv_timeout(Duration::from_secs(90)).ok());
            let acknowledged = answers.take(1000).filter(|&is_acknowledged| is_acknowledged);
            assert_eq!(acknowledged.take(50).count(), 50, "the servers did not recover");
            assert!(Command::new("sh").args(["-c", &restart]).status().unwrap().success());
        }
    });
    assert_each_win_counts_once(&mut senders, &servers[1], &database);
}

#[cfg(unix)]
#[test]
fn a_server_that_is_told_to_stop_exits_cleanly() {
    let (mut server, database) = start();
    let ann = server.register("Ann");
    let signal = format!("kill -TERM {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(server.process.wait().unwrap().success());
    assert_eq!(ann.at(&Server::start(&database, &[])).points(), 0);
}

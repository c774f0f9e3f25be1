//! No process that a bot starts outlives the arena.

use std::{
    io::{self, BufRead, BufReader},
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{Child, ChildStderr},
    sync::mpsc,
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};

use crate::{command, script};

/// Starts a child, which stays in the bot's process group.
const CHILD: &str = "sleep 60 & echo $$ $!";
/// Starts that, and a daemon too.
const DAEMON: &str = "sleep 60 & echo $$ $! $(setsid sh -c 'sleep 60 >&2 & echo $!')";

struct Running {
    arena: Child,
    stderr: BufReader<ChildStderr>,
    /// The first bot, and what it started.
    pids: Vec<String>,
}

impl Running {
    fn start(family: &str, then: &str, options: &str) -> Self {
        let bot = script(&format!("{family} >&2; {then}"));
        let line = format!("solo --bot {bot} --threads 1 --json {options}");
        let mut arena = command(&line).spawn().unwrap();
        let (mut stderr, mut pids) = (BufReader::new(arena.stderr.take().unwrap()), String::new());
        stderr.read_line(&mut pids).unwrap();
        let pids: Vec<_> = pids.split_whitespace().map(String::from).collect();
        assert!(pids.len() >= 2 && pids.iter().all(|pid| pid.parse::<u32>().is_ok()), "{pids:?}");
        Self { arena, stderr, pids }
    }

    fn signal(&self, signal: Signal) {
        assert_eq!(self.alive(), self.pids);
        kill_process(Pid::from_child(&self.arena), signal).unwrap();
    }

    fn alive(&self) -> Vec<String> {
        self.pids.iter().filter(|pid| Path::new("/proc").join(pid).exists()).cloned().collect()
    }
}

#[test]
fn none_is_left_after_a_run_a_forfeit_or_a_closed_pipe() {
    let plays = "trap '' TERM HUP; while read line; do echo up; done; sleep 60";
    for (then, options, status) in [
        (plays, "--games 2", 0),
        ("read line; echo up; sleep 60", "--games 1 --move-timeout 0.1", 1),
        (plays, "--games 1000000000", 0),
    ] {
        let mut running = Running::start(DAEMON, then, options);
        if options.ends_with("000") {
            running.arena.stdout = None;
        }
        assert_eq!(running.arena.wait().unwrap().code(), Some(status));
        assert_eq!(running.alive(), [""; 0], "{options}");
    }
}

#[test]
fn none_is_left_after_ctrl_c_or_a_plain_kill() {
    for signal in [Signal::INT, Signal::TERM] {
        let mut running = Running::start(DAEMON, "sleep 60", "--move-timeout 60");
        running.signal(signal);
        assert_eq!(running.arena.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(running.alive(), [""; 0]);
        let said = io::read_to_string(running.stderr).unwrap();
        assert_eq!(said.trim(), "Interrupted before the first seed was finished.");
    }
}

#[test]
fn the_group_goes_even_when_the_arena_is_killed_outright() {
    let mut running =
        Running::start(&format!("read line; {CHILD}"), "sleep 60", "--move-timeout 60");
    running.signal(Signal::KILL);
    running.arena.wait().unwrap();
    // They all hold the arena's standard error, so it ends when the last has gone.
    let (send, ended) = mpsc::channel();
    thread::spawn(move || send.send(io::read_to_string(running.stderr).unwrap()));
    assert_eq!(ended.recv_timeout(Duration::from_secs(30)).as_deref(), Ok(""));
}

//! Shell scripts as bots, driven as a game drives them: ask, and then poll.
#![cfg(unix)]

use std::{fs, thread, time::Duration};

use snake_core::{Board, Cell, Colour, Direction, Mode, SoloGame};
use snake_exec::{ExecBot, Fault, Stderr, Timeouts};

const LONG: Duration = Duration::from_secs(60);

fn started(script: &str, answer: Duration) -> ExecBot {
    let command = format!("sh -c {}", shlex::try_quote(script).unwrap()).parse().unwrap();
    let mut bot = ExecBot::new(command, Timeouts { start: LONG, answer }, Stderr::Capture);
    bot.start_round(81).unwrap();
    bot
}

fn game() -> SoloGame {
    SoloGame::solo(Mode::Classic, Board::SMALL, 1)
}

fn ask(bot: &mut ExecBot) {
    bot.ask(game().position(), Colour::Green, 0);
}

fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let found = (0..30_000).find_map(|_| {
        thread::sleep(Duration::from_millis(2));
        look()
    });
    found.expect("a minute has passed")
}

fn answer(bot: &mut ExecBot) -> Result<Direction, Fault> {
    ask(bot);
    eventually(|| bot.poll())
}

#[test]
fn polling_returns_while_the_program_thinks_and_gives_each_answer_once() {
    let folder = tempfile::tempdir().unwrap();
    let go = folder.path().join("go");
    let wait = format!("until [ -e {} ]; do sleep 0.01; done", go.display());
    let mut bot = started(&format!(r"read line; {wait}; printf ' Up\r\n'; read line"), LONG);
    ask(&mut bot);
    assert_eq!(bot.poll(), None);
    fs::write(go, "").unwrap();
    assert_eq!(eventually(|| bot.poll()), Ok(Direction::Up));
    assert_eq!(bot.poll(), None);
}

#[test]
fn every_fault_names_its_cause_and_the_next_round_starts_afresh() {
    for (fault, cause) in [
        ("exit 3", "it exited (exit status: 3)"),
        ("kill -KILL $$", "it exited (signal: 9"),
        ("exec >&-; sleep 60", "it closed its output"),
        ("sleep 60", "it timed out after 100ms"),
        ("printf up; sleep 60", "it timed out after 100ms"),
        ("while printf u; do sleep 0.02; done", "it timed out after 100ms"),
        ("echo north", r#"it answered "north", not up"#),
        ("echo up +more", r#"it answered "up +more", not up"#),
        ("echo", r#"it answered "", not up"#),
        (r"printf '\033[2J\377\n'", "it answered \"\\u{1b}[2J\u{fffd}\""),
        (r"printf 'up\nup\n'", r#"it flooded its output with "up\nup\n""#),
        ("yes up", "it flooded its output"),
        ("cat /dev/zero", "it flooded its output"),
    ] {
        let time = if cause.contains("timed out") { Duration::from_millis(100) } else { LONG };
        let mut bot = started(&format!("read line; echo up; read line; {fault}"), time);
        assert_eq!(answer(&mut bot), Ok(Direction::Up));
        let message = answer(&mut bot).unwrap_err().to_string();
        assert!(message.starts_with(cause), "{fault}: {message}");
        bot.start_round(0).unwrap();
        assert_eq!(answer(&mut bot), Ok(Direction::Up));
    }
}

#[test]
fn an_answer_that_is_fetched_late_still_counts() {
    let script = "read line; echo up; read line; echo down; echo done >&2; read line";
    let mut bot = started(script, Duration::from_nanos(1));
    assert_eq!(answer(&mut bot), Ok(Direction::Up));
    ask(&mut bot);
    eventually(|| bot.last_error_line());
    assert_eq!(bot.poll(), Some(Ok(Direction::Down)));
}

#[test]
fn an_answer_owed_from_the_last_round_is_never_played() {
    let script = r#"while read line; do case $line in *:81,*) echo up;; *) echo down; esac; done"#;
    let mut bot = started(script, LONG);
    ask(&mut bot);
    bot.start_round(82).unwrap();
    assert_eq!(answer(&mut bot), Ok(Direction::Down));
}

#[test]
fn a_crash_leaves_its_last_line_safe_to_show() {
    let noise = "head -c 300000 /dev/zero; echo";
    let mut bot = started(&format!(r"({noise}; printf 'Key\033Error\n\n') >&2; exit 1"), LONG);
    assert!(matches!(answer(&mut bot), Err(Fault::Exit(_))));
    assert_eq!(bot.last_error_line().unwrap(), "Key Error");
}

#[test]
fn only_a_program_that_asks_is_told_the_end() {
    for (reply, told) in [("up", false), ("up +end", true)] {
        let script = format!(r#"read a; echo {reply}; read b; echo "${{b##*]}}." >&2; read c"#);
        let mut bot = started(&script, LONG);
        assert_eq!(answer(&mut bot), Ok(Direction::Up));
        bot.end_round(game().position(), Colour::Green, 6, "wall", Some("wall"));
        ask(&mut bot);
        let expected = if told { r#","end":"wall","cause":"wall"}."# } else { "}." };
        assert_eq!(eventually(|| bot.last_error_line()), expected);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn dropping_a_bot_kills_its_children_too() {
    let bot = started("trap '' TERM HUP; sleep 600 & echo $$ $! >&2; wait", LONG);
    let pids = eventually(|| bot.last_error_line());
    let is_running = |pid: &&str| {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat"));
        stat.is_ok_and(|stat| !stat.contains(") Z "))
    };
    assert_eq!(pids.split(' ').filter(is_running).count(), 2);
    drop(bot);
    eventually(|| (pids.split(' ').filter(is_running).count() == 0).then_some(()));
}

#[test]
fn a_wall_that_is_added_during_a_round_is_in_the_next_question() {
    let script =
        r##"while read -r line; do case $line in *'["#.'*) echo down;; *) echo up;; esac; done"##;
    let (mut bot, mut position) = (started(script, LONG), game().position().clone());
    position.add_wall(Cell::new(0, 1)).unwrap();
    bot.ask(&position, Colour::Green, 0);
    assert_eq!(eventually(|| bot.poll()), Ok(Direction::Up));
    position.add_wall(Cell::new(0, 0)).unwrap();
    bot.ask(&position, Colour::Green, 1);
    assert_eq!(eventually(|| bot.poll()), Ok(Direction::Down));
}

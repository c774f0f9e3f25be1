//! The real binary, played through a pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Output};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::tempdir;

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");
const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";
const FOCUS_LOST: &str = "\x1b[O";

struct Game {
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    received: Vec<u8>,
    /// The terminal's settings before the game began.
    settings: String,
}

impl Game {
    fn start(folder: &Path, options: &[&str]) -> Self {
        Self::run(SNAKE, folder, options)
    }

    fn run(program: &str, folder: &Path, options: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(options);
        command.cwd(folder);
        command.env("HOME", folder);
        command.env("SNAKE_DATA_DIR", folder);
        command.env("NO_COLOR", "1");
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            child,
            pty: pair.master,
            keyboard,
            output,
            terminal: vt100::Parser::new(24, 80, 0),
            received: Vec::new(),
            settings,
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(90);
        while !holds(self.terminal.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => {
                    self.terminal.process(&bytes);
                    self.received.extend(bytes);
                }
                Err(_) => panic!("never saw {what}:\n{}", self.terminal.screen().contents()),
            }
        }
        self
    }

    fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.terminal = vt100::Parser::new(rows.max(2), cols.max(2), 0);
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Eats a fruit in a round of Calm, by turning into its row. A turn that came too late is tried again.
    fn eat(&mut self) -> &mut Self {
        let has_eaten = |screen: &vt100::Screen| !screen.contents().contains("Score 0");
        let faces = |screen: &vt100::Screen, eyes| {
            screen.contents().lines().any(|row| row.contains("()") && row.contains(eyes))
        };
        self.expect("Press a direction to start").press("d");
        loop {
            self.until("the head", |screen| has_eaten(screen) || screen.contents().contains(" :"));
            if faces(self.terminal.screen(), " :") || has_eaten(self.terminal.screen()) {
                return self.until("a meal", has_eaten);
            }
            self.press("w")
                .until("the fruit's row", |screen| has_eaten(screen) || faces(screen, "''"))
                .press("d");
        }
    }

    fn expect_clean_exit(&mut self) {
        self.until("the terminal restored", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor()
        });
        assert!(self.child.wait().unwrap().success());
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.settings);
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

fn without_terminal(folder: &Path, options: &[&str]) -> (Option<i32>, String) {
    let Output { status, stdout, stderr } =
        Command::new(SNAKE).args(options).env("SNAKE_DATA_DIR", folder).output().unwrap();
    (status.code(), String::from_utf8(if status.success() { stdout } else { stderr }).unwrap())
}

fn kill(signal: &str, process: &str) {
    let kill = format!("kill -{signal} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

const CALM: &[&str] = &["--mode", "calm", "--lawn", "14", "--speed", "brisk"];

#[test]
fn a_score_outlives_ctrl_c_and_a_restart() {
    let folder = tempdir().unwrap();
    Game::start(folder.path(), CALM).eat().press(CTRL_C).expect_clean_exit();

    let (_, json) = without_terminal(folder.path(), &["scores", "--json"]);
    let score = json
        .strip_prefix(r#"{"bests":[{"lawn":14,"mode":"calm","score":"#)
        .unwrap()
        .split(',')
        .next()
        .unwrap();
    assert_ne!(score, "0");
    Game::start(folder.path(), CALM)
        .expect(&format!("Best {score}"))
        .press(CTRL_C)
        .expect_clean_exit();
    let (_, tables) = without_terminal(folder.path(), &["scores"]);
    assert!(
        tables.lines().any(|row| row.split_whitespace().eq(["Calm,", "Medium", "–", "–", score])),
        "{tables}"
    );
}

#[test]
fn a_signal_saves_the_round_and_restores_the_terminal() {
    for signal in ["TERM", "INT", "HUP", "QUIT"] {
        let folder = tempdir().unwrap();
        let mut game = Game::start(folder.path(), CALM);
        game.expect("Press a direction").press("w").expect("''");
        kill(signal, &game.child.process_id().unwrap().to_string());
        game.expect_clean_exit();
        Game::start(folder.path(), &[]).expect("Continue");
    }
}

#[test]
fn a_stopped_game_gives_the_shell_its_terminal_and_takes_keys_again_after_fg() {
    let folder = tempdir().unwrap();
    let pid = folder.path().join("pid");
    let mut shell = Game::run("sh", folder.path(), &["-i"]);
    let start = format!("sh -c 'echo $$ >pid; exec \"$0\" --mode calm' '{SNAKE}'\n");
    shell.press(&start).expect("Press a direction");
    for (round, cause) in ["Ctrl-Z", "TSTP", "STOP"].into_iter().enumerate() {
        let (key, eyes) = if round % 2 == 0 { ("w", "''") } else { ("a", ": ") };
        shell.press(key).expect(eyes);
        shell.until("play", |screen| !screen.contents().contains("Press a direction"));
        match cause {
            "Ctrl-Z" => _ = shell.press(CTRL_Z),
            signal => kill(signal, &std::fs::read_to_string(&pid).unwrap()),
        }
        shell.until("the shell", |screen| {
            let is_restored = !screen.alternate_screen() && !screen.hide_cursor();
            screen.contents().matches("Stopped").count() > round % 2
                && (is_restored || cause == "STOP")
        });
        shell.press("fg\n").expect("Press a direction to go on");
    }
    shell.press(CTRL_C).until("the end", |screen| !screen.alternate_screen());
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_only_stops_the_snake() {
    let folder = tempdir().unwrap();
    let mut game = Game::start(folder.path(), CALM);
    game.expect("Press a direction").press("w").expect("''").press(CTRL_Z);
    game.expect("Press a direction to go on").press(CTRL_C).expect_clean_exit();
}

#[test]
fn the_keys_after_a_long_burst_are_read() {
    let folder = tempdir().unwrap();
    let mut game = Game::start(folder.path(), CALM);
    game.expect("Press a direction").press(&("x".repeat(3000) + CTRL_C)).expect_clean_exit();
}

#[test]
fn a_dropped_file_is_opened_and_any_other_paste_is_not_shown() {
    let folder = tempdir().unwrap();
    let replay = r#"{"version":1,"mode":"wrap","width":10,"height":10,"seed":7,"moves":["UUL"]}"#;
    std::fs::write(folder.path().join("my round.json"), replay).unwrap();
    for path in ["my round.json", "'my round.json' ", r"my\ round.json"] {
        let mut game = Game::start(folder.path(), &[]);
        game.expect("Daily").press(&format!("\x1b[200~{path}\x1b[201~")).expect("Replay");
        game.press("\x1b[200~open sesame\x1b[201~").press(CTRL_C).until("the end", |screen| {
            assert!(!screen.contents().contains("sesame"));
            !screen.alternate_screen()
        });
    }
}

#[test]
fn a_copied_position_goes_to_the_clipboard_and_is_printed_on_leaving() {
    let folder = tempdir().unwrap();
    let mut game = Game::start(folder.path(), &["--watch", "champion", "--lawn", "10"]);
    game.expect("Moves").press("c").press(CTRL_C).expect_clean_exit();
    game.expect(". . . . . . . . . .");
    assert!(String::from_utf8_lossy(&game.received).contains("\x1b]52;c;"));
}

#[test]
fn a_shrunken_terminal_pauses_says_what_it_needs_and_recovers() {
    let folder = tempdir().unwrap();
    let mut game = Game::start(folder.path(), CALM);
    game.expect("Press a direction").press("w").expect("''");
    game.resize(1, 1).expect("T").resize(40, 5).expect("needs 32x18, has 40x5");
    game.resize(80, 24).expect("Press a direction to go on").press("a").expect(": ");
}

#[test]
fn losing_focus_stops_the_snake() {
    let folder = tempdir().unwrap();
    let mut game = Game::start(folder.path(), CALM);
    game.expect("Press a direction")
        .press("W")
        .expect("''")
        .press(FOCUS_LOST)
        .expect("Press a direction to go on");
}

#[test]
fn mistakes_get_a_clear_error_and_their_exit_status() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("save.json"), "{\n").unwrap();
    for (options, status, cause) in [
        (&[][..], 1, "the game needs a terminal"),
        (&["--replay", "missing.json"], 1, "snake: missing.json: No such file"),
        (
            &["scores"],
            1,
            "save.json: the save is damaged: EOF while parsing an object at line 2 column 0",
        ),
        (&["--mode", "fast"], 2, "expected one of: classic, wrap, calm, daily"),
    ] {
        let (code, message) = without_terminal(folder.path(), options);
        assert!(code == Some(status) && message.contains(cause), "{options:?}: {code:?} {message}");
    }
}

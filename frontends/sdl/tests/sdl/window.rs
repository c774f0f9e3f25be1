//! The real program, in a real window on an X server of its own. Needs `Xvfb` and `xdotool`.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use snake_app::native::{self, app_with_options};
use snake_app::scripted::{Host, Scripted};
use snake_app::{App, Direction};
use tempfile::TempDir;

use crate::wait_for;

const SCREEN: (usize, usize) = (640, 480);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may well have ended by itself.
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// The game with no desktop or sound device in reach, keeping its files in `folder`.
fn game(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake-sdl"));
    command.env_clear().current_dir(folder).env("SDL_AUDIODRIVER", "missing");
    command.envs(["HOME", "XDG_RUNTIME_DIR", "SNAKE_DATA_DIR"].map(|name| (name, folder)));
    command
}

struct Desktop {
    game: Process,
    /// The same game with no window, to tell where the menu items are.
    twin: Scripted,
    server: Process,
    display: String,
    window: String,
    folder: TempDir,
}

impl Desktop {
    fn start(options: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let screen = format!("{}x{}x24", SCREEN.0, SCREEN.1);
        let mut server = Command::new("Xvfb");
        // Without `-noreset` it restarts when xdotool leaves, and may drop a game that is just connecting.
        server.args(["-noreset", "-displayfd", "1", "-nolisten", "tcp"]);
        server.args(["-screen", "0", &screen, "-fbdir"]);
        let mut server = Process(
            server
                .arg(folder.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb starts");
        let display = format!(":{}", number.unwrap());

        let mut command = game(folder.path());
        command.args(options).env("DISPLAY", &display).env("SDL_RENDER_DRIVER", "software");
        let game = Process(command.env("SDL_FRAMEBUFFER_ACCELERATION", "0").spawn().unwrap());
        let twin = Scripted::new(app_with_options(options).unwrap(), Host::default());
        let mut desktop = Self { game, twin, server, display, window: String::new(), folder };
        desktop.window = desktop.wait_for_title("Snake");
        desktop.xdotool(&format!("windowfocus --sync {}", desktop.window));
        desktop
    }

    fn xdotool(&self, words: &str) -> String {
        let output =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap().trim().into()
    }

    /// Returns the window's number. A dot stands for any character.
    fn wait_for_title(&self, pattern: &str) -> String {
        let search = format!("search --onlyvisible --name {pattern}");
        wait_for(pattern, || Some(self.xdotool(&search)).filter(|window| !window.is_empty()))
    }

    /// The red, green and blue of a pixel. They end the server's dump of its screen, blue first.
    fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let at = dump.len() - 4 * (SCREEN.0 * SCREEN.1) + 4 * (y * SCREEN.0 + x);
        [dump[at + 2], dump[at + 1], dump[at]]
    }

    /// Tabs to a menu item, and presses Enter.
    fn choose(&mut self, label: &str) {
        let (count, selected) = (self.twin.page().items.len(), self.twin.page().selected);
        let tabs = (count + self.twin.index_of(label) - selected) % count;
        self.xdotool(&format!("key {}Return", "Tab ".repeat(tabs)));
        self.twin.click(label);
    }

    fn end_by(&mut self, signal: &str) {
        let kill = Command::new("kill").args([signal, &self.game.0.id().to_string()]).status();
        assert!(kill.unwrap().success());
        assert!(wait_for("the game to end", || self.game.0.try_wait().unwrap()).success());
    }

    /// The first JSON file to appear in a folder beside the save.
    fn wait_for_file(&self, folder: &str) -> Value {
        wait_for(folder, || {
            let files = std::fs::read_dir(self.folder.path().join(folder)).ok()?.flatten();
            let mut files = files.filter(|file| file.path().extension() == Some("json".as_ref()));
            serde_json::from_slice(&std::fs::read(files.next()?.path()).ok()?).ok()
        })
    }

    /// Waits for the crash, exports the round from the end menu, and returns the replay.
    fn finish(mut self) -> Value {
        self.wait_for_title("You.hit.the.wall");
        // The menu ignores keys at first, as they were meant for the snake.
        std::thread::sleep(Duration::from_secs(1));
        self.twin.steer(Direction::Up).wait_millis(5000);
        self.choose("Export replay");
        self.wait_for_file("replays")
    }

    /// The first item of the home menu in a new game on the same files.
    fn next_offer(&self) -> String {
        let storage = Box::new(native::Desktop::in_folder(self.folder.path()));
        let game = Scripted::new(App::new(), Host { storage: Some(storage), ..Host::default() });
        game.page().items[0].label.clone()
    }
}

fn options(seed: &str) -> [&str; 8] {
    ["--mode", "classic", "--lawn", "10", "--speed", "gentle", "--seed", seed]
}

/// A seed whose first fruit lies straight above the snake's head, so that a slow machine cannot miss it.
fn seed_with_fruit_above() -> String {
    let suits = |seed: &String| {
        let game = Scripted::new(app_with_options(&options(seed)).unwrap(), Host::default());
        game.play().board.fruit.iter().any(|fruit| fruit.x == 5 && fruit.y == 0)
    };
    (0..10_000).map(|seed| seed.to_string()).find(suits).expect("one seed in a hundred does")
}

#[test]
fn a_round_is_played_on_the_keyboard_with_caps_lock_and_no_sound_device() {
    let desktop = Desktop::start(&options(&seed_with_fruit_above()));
    desktop.xdotool("key Caps_Lock w Caps_Lock");
    let replay = desktop.finish();
    assert_eq!(replay["moves"], json!(["UUUUUU"]));
    assert_eq!(replay["result"], json!({"end": "wall", "scores": [1]}));
}

#[test]
fn one_l_shaped_drag_of_the_mouse_makes_two_turns() {
    let desktop = Desktop::start(&options("1"));
    desktop.xdotool(
        "mousemove 320 200 mousedown 1 mousemove 320 260 mousemove 260 260 mouseup 1 mousemove 0 0",
    );
    let mut moves: Vec<_> = desktop.finish()["moves"][0].as_str().unwrap().chars().collect();
    moves.dedup();
    assert_eq!(moves, ['D', 'L']);
}

#[test]
fn the_garden_follows_the_size_of_the_window() {
    let desktop = Desktop::start(&options("1"));
    let is_grass = |[red, green, blue]: [u8; 3]| green > 190 && green > red && red > blue + 50;
    wait_for("the lawn", || is_grass(desktop.pixel(400, 260)).then_some(()));
    assert_eq!([desktop.pixel(0, 0), desktop.pixel(639, 479)], [[0; 3]; 2]);

    desktop.xdotool(&format!("windowmove {0} 0 0 windowsize {0} 640 480", desktop.window));
    let hedge = [0x17, 0x38, 0x2a];
    wait_for("the corners", || {
        ([desktop.pixel(0, 0), desktop.pixel(639, 479)] == [hedge; 2]).then_some(())
    });
    assert!(is_grass(desktop.pixel(470, 400)));
}

#[test]
fn a_name_is_typed_and_kept_when_the_game_is_told_to_end() {
    let mut desktop = Desktop::start(&[]);
    desktop.choose("Sign in");
    desktop.choose("New player");
    desktop.wait_for_title("New.player");
    desktop.xdotool("key w a s p x BackSpace Return");
    desktop.wait_for_title("^Snake$");
    desktop.end_by("-TERM");

    let scores = game(desktop.folder.path()).args(["scores", "--json"]).output().unwrap();
    assert_eq!(
        serde_json::from_slice::<Value>(&scores.stdout).unwrap()["players"][0]["name"],
        "wasp"
    );
}

#[test]
fn a_round_outlives_a_hangup() {
    let mut desktop = Desktop::start(&["--mode", "calm"]);
    desktop.xdotool("key w");
    desktop.wait_for_file("rounds");
    desktop.end_by("-HUP");
    assert_eq!(desktop.next_offer(), "Continue");
}

#[test]
fn a_round_outlives_the_x_server() {
    let mut desktop = Desktop::start(&["--mode", "calm"]);
    desktop.xdotool("key w");
    desktop.wait_for_file("rounds");
    desktop.server.0.kill().unwrap();
    wait_for("the game to end", || desktop.game.0.try_wait().unwrap());
    assert_eq!(desktop.next_offer(), "Continue");
}

#[test]
fn no_display_is_a_clear_error() {
    let folder = TempDir::new().unwrap();
    let mut game = Process(game(folder.path()).stderr(Stdio::piped()).spawn().unwrap());
    assert_eq!(wait_for("the game to end", || game.0.try_wait().unwrap()).code(), Some(1));
    let message = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert!(message.contains("snake-sdl: there is no display"), "{message}");
}

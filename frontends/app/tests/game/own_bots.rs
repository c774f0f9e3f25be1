//! Bots that a developer brings: in Rust, and as programs.

use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use snake_ai::Bot;
use snake_app::scripted::{Host, Scripted};
use snake_app::{App, Direction, Input, NewRound, Next};
use snake_core::{AnyPosition, Colour};

use crate::support::Playing;

#[derive(Clone)]
struct Scripting<F>(F);

impl<F: FnMut() -> snake_core::Direction> Bot for Scripting<F> {
    fn choose(&mut self, _: &AnyPosition, _: Colour) -> snake_core::Direction {
        self.0()
    }
}

fn app_with(choose: impl FnMut() -> snake_core::Direction + Clone + Send + Sync + 'static) -> App {
    App::new().with_bot("mine", move || Scripting(choose.clone()))
}

fn start(app: App, seats: &[&str]) -> Scripted {
    Scripted::new(app.start(NewRound::new(seats.iter().copied())).unwrap(), Host::default())
}

fn eventually(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// These bots answer in real time, however the game's clock runs.
fn play_out(game: &mut Scripted) -> (&str, &str) {
    eventually(|| game.tick().view().page.is_some());
    (&game.page().title, &game.page().text[0])
}

#[test]
fn a_rust_bot_is_duelled_unranked_and_unrecorded() {
    let mut game = start(app_with(|| snake_core::Direction::Down), &["human", "mine"]);
    assert_eq!(game.play().title.last().unwrap(), "Unranked");
    assert_eq!(play_out(game.steer(Direction::Up)), ("You win!", "mine hit the wall."));
    assert_eq!((game.page().highlight.clone(), &game.send(Input::Close).host.save), (None, &None));
}

#[test]
fn a_rust_bot_that_takes_a_rivals_name_earns_nothing() {
    let app = App::new().with_bot("expert", || Scripting(|| snake_core::Direction::Down));
    let mut game = start(app, &["human", "expert"]);
    assert_eq!(play_out(game.steer(Direction::Up)).0, "You win!");
    assert_eq!(game.host.save, None);
}

#[test]
fn a_rust_bot_is_offered_in_the_menus() {
    let mut game = Scripted::new(app_with(|| snake_core::Direction::Up), Host::default());
    game.click("Melee")
        .choose("Pink", "mine")
        .click("Back")
        .click("Watch a bot")
        .choose("Bot", "mine")
        .click("Watch");
    assert_eq!(play_out(&mut game).0, "Hit the wall");
}

#[test]
fn a_rust_bot_that_panics_forfeits() {
    let mut game = start(app_with(|| panic!("no \x1b idea")), &["mine", "easy"]);
    assert_eq!(
        play_out(&mut game),
        ("Green (mine) forfeits", r#"It panicked with "no \u{1b} idea""#)
    );
}

#[test]
fn a_rust_bot_that_hangs_holds_up_no_frame_and_forfeits() {
    let (answer, answers) = mpsc::channel();
    let answers = Arc::new(Mutex::new(answers));
    answer.send(snake_core::Direction::Up).unwrap();
    let app = app_with(move || answers.lock().unwrap().recv().unwrap_or(snake_core::Direction::Up));
    let mut game = start(app, &["human", "mine"]);
    assert_eq!(play_out(game.steer(Direction::Up)), ("mine forfeits", "It timed out after 1s"));
    assert_eq!((game.head(), &*game.page().text[1]), ((3, 9), "Rounds: You 1, mine 0"));
}

#[test]
fn a_host_starts_a_round_at_any_time_and_is_told_what_is_wrong() {
    let problem = |round| App::new().start(round).err().unwrap().to_string();
    assert_eq!(problem(NewRound::new([""; 0])), "a round has 1 to 8 snakes");
    assert_eq!(problem(NewRound::new(["human"; 5])), "at most four people can play");
    assert!(problem(NewRound::new(["human"]).maze("nowhere")).contains("orchard"));

    let (mut app, mut host) = (App::new(), Host::default());
    assert_eq!(app.frame(&mut host), Next::OnInput);
    let game = Scripted::new(app.start(NewRound::new(["human"]).fruit(16)).unwrap(), host);
    assert_eq!(game.play().board.fruit.len(), 16);
}

#[cfg(unix)]
mod programs {
    use std::path::Path;
    use std::process::Command;

    use snake_app::KeyCode;

    use super::*;

    /// A seat for a shell script, which first writes its process id beside itself.
    fn program(folder: &Path, script: &str) -> String {
        let path = folder.join("bot.sh");
        std::fs::write(&path, format!("echo $$ > \"$0.new\"; mv \"$0.new\" \"$0.pid\"\n{script}"))
            .unwrap();
        format!("exec:sh '{}'", path.display())
    }

    fn is_running(folder: &Path) -> Option<bool> {
        let id = std::fs::read_to_string(folder.join("bot.sh.pid")).ok()?;
        Some(
            Command::new("sh")
                .args(["-c", &format!("kill -0 {id}")])
                .output()
                .unwrap()
                .status
                .success(),
        )
    }

    #[test]
    fn a_program_plays_or_forfeits_and_leaves_no_process() {
        for (script, title, text) in [
            ("while read -r _; do echo down; done", "You win!", "bot.sh hit the wall."),
            ("read -r _; exit 3", "bot.sh forfeits", "It exited (exit status: 3)"),
            ("read -r _; echo hello; sleep 60", "bot.sh forfeits", "It answered \"hello\""),
            ("read -r _; echo up; sleep 60", "bot.sh forfeits", "It timed out after 1s"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let mut game = start(App::new(), &["human", &program(folder.path(), script)]);
            let ending = play_out(game.steer(Direction::Up));
            assert!(ending.0 == title && ending.1.starts_with(text), "{script}: {ending:?}");
            eventually(|| is_running(folder.path()) == Some(false));
            assert_eq!(game.host.save, None);
        }
    }

    #[test]
    fn leaving_ends_the_program() {
        let folder = tempfile::tempdir().unwrap();
        let mut game = start(App::new(), &[&program(folder.path(), "sleep 60")]);
        eventually(|| is_running(folder.path()) == Some(true));
        game.press(KeyCode::Escape);
        eventually(|| is_running(folder.path()) == Some(false));
    }

    #[test]
    fn no_file_can_run_a_program() {
        let folder = tempfile::tempdir().unwrap();
        let seat = program(folder.path(), "");
        let save =
            serde_json::json!({"version": 1, "choices": {"watch_bot": seat, "watch_green": seat}});
        let mut game = Scripted::with_save(&save.to_string());
        assert_eq!(game.click("Watch a bot").click("Watch").play().title[0], "champion");
        game.press(KeyCode::Escape).click("Two bots in a duel").click("Watch");
        assert_eq!(game.play().stats[0].label, "expert");
        let replay = serde_json::json!({
            "version": 1, "mode": "wrap", "width": 8, "height": 8, "seed": 1, "moves": ["UU"], "bots": [seat],
        });
        game.send(Input::OpenFile { name: seat.clone(), text: replay.to_string() })
            .wait_millis(5000);
        assert_eq!(game.click("Watch again").wait_millis(5000).page().title, "End of the replay");
        assert!(game.page().items.iter().all(|item| item.label != "Another round"));
        assert_eq!(is_running(folder.path()), None);
    }
}

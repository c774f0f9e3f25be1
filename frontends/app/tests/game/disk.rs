//! The real save file, and real processes that share it or are killed.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use snake_app::native;
use snake_app::scripted::Scripted;
use snake_app::{Direction, Input, KeyCode};
use tempfile::{TempDir, tempdir};

use crate::support::{Playing, SAVE_V1, beat_computer, game_in};

fn folder_with(save: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), save).unwrap();
    folder
}

fn stored(folder: &TempDir) -> serde_json::Value {
    serde_json::from_slice(&fs::read(folder.path().join("save.json")).unwrap()).unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_save_that_an_editor_has_saved_again_reads_the_same() {
    let rewritten = |bytes: Vec<u8>| {
        let folder = folder_with(bytes);
        assert_eq!(game_in(folder.path()).choose("Level", "Easy").notice(), "");
        stored(&folder)
    };
    let sorted_on_one_line =
        serde_json::from_str::<serde_json::Value>(SAVE_V1).unwrap().to_string();
    for variant in [
        format!("\u{feff}{SAVE_V1}").into(),
        utf16(SAVE_V1, u16::to_le_bytes),
        utf16(SAVE_V1, u16::to_be_bytes),
        SAVE_V1.replace('\n', "\r\n").into(),
        SAVE_V1
            .replace("\"wrap\"", "\"Wrap\"")
            .replace("\"brisk\"", "\"BRISK\"")
            .replace("UU", "uu")
            .into(),
        sorted_on_one_line.into(),
    ] {
        assert_eq!(rewritten(variant), rewritten(SAVE_V1.into()));
    }
}

#[test]
fn each_damaged_save_keeps_its_own_bytes() {
    let folder = folder_with(b"\xff\x00first");
    assert!(game_in(folder.path()).notice().contains("save-damaged.json"));
    fs::write(folder.path().join("save.json"), "").unwrap();
    assert!(game_in(folder.path()).notice().contains("save-damaged-2.json"));
    assert_eq!(fs::read(folder.path().join("save-damaged.json")).unwrap(), b"\xff\x00first");
}

#[test]
fn an_oversized_save_is_refused_and_left_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("save.json");
    File::create(&path).unwrap().set_len(1 << 30).unwrap();
    let mut game = game_in(folder.path());
    assert!(
        game.choose("Level", "Expert")
            .notice()
            .starts_with("Cannot save: the file is larger than the limit of 16 MiB")
    );
    assert_eq!(path.metadata().unwrap().len(), 1 << 30);
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    let notice = Input::Notice("/dev/zero: the file is larger than the limit of 64 MiB".into());
    assert_eq!(native::open_file(Path::new("/dev/zero")), notice);
    let folder = tempdir().unwrap();
    std::os::unix::fs::symlink("/dev/zero", folder.path().join("save.json")).unwrap();
    assert!(game_in(folder.path()).notice().contains("it is not an ordinary file"));
}

#[test]
fn a_read_only_save_is_read_but_not_replaced() {
    let folder = folder_with(SAVE_V1);
    let path = folder.path().join("save.json");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut game = game_in(folder.path());
    assert_eq!((game.notice(), game.note("Play again")), ("", "Wrap, Small lawn"));
    assert!(game.choose("Level", "Easy").notice().contains("the file is read-only"));
    assert_eq!(fs::read_to_string(path).unwrap(), SAVE_V1);
}

#[test]
fn an_export_never_replaces_an_earlier_one_and_opens_again() {
    let folder = tempdir().unwrap();
    let mut game = game_in(folder.path());
    game.click("Classic").crash().click("Export replay").click("Export replay");
    let path = Path::new(game.notice().strip_prefix("Exported to ").unwrap()).to_owned();
    assert!(game.notice().ends_with("-2.json"));
    assert_eq!(folder.path().join("replays").read_dir().unwrap().count(), 2);
    assert_eq!(game.send(native::open_file(&path)).wait_millis(5000).page().title, "Hit the wall");
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_link_to_a_missing_file_stays_a_link() {
    let folder = tempdir().unwrap();
    let (link, synced) = (folder.path().join("save.json"), folder.path().join("synced"));
    std::os::unix::fs::symlink("synced/snake.json", &link).unwrap();
    let mut game = game_in(folder.path());
    assert!(game.choose("Level", "Expert").notice().contains("synced, which is missing"));
    fs::create_dir(&synced).unwrap();
    assert_eq!(game.choose("Level", "Normal").notice(), "");
    assert!(link.is_symlink() && synced.join("snake.json").is_file());
}

#[test]
fn a_held_lock_delays_the_write_but_no_page() {
    let folder = folder_with(SAVE_V1);
    let lock = File::create(folder.path().join("save.lock")).unwrap();
    lock.lock().unwrap();
    let mut game = game_in(folder.path());
    assert_eq!(game.choose("Level", "Easy").click("Scores").notice(), "");
    let notice = game.wait_millis(3000).notice();
    assert!(notice.starts_with("Cannot save: another game is") && notice.ends_with("save.lock)"));
    lock.unlock().unwrap();
    assert_eq!(game.wait_millis(5000).app().unsaved(), None);
    assert_eq!(stored(&folder)["choices"]["level"], "easy");
}

#[test]
fn a_lock_that_cannot_be_opened_is_blamed_and_no_try_copies_a_damaged_save() {
    let folder = folder_with("{");
    fs::create_dir(folder.path().join("save.lock")).unwrap();
    let mut game = game_in(folder.path());
    assert!(game.choose("Level", "Expert").notice().contains("save.lock)"));
    fs::remove_dir(folder.path().join("save.lock")).unwrap();
    // With this in the way, the copy can be made but the new save cannot.
    fs::create_dir(folder.path().join("save.json.new")).unwrap();
    game.choose("Level", "Easy").choose("Level", "Normal");
    fs::remove_dir(folder.path().join("save.json.new")).unwrap();
    assert!(game.choose("Level", "Easy").notice().contains("save-damaged.json"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

const ROUNDS: u64 = 100;
const CHILD_FOLDER: &str = "SNAKE_TEST_FOLDER";
const CHILD_MOVES: &str = "SNAKE_TEST_MOVES";

/// Runs this same test in a child process, where [`is_child`] takes over.
fn spawn(test: &str, folder: &TempDir, (seed, moves): &(u64, String)) -> Child {
    Command::new(std::env::current_exe().unwrap())
        .args([test, "--nocapture"])
        .env(CHILD_FOLDER, folder.path())
        .env(CHILD_MOVES, format!("{seed} {moves}"))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

/// A seed, and green's moves that beat Easy on it.
fn winning_moves() -> (u64, String) {
    let mut game = Scripted::default();
    beat_computer(&mut game, "expert");
    (game.host.seed, game.saved()["last_round"]["replay"]["moves"][0].as_str().unwrap().into())
}

/// In a child, wins duel after duel as a guest, with a change of setting between, and reports each as it is saved.
fn is_child() -> bool {
    let (Some(folder), Ok(plan)) = (std::env::var_os(CHILD_FOLDER), std::env::var(CHILD_MOVES))
    else {
        return false;
    };
    let (seed, moves) = plan.split_once(' ').unwrap();
    let way = |letter| Direction::ALL["URDL".find(letter).unwrap()];
    let mut game = game_in(folder.as_ref());
    game.choose("Level", "Easy").host.seed = seed.parse().unwrap();
    for _ in 0..ROUNDS {
        game.choose("Level", "Easy").click("Duel the computer");
        moves.chars().for_each(|letter| _ = game.steer(way(letter)).tick());
        game.press(KeyCode::Escape);
        assert_eq!(game.page().title, "You win!");
        while game.app().unsaved().is_some() {
            game.wait_millis(100);
        }
        println!("saved");
        game.click("Home");
        (0..3).for_each(|_| _ = game.click("Level"));
    }
    true
}

fn guest_wins(folder: &TempDir) -> u64 {
    stored(folder)["guest"]["wins"].as_array().unwrap().len() as u64
}

#[test]
fn two_games_finishing_rounds_at_once_lose_nothing() {
    if is_child() {
        return;
    }
    let (folder, plan) = (tempdir().unwrap(), winning_moves());
    for child in [(); 2].map(|()| spawn("two_games_finishing_rounds_at_once", &folder, &plan)) {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(guest_wins(&folder), 2 * ROUNDS);
}

#[test]
fn a_game_killed_at_any_moment_loses_nothing_that_was_saved() {
    if is_child() {
        return;
    }
    let (folder, plan) = (tempdir().unwrap(), winning_moves());
    let mut wins = 0;
    for kill in 0..ROUNDS {
        let mut child = spawn("a_game_killed_at_any_moment", &folder, &plan);
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut saved = lines.filter(|line| line.as_ref().unwrap().ends_with("saved"));
        saved.next().unwrap().unwrap();
        // Three writes follow at once, so most of these moments fall inside one.
        std::thread::sleep(Duration::from_micros(kill * 7919 % 4000));
        child.kill().unwrap();
        child.wait().unwrap();
        let reported = wins + 1 + saved.count() as u64;
        wins = guest_wins(&folder);
        assert!(
            wins == reported || wins == reported + 1,
            "{wins} are saved and {reported} were reported"
        );
    }
    assert!(!folder.path().join("save-damaged.json").exists());
}

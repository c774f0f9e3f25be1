//! Exporting a save, and merging it into another device's.

use snake_app::scripted::Scripted;
use snake_app::{Input, KeyCode};

use crate::support::{Playing, SAVE_V1, beat_computer, leaderboard};

fn export(game: &mut Scripted) -> String {
    game.click("Settings").click("Export save");
    assert_eq!(game.notice(), "Exported to snake-save-2027-01-02.json");
    game.click("Back").host.exports.pop().unwrap().1
}

fn merge<'a>(game: &'a mut Scripted, text: &str) -> &'a str {
    game.send(Input::OpenFile { name: "other.json".into(), text: text.into() }).notice()
}

/// A device on which `name` has won one duel, and scored this much alone.
fn device(seed: u64, name: &str, score: u64) -> Scripted {
    let mut game = Scripted::default();
    game.host.seed = seed << 12;
    beat_computer(game.sign_in(name), "normal");
    game.click("Home").click("Classic").pilot("escape", score).press(KeyCode::Escape).click("Home");
    game
}

#[test]
fn a_merge_adds_the_wins_of_both_and_a_second_changes_nothing() {
    let (mut phone, mut laptop) = (device(1, "Ada", 3), device(10, "ADA", 2));
    let exported = export(&mut phone);
    assert_eq!(merge(&mut laptop, &exported), "Merged other.json: it adds 1 win and 1 best.");
    assert_eq!((laptop.note("Classic"), &*leaderboard(&laptop)[0]), ("Best 3", "1. ADA 20 2 0 0"));

    let once = laptop.saved();
    assert_eq!(merge(&mut laptop, &exported), "Merged other.json: it has nothing new.");
    assert_eq!(laptop.saved(), once);

    merge(&mut phone, &export(&mut laptop));
    merge(&mut laptop, &export(&mut phone));
    assert_eq!((leaderboard(&phone), laptop.saved()), (vec!["1. Ada 20 2 0 0".into()], once));
}

#[test]
fn a_win_that_was_since_claimed_or_renamed_is_not_merged_again() {
    let mut game = Scripted::default();
    beat_computer(&mut game, "normal");
    let as_guest = export(game.click("Home"));
    let as_ada = export(game.sign_in("Ada"));
    game.click("Player").click("Rename or delete").fill(&["Bea"]).click("Back");
    for old in [as_guest, as_ada] {
        assert_eq!(merge(&mut game, &old), "Merged other.json: it has nothing new.");
    }
    assert_eq!(leaderboard(&game), ["1. Bea 10 1 0 0"]);
}

#[test]
fn copies_of_a_version_1_save_merge_as_one_and_those_of_two_devices_add_up() {
    let mut game = Scripted::with_save(SAVE_V1);
    game.choose("Level", "Easy");
    assert_eq!(merge(&mut game, SAVE_V1), "Merged other.json: it has nothing new.");
    merge(&mut game, r#"{"version":1,"players":[{"name":"zoë","wins":{"easy":2}}]}"#);
    assert_eq!(leaderboard(&game), ["1. Zoë 170 4 1 1", "2. 蛇 10 1 0 0"]);
}

#[test]
fn a_merge_takes_no_setting_and_a_bad_file_changes_nothing() {
    let mut game = Scripted::with_save(SAVE_V1);
    let before = game.choose("Level", "Easy").saved();
    merge(&mut game, r#"{"version":2,"settings":{"sound":true,"server":"snake.test"}}"#);
    let newer = merge(&mut game, r#"{"version":3,"players":{}}"#);
    assert_eq!(
        newer,
        "Nothing was merged: other.json is from a newer game. Update this one first."
    );
    let cut_off = merge(&mut game, &SAVE_V1[..700]);
    assert!(cut_off.starts_with("Nothing was merged: other.json is damaged"), "{cut_off}");
    assert_eq!(game.saved(), before);
}

//! Saves that are old, damaged, newer, shared or impossible to write.

use serde_json::{Value, json};
use snake_app::scripted::Scripted;
use snake_app::{Input, KeyCode};

use crate::support::{Playing, SAVE_V1, beat_computer, leaderboard, restart};

const SAVE_V2: &str = include_str!("../fixtures/save-v2.json");

#[test]
fn a_version_1_save_always_opens() {
    let mut game = Scripted::with_save(SAVE_V1);
    assert_eq!((game.notice(), game.note("Player")), ("", "Zoë"));
    assert_eq!(game.click("Modes and mazes").note("Wrap"), "Best 2");
    assert_eq!(game.page().selected, game.index_of("Wrap"));
    game.click("Back");
    assert_eq!(
        game.click("Scores").click("Leaderboard").rows(),
        ["1. Zoë 150 2 1 1", "2. 蛇 10 1 0 0"]
    );
    game.click("Back").click("Replays").choose("Round", "Wrap, Small, Brisk: 2").click("Watch");
    assert_eq!(game.wait_millis(60_000).stat("Score"), 2);
    assert_eq!(game.host.save.as_deref(), Some(SAVE_V1), "looking writes nothing");
}

#[test]
fn a_version_2_save_always_opens_and_is_written_back_whole() {
    let mut game = Scripted::with_save(SAVE_V2);
    assert_eq!((game.notice(), game.note("Player")), ("", "Zoë"));
    game.click("Settings").choose("Sound", "On").choose("Sound", "Off").click("Back");
    assert_eq!(game.saved(), serde_json::from_str::<Value>(SAVE_V2).unwrap());
    assert_eq!(
        game.click("Scores").choose("Page", "2 of 2").rows(),
        ["Classic, Pond, 3 fruit – 17 –"]
    );
}

#[test]
fn the_migration_keeps_everything_in_version_1() {
    let mut old: Value = serde_json::from_str(SAVE_V1).unwrap();
    let mut interrupted = old["bests"][0].clone();
    interrupted["speed"] = "gentle".into();
    old["interrupted"] = json!([{"id": 5, "round": interrupted}]);
    (old["guest"]["expert"], old["settings"]["reduced_motion"]) = (3.into(), true.into());
    old["choices"] = json!({
        "played": "friend", "lawn": 10, "speed": "brisk", "level": "expert", "duel_lawn": 14, "duel_target": 30,
        "duel_speed": "gentle", "watch_mode": "calm", "watch_lawn": 20, "watch_bot": "loop", "watch_green": "easy",
        "watch_amber": "expert",
    });
    let mut game = Scripted::with_save(&old.to_string());
    let new = game.click("Settings").choose("Sound", "Off").saved();

    assert_eq!(new["version"], 2);
    old["bests"].as_array_mut().unwrap().push(interrupted);
    for key in ["settings", "signed_in", "bests", "last_round"] {
        assert_eq!(new[key], old[key], "{key}");
    }
    for (key, place) in [
        ("played", "/played"),
        ("lawn", "/solo/lawn"),
        ("speed", "/solo/speed"),
        ("level", "/level"),
        ("duel_lawn", "/duel/lawn"),
        ("duel_target", "/duel/target"),
        ("duel_speed", "/duel/speed"),
        ("watch_mode", "/watch_mode"),
        ("watch_lawn", "/watch_solo/lawn"),
        ("watch_bot", "/watch_bot"),
        ("watch_green", "/watch_bots/0"),
        ("watch_amber", "/watch_bots/1"),
    ] {
        assert_eq!(new["choices"].pointer(place), Some(&old["choices"][key]), "{key}");
    }
    assert_eq!(leaderboard(&game), ["1. Zoë 150 2 1 1", "2. 蛇 10 1 0 0"]);
    assert_eq!(restart(&game).click("Player").click("蛇").notice(), "300 points go to 蛇.");
}

#[test]
fn of_two_bests_for_one_category_the_higher_stands() {
    for (version, scores) in [(1, [5, 40]), (2, [5, 40]), (2, [40, 5])] {
        let bests = scores.map(
            |score| json!({"mode": "classic", "lawn": 14, "speed": "classic", "score": score}),
        );
        let game = Scripted::with_save(&json!({"version": version, "bests": bests}).to_string());
        assert_eq!(game.note("Classic"), "Best 40");
    }
}

#[test]
fn reduced_motion_follows_the_system_until_the_player_chooses() {
    let mut game = Scripted::with_save(SAVE_V1);
    game.host.prefers_reduced_motion = true;
    assert!(game.frame().view().reduced_motion);
    assert!(!game.click("Settings").choose("Reduced motion", "Off").view().reduced_motion);
    assert!(game.choose("Reduced motion", "System").view().reduced_motion);
}

#[test]
fn a_damaged_save_is_set_aside_whole_and_the_player_is_told_where_it_broke() {
    let nested = format!(r#"{{"version":1,"bests":{}"#, "[".repeat(100_000));
    let long_key = format!(r#"{{"version":1,"{}\u001b":0}}"#, "x".repeat(100_000));
    let escape_in_name = SAVE_V1.replace("蛇", r"\u001b[2J");
    let damaged = [
        "",
        &SAVE_V1[..200],
        "null",
        r#"{"version":1,"best":[]}"#,
        &nested,
        &long_key,
        &escape_in_name,
    ];
    for text in damaged {
        let game = Scripted::with_save(text);
        let notice = game.notice();
        assert!(
            notice.starts_with("The save was damaged, so ") && notice.contains(" at line "),
            "{notice}"
        );
        assert!(
            notice.contains("kept as save-damaged.json")
                && notice.len() < 500
                && !notice.contains('\x1b')
        );
        assert_eq!(
            (&*game.page().title, &game.host.set_aside[..]),
            ("Snake", &[text.to_owned()][..])
        );
        assert_eq!(restart(&game).notice(), "");
    }
}

#[test]
fn a_save_that_is_damaged_during_play_is_rebuilt_from_memory() {
    let mut game = Scripted::with_save(SAVE_V1);
    game.host.save = Some("{".into());
    assert_eq!(
        restart(game.choose("Level", "Easy")).click("Modes and mazes").note("Wrap"),
        "Best 2"
    );
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let newer = r#"{"bests":{"all":"different"},"version":3}"#;
    let mut game = Scripted::with_save(newer);
    assert!(game.notice().starts_with("Cannot save: the save is from a newer version"));
    game.click("Classic").pilot("escape", 1).press(KeyCode::Escape).click("Home");
    assert_eq!(game.note("Classic"), "Best 1");
    game.send(Input::Close);
    assert_eq!((game.host.save.as_deref(), game.host.set_aside.len()), (Some(newer), 0));
}

#[test]
fn on_a_full_disk_the_game_goes_on_and_saves_everything_once_when_it_can() {
    let mut game = Scripted::with_save(SAVE_V1);
    game.host.write_error = Some("no space left".into());
    beat_computer(game.choose("Level", "Easy"), "normal");
    assert_eq!(game.notice(), "Cannot save: no space left");
    assert_eq!(game.click("Export replay").notice(), "Cannot export: no space left");
    assert_eq!(game.send(Input::Close).app().unsaved(), Some("Cannot save: no space left"));

    game.host.write_error = None;
    assert_eq!(game.send(Input::Close).app().unsaved(), None);
    assert_eq!(restart(&game).click("Scores").click("Leaderboard").rows()[0], "1. Zoë 160 3 1 1");
}

#[test]
fn two_open_games_keep_each_others_scores_settings_and_their_own_players() {
    let (mut first, mut second) = (Scripted::default(), Scripted::default());
    first
        .sign_in("Ada")
        .click("Settings")
        .choose("Sound", "Off")
        .click("Back")
        .click("Classic")
        .pilot("escape", 3);
    second.host.save = first.press(KeyCode::Escape).click("Home").host.save.clone();
    second
        .sign_in("Bo")
        .click("Classic")
        .pilot("escape", 2)
        .press(KeyCode::Escape)
        .click("Finish round");
    assert_eq!(second.page().highlight, None);
    first.host.save = second.host.save.clone();
    beat_computer(&mut first, "normal");

    let mut third = restart(&first);
    assert_eq!(
        (third.note("Classic"), &third.saved()["settings"]["sound"]),
        ("Best 3", &false.into())
    );
    assert_eq!(
        third.click("Scores").click("Leaderboard").rows(),
        ["1. Ada 10 1 0 0", "2. Bo 0 0 0 0"]
    );
}

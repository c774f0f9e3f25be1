//! Players, points and the leaderboard.

use serde_json::json;
use snake_app::scripted::Scripted;
use snake_app::{Direction, Input, ItemKind, KeyCode};

use crate::support::{Playing, beat_computer, key, launch, restart};

fn leaderboard(game: &Scripted) -> Vec<String> {
    restart(game).click("Scores").click("Leaderboard").rows()
}

#[test]
fn each_level_earns_its_points_exactly_once() {
    let mut game = Scripted::default();
    game.sign_in("Ada");
    for (level, points) in [("Easy", 10), ("Normal", 30), ("Expert", 100)] {
        beat_computer(game.choose("Level", level), "expert");
        assert_eq!(game.page().highlight, Some(format!("+{points} points")));
        game.click("Watch replay").wait_millis(300_000).click("Back");
        game.send(Input::FocusLost)
            .send(Input::FocusGained)
            .send(Input::Close)
            .frame()
            .click("Home");
    }
    assert_eq!(leaderboard(&game), ["1. Ada 140 1 1 1"]);
}

#[test]
fn a_guests_points_go_to_the_next_player_to_sign_in() {
    let mut game = Scripted::default();
    beat_computer(&mut game, "normal");
    assert_eq!(game.note("Sign in"), "10 points held");
    let mut game = restart(&game);
    assert_eq!(game.note("Sign in"), "10 points held");
    assert_eq!(game.sign_in("Ada").notice(), "10 points go to Ada.");
    game.click("Player").click("Sign out").click("Back").sign_in("Bo");
    assert_eq!(leaderboard(&game), ["1. Ada 10 1 0 0", "2. Bo 0 0 0 0"]);
    assert_eq!(restart(&game).note("Player"), "Bo");
}

#[test]
fn a_loss_an_abandoned_duel_and_a_chosen_seed_earn_nothing() {
    let mut game = launch("--duel easy");
    assert_eq!(game.steer(Direction::Up).wait_millis(3000).page().title, "Easy wins");
    game.click("Play again").pilot("normal", 1).send(Input::Close);
    assert_eq!(game.saved()["guest"], json!({"easy": 0, "normal": 0, "expert": 0}));

    let mut games = (0..20).map(|seed| launch(&format!("--duel easy --seed {seed}")));
    let won = games
        .find_map(|mut game| (game.pilot("normal", 99).page().title == "You win!").then_some(game))
        .unwrap();
    assert_eq!((&won.page().highlight, &won.host.save), (&None, &None));
}

#[test]
fn a_name_in_another_case_is_the_same_player() {
    let mut game = Scripted::default();
    game.sign_in("Ζωή").click("Player").click("Sign out").click("Back").sign_in("ΖΩΉ");
    assert_eq!((game.note("Player"), leaderboard(&game).len()), ("Ζωή", 1));
}

#[test]
fn names_are_in_any_script_but_short_and_harmless() {
    let kept = |typed: &str| Scripted::default().sign_in(typed).note("Player").to_owned();
    for name in ["蛇使い", "لیلا‌بانو", "José María", "<b>&amp;", "🐍"] {
        assert_eq!(kept(name), name);
    }
    assert_eq!(kept("  a\x1b[31m\u{9b}b\u{202e}\n "), "a[31mb");
    assert_eq!(kept(&"ü".repeat(1000)), "ü".repeat(20));
    for blank in ["", " \u{200b} "] {
        assert_eq!(
            Scripted::default().sign_in(blank).notice(),
            "Cannot sign in: a name needs at least one character."
        );
    }
}

#[test]
fn letters_type_rather_than_steer_in_a_name() {
    let mut game = Scripted::default();
    game.click("Sign in").click("New player");
    for letter in "qsw x".chars() {
        let code = if letter == ' ' { KeyCode::Space } else { KeyCode::Unknown };
        game.send(key(code, letter)).send(Input::Type(letter.into()));
    }
    game.press(KeyCode::Backspace);
    assert_eq!(
        (&game.page().items[0].kind, game.page().selected),
        (&ItemKind::Text { value: "qsw ".into() }, 0)
    );
}

#[test]
fn long_lists_are_split_into_pages() {
    let players: Vec<_> =
        (0..25).map(|wins| json!({"name": format!("P{wins}"), "wins": {"easy": wins}})).collect();
    let mut game = Scripted::with_save(&json!({"version": 1, "players": players}).to_string());
    game.click("Sign in").choose("Page", "2 of 3").click("P13");
    game.click("Scores").click("Leaderboard").choose("Page", "2 of 3");
    assert_eq!((game.rows().len(), &*game.rows()[1]), (10, "12. P13 130 13 0 0"));
    assert_eq!(game.page().table.as_ref().unwrap().marked, Some(1));
}

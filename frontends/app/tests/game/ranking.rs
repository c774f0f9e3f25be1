//! Players, points and the leaderboard.

use serde_json::json;
use snake_app::scripted::{Host, Scripted};
use snake_app::{App, Direction, Input, ItemKind, KeyCode};

use crate::support::{Playing, SAVE_V1, beat_computer, key, launch, leaderboard, restart};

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
    assert_eq!(game.saved()["guest"], json!({"wins": []}));

    let mut games = (0..20).map(|seed| launch(&format!("--duel easy --seed {seed}")));
    let won = games
        .find_map(|mut game| (game.pilot("normal", 99).page().title == "You win!").then_some(game))
        .unwrap();
    assert_eq!((&won.page().highlight, &won.host.save), (&None, &None));
}

#[test]
fn names_that_look_alike_are_one_player() {
    for (first, second) in
        [("Ζωή", "ΖΩΉ"), ("Zoë", "Zoe\u{308}"), ("ΟΔΟΣ", "Οδος"), ("A B", "A  B")]
    {
        let mut game = Scripted::default();
        game.sign_in(first).click("Player").click("Sign out").click("Back").sign_in(second);
        assert_eq!((game.note("Player"), leaderboard(&game).len()), (first, 1));
    }
}

#[test]
fn look_alike_and_blank_players_of_an_old_save_lose_no_win() {
    let players = [("Zoë", 1), ("\u{3164}", 2), ("Zoe\u{308}", 4)]
        .map(|(name, wins)| json!({"name": name, "wins": {"easy": wins}}));
    let save = json!({"version": 1, "players": players, "signed_in": "Zoe\u{308}"});
    let mut game = Scripted::with_save(&save.to_string());
    assert_eq!(game.choose("Level", "Expert").note("Player"), "Zoë");
    assert_eq!(leaderboard(&game), ["1. Zoë 50 5 0 0", "2. Unnamed 20 2 0 0"]);
}

#[test]
fn a_reloaded_tab_keeps_its_player_and_the_end_screen_names_them() {
    for name in [Some("Ada"), None] {
        let mut first = Scripted::default();
        name.into_iter().for_each(|name| _ = first.sign_in(name));
        let mut second = restart(&first);
        second
            .click(if name.is_some() { "Player" } else { "Sign in" })
            .click("New player")
            .fill(&["Bo"]);
        let (save, tab_player) = (second.host.save, first.host.tab_player);
        let mut reloaded = Scripted::new(App::new(), Host { save, tab_player, ..Host::default() });
        beat_computer(&mut reloaded, "normal");
        let credit = name.map_or("Held for the next player to sign in.", |_| "Credited to Ada.");
        assert_eq!(reloaded.page().text.last().unwrap(), credit);
        assert!(leaderboard(&reloaded).last().unwrap().ends_with("Bo 0 0 0 0"));
    }
}

#[test]
fn a_renamed_player_keeps_their_wins_and_cannot_take_anothers_name() {
    let mut game = Scripted::with_save(SAVE_V1);
    game.click("Player").click("Rename or delete");
    assert_eq!(game.fill(&["蛇"]).notice(), "There is already a player called 蛇.");
    assert_eq!(game.fill(&["ZOË"]).click("Rename or delete").fill(&["Ada"]).notice(), "");
    assert_eq!(leaderboard(&game), ["1. Ada 150 2 1 1", "2. 蛇 10 1 0 0"]);
    assert_eq!(restart(&game).note("Player"), "Ada");
}

#[test]
fn a_player_is_deleted_only_on_purpose_and_another_game_does_not_bring_them_back() {
    let (mut game, mut other) = (Scripted::with_save(SAVE_V1), Scripted::with_save(SAVE_V1));
    game.click("Player").click("Rename or delete").click("Delete player").press(KeyCode::Enter);
    assert_eq!(leaderboard(&game).len(), 2);
    other.host.save = game.click("Delete player").click("Delete for good").host.save.clone();
    assert!(other.send(Input::FocusGained).notice().starts_with("Zoë was renamed or deleted"));
    beat_computer(other.choose("Level", "Easy"), "normal");
    assert_eq!(leaderboard(&other), ["1. 蛇 10 1 0 0"]);
}

#[test]
fn names_are_in_any_script_but_short_and_harmless() {
    let kept = |typed: &str| Scripted::default().sign_in(typed).note("Player").to_owned();
    for name in ["蛇使い", "لیلا‌بانو", "José María", "<b>&amp;", "🐍"] {
        assert_eq!(kept(name), name);
    }
    assert_eq!(kept("  a\x1b[31m\u{9b}b\u{202e}\n "), "a[31mb");
    assert_eq!(kept(&"u\u{308}".repeat(20)), "u\u{308}".repeat(20));
    for long in ["Maria Fernanda Gonzalez", &"ü".repeat(5000)] {
        assert_eq!(
            Scripted::default().sign_in(long).notice(),
            "Cannot sign in: a name has at most 20 characters."
        );
    }
    for blank in ["", " \u{200b} ", "\u{3164}"] {
        assert_eq!(
            Scripted::default().sign_in(blank).notice(),
            "Cannot sign in: a name needs at least one visible character."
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
    let mut game = restart(&game);
    assert_eq!(game.click("Scores").click("Leaderboard").rows()[1], "12. P13 130 13 0 0");
}

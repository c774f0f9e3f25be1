//! A round outlives the game that was playing it.

use snake_app::scripted::Scripted;
use snake_app::{Direction, Input, KeyCode};
use tempfile::tempdir;

use crate::support::{Playing, beat_computer, game_in, launch, restart};

#[test]
fn a_game_that_dies_at_any_tick_loses_under_five_seconds_and_the_save_is_not_touched() {
    let mut game = Scripted::default();
    game.click("Modes and mazes").click("Wrap").steer(Direction::Right);
    let (save, mut heads) = (game.host.save.clone(), Vec::new());
    // Right, with a step down before each lap closes, so that no cell comes twice.
    for tick in 1..100 {
        heads.push((game.host.now, game.head()));
        let continued = restart(&game).click("Continue").head();
        let (then, _) = heads.iter().find(|(_, head)| *head == continued).unwrap();
        assert!((game.host.now - *then).as_secs() < 3);
        game.steer(if tick % 12 == 0 { Direction::Down } else { Direction::Right }).tick();
    }
    assert_eq!(game.host.save, save);
}

#[test]
fn the_storage_is_not_read_until_a_running_round_stops() {
    let mut game = launch("--mode wrap");
    game.steer(Direction::Up).host.save = Some("{".into());
    assert_eq!(game.send(Input::FocusGained).wait_millis(3000).host.set_aside.len(), 0);
    assert_eq!(game.press(KeyCode::Escape).host.set_aside.len(), 1);
}

#[test]
fn a_paused_round_survives_a_crash_with_its_best_and_goes_on_where_it_stood() {
    let mut game = launch("--mode daily --speed brisk");
    game.pilot("escape", 3).press(KeyCode::Escape);
    let mut next = restart(&game);
    assert_eq!((next.note("Continue"), next.page().selected), ("Daily, 3 fruit", 0));
    assert_eq!(next.click("Scores").rows()[9], "Daily, today – – 3");
    next.host.today.day += 1;
    next.click("Back").click("Continue");
    assert_eq!(next.play().prompt.as_deref(), Some("Press a direction to go on"));
    assert_eq!((next.snake(), &next.play().title), (game.snake(), &game.play().title));
    assert_eq!(next.play().board.fruit, game.play().board.fruit);

    next.pilot("escape", 5).press(KeyCode::Escape).click("Finish round");
    assert!(next.page().text.contains(&"Snake Daily 2027-01-02: 5 fruit, Brisk speed".into()));
    assert!(!restart(&next).has("Continue"));
}

#[test]
fn a_lost_round_cannot_be_continued_even_if_its_game_died_before_removing_it() {
    let mut game = launch("--mode classic");
    let stale = game.pilot("escape", 2).host.rounds.clone();
    assert_eq!(game.crash().host.rounds.texts, []);
    game.host.rounds = stale;
    let next = restart(&game);
    assert_eq!((next.has("Continue"), next.host.rounds.texts.len()), (false, 0));
}

#[test]
fn a_continued_duel_meets_the_same_rival_and_earns_its_points_once() {
    let mut whole = Scripted::default();
    beat_computer(whole.choose("Level", "Normal"), "expert");
    let mut game = Scripted::default();
    game.host.seed = whole.host.seed;
    game.choose("Level", "Normal").click("Duel the computer").pilot("expert", 1).send(Input::Close);

    let mut next = restart(&game);
    next.click("Continue").pilot("expert", u64::MAX);
    assert_eq!(next.saved()["last_round"], whole.saved()["last_round"]);
    next.host.rounds = game.host.rounds.clone();
    assert_eq!((restart(&next).has("Continue"), next.note("Sign in")), (false, "30 points held"));
}

#[test]
fn a_round_is_offered_only_to_its_own_player() {
    let mut game = Scripted::default();
    game.sign_in("Ada").click("Duel the computer").pilot("normal", 1).send(Input::Close);
    let mut next = restart(&game);
    assert!(!next.click("Player").click("Sign out").click("Back").has("Continue"));
    assert!(!next.sign_in("Bo").has("Continue"));
    assert!(next.click("Player").click("Ada").has("Continue"));
}

#[test]
fn an_open_game_keeps_its_round_from_every_other() {
    for (item, best) in [("New round", ""), ("Finish round", "Best 2")] {
        let folder = tempdir().unwrap();
        let mut first = game_in(folder.path());
        first.click("Classic").pilot("escape", 2).send(Input::FocusLost).send(Input::FocusGained);
        let mut second = game_in(folder.path());
        assert_eq!((second.has("Continue"), second.note("Classic")), (false, ""));
        first.press(KeyCode::Escape).click(item);
        drop(first);
        second.send(Input::FocusGained);
        assert_eq!((second.has("Continue"), second.note("Classic")), (false, best));
    }
}

#[test]
fn of_two_games_that_offer_a_round_only_one_gets_it() {
    let folder = tempdir().unwrap();
    game_in(folder.path()).click("Classic").pilot("escape", 2).press(KeyCode::Escape);
    let (mut first, mut second) = (game_in(folder.path()), game_in(folder.path()));
    assert_eq!(first.click("Continue").stat("Score"), 2);
    assert_eq!(second.click("Continue").notice(), "Another open game has taken up that round.");
    first.crash();
    drop(first);
    assert_eq!(folder.path().join("rounds").read_dir().unwrap().count(), 0);
}

#[test]
fn killed_games_keep_their_scores_without_piling_up() {
    let mut game = Scripted::default();
    game.click("Modes and mazes").click("Wrap").pilot("escape", 1).send(Input::FocusLost);
    for score in 1..=10 {
        game = restart(&game);
        game.click("Classic").pilot("escape", score).send(Input::FocusLost);
    }
    let mut game = restart(&game);
    assert_eq!((game.host.rounds.texts.len(), game.note("Continue")), (8, "Classic, 10 fruit"));
    game.click("Modes and mazes");
    assert_eq!([game.note("Classic"), game.note("Wrap")], ["Best 10", "Best 1"]);
}

#[test]
fn a_damaged_round_is_not_played() {
    let mut game = launch("--mode classic");
    game.pilot("escape", 1).press(KeyCode::Escape);
    let text = game.host.rounds.texts[0].1.clone();
    game.host.rounds.texts[0].1.truncate(50);
    assert!(!restart(&game).has("Continue"));
    game.host.rounds.texts[0].1 = text.replace(r#""moves":[""#, r#""moves":["UUUUUUUUUUUUUU"#);
    let mut next = restart(&game);
    assert_eq!(next.click("Continue").notice(), "That round is damaged, and cannot be continued.");
    assert!(!next.has("Continue"));
}

//! How rounds end, and which scores are kept.

use std::collections::BTreeSet;

use snake_app::Direction::{Down, Left, Right, Up};
use snake_app::scripted::Scripted;
use snake_app::{Input, KeyCode, Next, Sound};

use crate::support::{Playing, key, launch, restart};

fn ending(game: &Scripted) -> (&str, Option<&str>, &str) {
    (&game.page().title, game.page().highlight.as_deref(), &game.page().text[0])
}

fn finish(game: &mut Scripted, score: u64) -> &mut Scripted {
    game.pilot("escape", score).press(KeyCode::Escape).click("Finish round")
}

#[test]
fn the_end_screen_says_how_it_ended_and_marks_a_new_best() {
    let mut game = launch("--mode classic");
    assert_eq!(ending(game.crash()), ("You hit the wall", None, "0 fruit."));
    assert_eq!(
        ending(finish(game.press(KeyCode::Enter), 3)),
        ("Round finished", Some("New best!"), "3 fruit.")
    );
    assert_eq!(game.press(KeyCode::Enter).stat("Best"), 3);
    assert_eq!(
        ending(finish(&mut game, 1)),
        ("Round finished", None, "1 fruit, 2 short of your best.")
    );
    assert_eq!(ending(finish(game.press(KeyCode::Enter), 3)).2, "3 fruit, level with your best.");
    assert_eq!(ending(finish(game.press(KeyCode::Enter), 5)).2, "5 fruit, up from 3.");
}

#[test]
fn biting_yourself_ends_a_round_of_wrap() {
    let mut game = launch("--mode wrap --lawn 20");
    game.pilot("escape", 5).steer(Left).steer(Up).steer(Right).wait_millis(1200);
    game.steer(Up).steer(Left).steer(Down).wait_millis(2000);
    assert_eq!((ending(&game).0, game.snake().crashed), ("You bit yourself", Some(Down)));
}

#[test]
fn eating_the_last_free_cell_wins_at_once() {
    let mut game = launch("--mode classic --lawn 10");
    game.pilot("loop", 97);
    assert_eq!((game.play().board.fruit.len(), game.host.sounds.last()), (0, Some(&Sound::Win)));
    assert_eq!(
        ending(game.wait_millis(1000)),
        ("You filled the lawn!", Some("New best!"), "97 fruit.")
    );
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_leaves() {
    let mut game = launch("--mode wrap --lawn 20");
    game.pilot("escape", 1).steer(Left).steer(Up).steer(Right).wait_millis(1000);
    game.steer(Up).steer(Left).steer(Down).tick().tick().tick();
    assert_eq!((game.snake().crashed, game.snake().body.len()), (None, 4));
    assert_eq!(game.snake().vacated, Some(game.snake().body[0].cell));
}

#[test]
fn a_late_turn_does_not_land_in_the_end_menu() {
    let mut game = launch("--mode classic");
    game.steer(Up).wait_millis(900);
    assert!(game.snake().crashed.is_some());
    assert_eq!(game.steer(Down).wait_millis(1000).page().selected, 0);
}

#[test]
fn bests_are_kept_per_mode_lawn_and_speed() {
    let mut game = Scripted::default();
    finish(game.click("Modes and mazes").click("Wrap"), 2)
        .click("Home")
        .click("Modes and mazes")
        .choose("Lawn", "Small")
        .choose("Speed", "Brisk");
    finish(game.click("Wrap"), 3).click("Home");
    let mut game = restart(&game);
    assert_eq!(game.click("Modes and mazes").note("Wrap"), "Best 3");
    assert_eq!(game.click("Back").note("Classic"), "");
    assert_eq!(
        game.click("Scores").rows()[3..6],
        ["Wrap, Small – – 3", "Wrap, Medium – 2 –", "Wrap, Large – – –"]
    );
}

#[test]
fn closing_or_leaving_mid_round_keeps_the_score() {
    let mut game = launch("--mode classic");
    assert_eq!(game.pilot("escape", 2).send(Input::Close).next, Next::Quit);
    assert_eq!(restart(&game).note("Classic"), "Best 2");
    let mut game = launch("--mode classic");
    assert_eq!(
        game.pilot("escape", 3).press(KeyCode::Escape).click("Home").note("Classic"),
        "Best 3"
    );
}

#[test]
fn new_round_throws_the_score_away_even_after_a_loss_of_focus() {
    let mut game = launch("--mode classic");
    game.pilot("escape", 2).send(Input::FocusLost).press(KeyCode::Escape).click("New round");
    assert_eq!((game.stat("Score"), game.stat("Best")), (0, 0));
    assert_eq!(restart(&game).note("Classic"), "");
}

#[test]
fn a_game_that_is_killed_while_hidden_keeps_the_score() {
    let mut game = launch("--mode classic");
    game.pilot("escape", 2).send(Input::FocusLost);
    assert_eq!(restart(&game).note("Classic"), "Best 2");
}

#[test]
fn a_chosen_seed_records_nothing() {
    let mut game = launch("--mode classic --seed 7");
    let first_fruit = game.play().board.fruit.clone();
    assert_eq!(
        ending(finish(&mut game, 2)),
        ("Round finished", None, "2 fruit. A chosen seed sets no best.")
    );
    assert_eq!(game.click("Play again").play().board.fruit, first_fruit);
    assert_eq!(game.pilot("escape", 1).send(Input::FocusLost).send(Input::Close).host.save, None);
}

#[test]
fn the_daily_takes_its_date_when_the_round_starts() {
    let mut game = Scripted::default();
    game.host.abilities.copy = true;
    game.click("Modes and mazes").choose("Lawn", "Large").click("Back").click("Daily");
    assert_eq!(game.play().board, launch("--seed 20270102").play().board);
    game.pilot("escape", 1).host.today.day = 3;
    let line = "Snake Daily 2027-01-02: 4 fruit, Classic speed";
    assert_eq!(finish(&mut game, 4).page().text[1], line);
    assert_eq!(game.click("Copy Daily result").host.clipboard, line);

    assert_eq!(game.click("Play again").stat("Best today"), 0);
    assert_eq!(ending(finish(&mut game, 2)).1, Some("New best today!"));
    game.click("Home").click("Scores");
    assert_eq!(game.rows()[9..], ["Daily, today – 2 –", "Daily, any day – 4 –"]);
    assert_eq!(game.page().text, ["Snake Daily 2027-01-03: 2 fruit, Classic speed"]);
}

#[test]
fn friends_pick_their_duel_and_see_a_tally() {
    let mut game = Scripted::default();
    game.click("Duel a friend").choose("Lawn", "Small").choose("Target", "5").click("Start");
    let labels: Vec<_> = game.play().stats.iter().map(|stat| &stat.label).collect();
    assert_eq!(labels, ["Green", "Target", "Amber"]);
    assert_eq!((game.stat("Target"), game.play().board.width), (5, 10));
    assert_eq!(
        ending(game.steer(Left).wait_millis(3000)),
        ("A draw", None, "The snakes met head-on.")
    );
    for _ in 0..2 {
        game.click("Play again").send(key(KeyCode::Unknown, 's')).wait_millis(3000);
    }
    assert_eq!(ending(&game), ("Amber wins", None, "Green hit the wall."));
    assert_eq!(game.page().text[1], "Rounds: Green 0, Amber 2");
}

#[test]
fn the_prompt_lies_clear_of_the_head_and_the_fruit() {
    let mut places = BTreeSet::new();
    for seed in 0..40 {
        let game = launch(&format!("--lawn 10 --seed {seed}"));
        let (play, place) = (game.play(), game.play().prompt_height());
        for cell in [play.board.snakes[0].body[0].cell, play.board.fruit[0]] {
            assert!((10 * u32::from(cell.y) + 5).abs_diff(place) > 10, "{cell:?} under {place}%");
        }
        places.insert(place);
    }
    assert_eq!(Vec::from_iter(places), [18, 82]);
}

#[test]
fn a_daily_that_waits_overnight_plays_the_new_days_fruit() {
    for is_watched in [false, true] {
        let mut game = launch("--mode daily");
        finish(&mut game, 1).click("Play again").host.today.day = 3;
        let today = launch("--seed 20270103").play().board.fruit.clone();
        if is_watched {
            assert_eq!(game.tick().play().board.fruit, today, "with no press");
        }
        assert_eq!((game.steer(Up).stat("Best today"), &game.play().board.fruit), (0, &today));
    }
}

#[test]
fn yesterdays_daily_is_not_called_todays() {
    let mut game = launch("--mode daily");
    game.host.today.day = 1;
    finish(&mut game, 3).host.today.day = 2;
    let mut game = restart(game.click("Play again").pilot("escape", 1).send(Input::Close));
    game.host.today.day = 3;
    assert_eq!(game.click("Continue").stat("Best that day"), 1);
    assert_eq!(ending(finish(&mut game, 2)).1, Some("New best that day!"));
    assert_eq!(game.click("Play again").stat("Best today"), 0);
}

#[test]
fn a_page_that_comes_back_cannot_go_on_with_a_round_that_was_lost_elsewhere() {
    let mut game = Scripted::default();
    game.click("Classic").pilot("escape", 2).send(Input::Close).send(Input::FocusGained);
    assert_eq!(
        game.wait_millis(500).press(KeyCode::Enter).stat("Score"),
        2,
        "Home opens on Continue"
    );

    let mut other = restart(game.send(Input::Close));
    other.click("Continue").crash();
    (game.host.save, game.host.rounds) = (other.host.save, other.host.rounds);
    game.send(Input::FocusGained);
    assert_eq!((&*game.page().title, game.has("Continue")), ("Snake", false));
}

#[test]
fn home_drops_yesterdays_daily_at_midnight() {
    let mut game = launch("--mode daily");
    assert_eq!(finish(&mut game, 1).click("Home").note("Daily"), "Today 1");
    game.host.today.day = 3;
    assert_eq!((game.tick().note("Daily").to_owned(), game.next), (String::new(), Next::OnInput));
}

#[test]
fn calm_says_why_a_short_snakes_round_ends() {
    let mut game = launch("--mode calm --lawn 20");
    game.pilot("escape", 2).steer(Left).steer(Up).steer(Right).wait_millis(900);
    game.steer(Up).steer(Left).steer(Down).wait_millis(3000);
    assert_eq!(
        game.page().text[1],
        "A bump costs three cells of tail, and you had too few to spare."
    );
}

#[test]
fn a_duel_that_is_continued_goes_as_it_would_have() {
    for level in ["Normal", "Expert"] {
        let halfway = || {
            let mut game = Scripted::default();
            game.choose("Level", level).click("Duel the computer").pilot("normal", 1);
            assert_eq!(game.view().page, None, "{level}");
            game
        };
        let mut continued = restart(halfway().send(Input::Close));
        continued.host.drift = std::time::Duration::from_millis(1);
        assert_eq!(continued.click("Continue").play().prompt.as_deref(), Some("One moment…"));
        continued.wait_millis(5000).host.drift = std::time::Duration::ZERO;
        let [whole, continued] = [halfway(), continued]
            .map(|mut game| game.pilot("expert", 99).saved()["last_round"].clone());
        assert!(whole.is_object() && whole == continued, "{level}: {whole} and {continued}");
    }
}

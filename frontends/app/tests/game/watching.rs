//! Bots, replays and exports.

use std::time::Duration;

use snake_ai::BotName;
use snake_app::scripted::Scripted;
use snake_app::{Command, Direction, Input, KeyCode, Next};
use snake_core::{End, Replay};

use crate::support::{Playing, launch, restart};

fn flat_out(game: &mut Scripted) -> &mut Scripted {
    (0..20).fold(game, |game, _| game.send(Input::Command(Command::Faster)))
}

fn open(text: &str) -> Input {
    Input::OpenFile { name: "round.json".into(), text: text.into() }
}

#[test]
fn every_bot_can_be_watched_from_the_menu() {
    for bot in BotName::all() {
        let mut game = Scripted::default();
        game.click("Watch a bot");
        if bot.is_solo() {
            game.choose("Bot", &bot.to_string());
        } else {
            game.click("Two bots in a duel").choose("Amber", &bot.to_string());
        }
        assert_eq!(game.click("Watch").wait_millis(500).stat("Moves"), 4, "{bot}");
    }
}

#[test]
fn watching_pauses_and_steps() {
    let mut game = launch("--watch loop");
    game.wait_millis(250).press(KeyCode::Space).wait_millis(5000);
    assert_eq!((game.stat("Moves"), game.next), (2, Next::OnInput));
    assert_eq!(game.steer(Direction::Right).wait_millis(5000).stat("Moves"), 3);
    assert_eq!(game.press(KeyCode::Space).wait_millis(200).stat("Moves"), 5);
}

#[test]
fn watching_reaches_thousands_of_ticks_a_second_and_records_nothing() {
    let mut game = launch("--watch loop --lawn 20");
    assert!(flat_out(&mut game).wait_millis(1000).stat("Moves") > 16_000);
    assert_eq!(game.wait_millis(5000).page().title, "Filled the lawn!");
    assert_eq!(game.send(Input::Close).host.save, None);
}

#[test]
fn a_slow_bot_slows_the_playback_and_not_the_frame() {
    let mut game = launch("--watch loop");
    flat_out(&mut game).host.drift = Duration::from_millis(2);
    game.host.now += Duration::from_secs(5);
    assert_eq!(game.frame().stat("Moves"), 3);
}

#[test]
fn a_bot_that_circles_for_ever_is_stopped() {
    let mut game = launch("--watch shortest --mode calm --lawn 10");
    assert_eq!(flat_out(&mut game).wait_millis(5000).page().title, "Time is up");
    assert_eq!(game.stat("Moves"), 20_000);
}

#[test]
fn the_last_round_and_a_best_can_be_watched_and_exported_after_a_restart() {
    let mut game = launch("--mode classic");
    game.host.seed = u64::MAX;
    game.press(KeyCode::Escape)
        .click("New round")
        .pilot("escape", 4)
        .press(KeyCode::Escape)
        .click("Finish round");
    game.click("Play again").steer(Direction::Up).wait_millis(3000);

    let mut game = restart(&game);
    game.click("Scores").click("Replays").click("Export").click("Watch").wait_millis(60_000);
    assert_eq!(game.page().title, "Hit the wall");
    game.click("Back").choose("Round", "Classic, Medium, Classic: 4").click("Export");
    assert!(game.notice().starts_with("Exported to snake-classic-2027-01-02-"));
    assert_eq!(game.click("Watch").wait_millis(60_000).stat("Score"), 4);

    let results = game.host.exports.iter().map(|(_, json)| {
        let replay: Replay<1> = serde_json::from_str(json).unwrap();
        assert!(replay.seed == (1 << 53) - 1 && replay.result.is_some());
        let game = replay.verify().unwrap();
        (game.position().end(), game.position().score())
    });
    assert_eq!(results.collect::<Vec<_>>(), [(Some(End::Wall), 0), (None, 4)]);
}

#[test]
fn a_replay_opens_on_any_board_and_sets_no_best() {
    let mut game = Scripted::default();
    game.send(open(
        r#"{"version":1,"mode":"wrap","width":30,"height":4,"seed":7,"moves":["rrU"]}"#,
    ));
    assert_eq!(game.wait_millis(5000).page().title, "End of the replay");
    assert_eq!((game.head(), game.play().board.width, &game.host.save), ((17, 1), 30, &None));
}

#[test]
fn a_bad_replay_is_named_with_its_fault() {
    let notice = |text: &str| Scripted::default().send(open(text)).notice().to_owned();
    assert_eq!(
        notice("{\n  \"version\": 1,"),
        "round.json is not a replay that the game can read. Open one that it or the arena wrote. \
         (not valid JSON: EOF while parsing a value at line 2 column 15)"
    );
    let too_long =
        r#"{"version":1,"mode":"classic","width":4,"height":4,"seed":7,"moves":["RRR"]}"#;
    assert_eq!(
        notice(too_long),
        "round.json does not play out as it says. Export it again. (move 3 comes after the end of the round (wall))"
    );
}

#[test]
fn opening_a_replay_mid_round_loses_nothing() {
    let mut game = launch("--mode classic");
    game.pilot("escape", 2)
        .send(open(r#"{"version":1,"mode":"wrap","width":4,"height":4,"seed":7,"moves":[""]}"#));
    assert_eq!(game.wait_millis(5000).press(KeyCode::Escape).wait_millis(5000).stat("Score"), 2);
    assert_eq!(game.play().prompt.as_deref(), Some("Press a direction to go on"));
}

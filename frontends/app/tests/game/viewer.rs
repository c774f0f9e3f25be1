//! Seeking, Expert's advice, and what a replay file says beside its moves.

use serde_json::{Value, json};
use snake_app::Direction::{Left, Right, Up};
use snake_app::scripted::Scripted;
use snake_app::{BoardView, Cell, Command, Input, KeyCode, Next};
use snake_core::{AnyPosition, AnyReplay};

use crate::support::{Playing, key, launch};

fn watching(replay: &Value) -> Scripted {
    let mut game = Scripted::default();
    game.host.abilities.copy = true;
    game.send(Input::OpenFile { name: "round.json".into(), text: replay.to_string() });
    game
}

fn export(game: &mut Scripted) -> (String, Value) {
    let (name, text) = game.click("Export replay").host.exports.pop().unwrap();
    (name, serde_json::from_str(&text).unwrap())
}

/// The board when the glide and the effects are over.
fn at_rest(game: &mut Scripted) -> BoardView {
    game.wait_millis(2000).play().board.clone()
}

fn caption(game: &Scripted) -> &str {
    game.play().timeline.as_ref().unwrap().caption.as_deref().unwrap_or_default()
}

/// Green runs along the top and into the wall.
fn thrown_away() -> Value {
    json!({
        "version": 1, "mode": "duel", "width": 10, "height": 6, "seed": 1, "target": 15, "bots": ["easy", "easy"],
        "start": {
            "snakes": [{"body": [[3, 0], [4, 0], [5, 0]], "score": 0}, {"body": [[7, 1], [8, 1], [9, 1]], "score": 0}],
            "fruit": [9, 5],
        },
        "moves": ["LLLL", "DDDD"],
    })
}

#[test]
fn stepping_back_and_seeking_show_what_was_shown_then() {
    for options in [
        "--watch shortest --mode calm --lawn 10",
        "--watch easy normal easy expert --maze pond --fruit 3",
    ] {
        let mut game = launch(&format!("{options} --seed 3"));
        let mut boards = vec![at_rest(game.press(KeyCode::Space))];
        (0..30).for_each(|_| boards.push(at_rest(game.steer(Right))));
        for tick in (0..30).rev() {
            assert_eq!(at_rest(game.steer(Left)), boards[tick], "{options}: back to {tick}");
        }
        for tick in [17, 3, 30, 0, 29] {
            assert_eq!(
                at_rest(game.send(Input::Seek(tick))),
                boards[tick as usize],
                "{options}: to {tick}"
            );
        }
        assert_eq!(
            game.steer(Right).steer(Right).stat("Moves"),
            31,
            "the bots go on from where they were"
        );
    }
}

#[test]
fn keys_seek_within_a_long_replay() {
    let moves = "R".repeat(100_000);
    let mut game = watching(
        &json!({"version": 1, "mode": "wrap", "width": 60, "height": 60, "seed": 1, "moves": [moves]}),
    );
    let mut after = |code| game.press(code).stat("Moves");
    let keys = [
        KeyCode::End,
        KeyCode::PageUp,
        KeyCode::PageDown,
        KeyCode::PageDown,
        KeyCode::Home,
        KeyCode::PageUp,
    ];
    assert_eq!(keys.map(&mut after), [99_990, 94_990, 99_990, 100_000, 0, 0]);
    let timeline =
        game.send(Input::Seek(u64::MAX)).wait_millis(5000).play().timeline.clone().unwrap();
    assert_eq!(
        (timeline.tick, timeline.ticks, game.view().page.is_none()),
        (100_000, 100_000, true)
    );
    assert_eq!(game.press(KeyCode::Space).page().title, "End of the replay");
    assert_eq!(game.click("Last ten moves").wait_millis(5000).stat("Moves"), 99_990);
}

#[test]
fn the_last_ten_moves_play_at_the_rounds_own_pace() {
    let mut game = launch("--watch loop --mode calm --lawn 10 --seed 1");
    let own_pace = game.play().title[2].clone();
    (0..7).for_each(|_| _ = game.steer(Up));
    game.wait_millis(60_000).click("Last ten moves").press(KeyCode::Space);
    assert_eq!(game.play().title[2], own_pace);
}

#[test]
fn the_position_is_copied_as_a_diagram_that_reads_back() {
    let mut game = watching(&thrown_away());
    game.send(Input::Seek(2)).send(Input::Command(Command::More)).click("Copy position");
    let played = AnyReplay::from_json(&thrown_away().to_string()).unwrap().play_to(2).unwrap();
    assert_eq!(&*game.host.clipboard.parse::<Box<AnyPosition>>().unwrap(), played.position());
    assert_eq!((game.notice(), &game.view().page), ("Copied.", &None));
}

#[test]
fn expert_shows_its_moves_and_finds_the_one_that_lost() {
    let mut game = watching(&thrown_away());
    assert_eq!(game.wait_millis(5000).page().text, ["Green (easy) hit the wall."]);
    game.click("The losing move").wait_millis(1000);
    let timeline = game.play().timeline.clone().unwrap();
    assert_eq!((timeline.tick, timeline.mark, game.next), (3, Some(3), Next::OnInput));
    assert_eq!(caption(&game), "Green loses by going left. Expert goes down.");
    assert_eq!(game.play().board.route[0].0, Cell { x: 0, y: 1 });
    assert!(caption(game.steer(Left).wait_millis(100)).starts_with("Expert: green "));
    assert_eq!(caption(game.send(key(KeyCode::Other, 'e'))), "");
}

#[test]
fn a_seed_fixes_the_bots_too_and_watch_again_shows_the_same_round() {
    let moves = |game: &mut Scripted| export(game.wait_millis(3_600_000)).1["moves"].clone();
    let mut game = launch("--watch wanderer --seed 7 --lawn 10");
    let first = moves(&mut game);
    game.host.seed = u64::MAX;
    assert_eq!(moves(game.click("Another round")), first);

    let mut game = launch("--watch wanderer --lawn 10");
    let first = moves(&mut game);
    game.host.seed = u64::MAX;
    assert_eq!(moves(game.click("Watch again")), first);
    assert_ne!(moves(game.click("Another round")), first);
}

#[test]
fn exports_of_different_rounds_differ_in_name_and_keep_their_speed_and_day() {
    let mut game = launch("--mode daily --speed brisk");
    let (name, replay) = export(game.crash());
    game.host.today.day += 1;
    assert_eq!(export(&mut game).0, name, "the day is the Daily's");
    game.host.today.day -= 1;
    assert_ne!(export(game.click("Play again").steer(Up).wait_millis(5000)).0, name);
    assert!(name.starts_with("snake-daily-2027-01-02-"), "{name}");
    assert_eq!((&replay["speed"], &replay["daily"]), (&json!("brisk"), &json!("2027-01-02")));
    assert_eq!(watching(&replay).play().title, ["Replay", "Daily", "11 moves/s"]);
}

#[test]
fn a_replay_names_its_bots_harmlessly() {
    let (_, mut replay) = export(launch("--watch easy normal").wait_millis(600_000));
    let names =
        |replay: &Value| [0, 2].map(|stat| watching(replay).play().stats[stat].label.clone());
    assert_eq!(names(&replay), ["easy", "normal"]);
    replay["bots"] = json!(["exec:python3 bots/greedy.py", format!("\x1b[2J{}", "x".repeat(99))]);
    assert_eq!(names(&replay), ["greedy.py".into(), format!("[2J{}…", "x".repeat(16))]);
    replay["bots"] = json!({"green": 1});
    assert_eq!(names(&replay), ["Green", "Amber"]);
}

#[test]
fn the_losing_move_can_come_well_before_the_crash() {
    // Green turns into a blind alley, five cells deep.
    let walls = [
        "..........",
        "#####.....",
        "..........",
        "..........",
        "..........",
        "..........",
        "..........",
        "..........",
    ];
    let mut game = watching(&json!({
        "version": 2, "mode": "duel", "width": 10, "height": 8, "seed": 1, "target": 15, "walls": walls,
        "start": {
            "snakes": [{"body": [[6, 0], [7, 0], [8, 0]], "score": 0}, {"body": [[7, 6], [8, 6], [9, 6]], "score": 0}],
            "fruits": [[9, 3]],
        },
        "moves": ["LLLLLLL", "LLLLLLL"],
    }));
    game.send(Input::Command(Command::More)).click("The losing move").wait_millis(1000);
    assert_eq!(
        (game.stat("Moves"), caption(&game)),
        (1, "Green loses by going left. Expert goes down.")
    );
    assert_eq!(caption(game.send(Input::Seek(7))), "Green threw it away on move 2");
}

//! The home menu, the help, the settings and the command line.

use std::collections::HashSet;

use snake_app::scripted::Scripted;
use snake_app::{BoardView, Direction, Input, KeyCode, Next, PadSetting, Sound, native};

use crate::support::{Playing, key, launch, restart};

#[test]
fn the_last_choices_are_remembered_and_one_key_starts_the_next_round() {
    let mut game = Scripted::default();
    game.click("Modes and mazes").choose("Lawn", "Small").choose("Speed", "Brisk").click("Calm");
    assert_eq!(
        restart(&game).press(KeyCode::Enter).play().title,
        ["Calm", "Small lawn", "Brisk speed"]
    );
    game.press(KeyCode::Escape).click("Home").choose("Level", "Normal").click("Duel the computer");
    assert_eq!(restart(&game).press(KeyCode::Enter).stat("Normal"), 0);
}

#[test]
fn keys_work_the_menus_and_back_returns_to_the_same_item() {
    let mut game = Scripted::default();
    game.steer(Direction::Up)
        .steer(Direction::Up)
        .send(key(KeyCode::Unknown, 'w'))
        .press(KeyCode::Space);
    assert_eq!(game.page().title, "Settings");
    game.steer(Direction::Down).steer(Direction::Left).press(KeyCode::Escape);
    assert_eq!(game.saved()["settings"]["pad"], "never");
    assert_eq!(game.page().selected, game.index_of("Settings"));
    assert_eq!(game.send(key(KeyCode::Unknown, 'q')).next, Next::Quit);
}

#[test]
fn settings_take_effect_and_last() {
    let mut game = launch("--mode classic");
    assert_eq!(game.pilot("escape", 1).host.sounds, [Sound::Eat]);
    assert_eq!((game.play().board.effects.len(), game.play().pad), (1, PadSetting::Auto));

    game.press(KeyCode::Escape).click("Home").click("Settings");
    game.choose("Sound", "Off").choose("Arrow pad", "Always").choose("Reduced motion", "On");
    let mut game = restart(&game);
    assert_eq!(game.click("Classic").pilot("escape", 1).host.sounds, []);
    assert_eq!((game.play().board.effects.len(), game.play().pad), (0, PadSetting::Always));
    assert!(game.snake().glide == 1.0 && matches!(game.next, Next::After(_)));
}

/// Whether the snakes are apart, and green can follow the route without a crash.
fn is_playable(picture: &BoardView) -> bool {
    let cells: Vec<_> =
        picture.snakes.iter().flat_map(|snake| &snake.body).map(|segment| segment.cell).collect();
    let green = &picture.snakes[0].body;
    let is_free = |tick: usize, cell| {
        let still_there = green.len().saturating_sub(tick + 1);
        !cells[..still_there].contains(cell)
            && !cells[green.len()..].contains(cell)
            && !picture.walls.contains(cell)
    };
    cells.iter().chain(picture.fruit.iter()).collect::<HashSet<_>>().len() == cells.len() + 1
        && picture.route.iter().enumerate().all(|(tick, (cell, _))| is_free(tick, cell))
}

#[test]
fn the_help_teaches_each_skill_with_a_playable_picture() {
    let mut game = Scripted::default();
    game.click("How to play");
    let skills = [
        "The rules",
        "The modes",
        "Turn early",
        "Run along the wall",
        "Sweep in rows",
        "Keep a way to your tail",
        "The full loop",
        "Duels",
        "Cut across",
        "Hold the centre",
        "Avoid head-ons",
        "Mazes and fruit",
        "Melees",
        "Learn from a replay",
    ];
    for skill in skills {
        assert!(
            is_playable(game.choose("Topic", skill).page().picture.as_ref().unwrap()),
            "{skill}"
        );
    }
    assert_eq!(game.choose("Topic", "The keys").rows()[0], "Arrows or W A S D Steer");
}

#[test]
fn options_go_straight_to_a_waiting_round() {
    let title = |options| launch(options).play().title.join(" · ");
    assert_eq!(title("--mode WRAP --lawn 10 --speed gentle"), "Wrap · Small lawn · Gentle speed");
    assert_eq!(title("--seed 7"), "Classic · Medium lawn · Classic speed · Unranked");
    assert_eq!(title("--duel human --lawn 14 --speed brisk"), "Duel · Medium lawn · Brisk speed");
    assert_eq!(launch("--watch easy normal").stat("normal"), 0);
}

#[test]
fn an_option_that_would_be_ignored_is_refused() {
    for (options, cause) in [
        ("--mode daily --seed 7", "cannot be chosen"),
        ("--mode daily --lawn 20", "cannot be chosen"),
        ("--mode daily --maze pond", "cannot be chosen"),
        ("--maze pond --lawn 10", "cannot be used with"),
        ("--maze nowhere", "the mazes are: corners"),
        ("--fruit 17", "1 to 16 fruit"),
        ("--wrap", "wraps by its mode"),
        ("--duel human --target 7", "5, 10, 15, 20 or 30"),
        ("--melee human easy", "3 values required"),
        ("--melee human easy loop", "only solo"),
        ("--duel easy --watch easy", "cannot be used with"),
        ("--watch easy human", "only bots"),
        ("--watch easy easy --mode wrap", "has no mode"),
        ("--duel exec:", "exec:"),
        ("--duel easy --mode wrap", "cannot be used with"),
        ("--lawn 12", "10, 14 or 20"),
        ("--watch loop easy", "only solo"),
        ("--watch easy --mode wrap", "only duels"),
        ("--watch easy expert:1000001", "at most 1000000 nodes"),
        ("--watch nobody", "no bot called"),
        ("--duel friend", "a person is human"),
        ("--watch easy easy easy easy easy --maze keep", "no start for 5 snake(s)"),
    ] {
        let error = native::app_with_options(&options.split(' ').collect::<Vec<_>>())
            .err()
            .and_then(|error| error.downcast::<clap::Error>().ok())
            .unwrap_or_else(|| panic!("{options} is no usage error"))
            .to_string();
        assert!(error.contains(cause), "{options}: {error}");
    }
}

#[test]
fn a_frontend_is_offered_only_what_it_can_do() {
    let mut game = Scripted::default();
    game.host.abilities = snake_app::Abilities { pick_file: true, ..Default::default() };
    assert_eq!(game.send(key(KeyCode::Unknown, 'q')).next, Next::OnInput);
    assert!(game.page().items.iter().all(|item| item.label != "Quit"));
    assert_eq!(game.click("Scores").click("Replays").index_of("Open a replay file"), 0);
    assert_eq!(game.send(Input::Notice("a\x1bb".into())).notice(), "a\u{fffd}b");
}

#[test]
fn home_has_at_most_nine_rows_and_each_page_its_own_options() {
    let mut game = Scripted::default();
    game.host.abilities.rows = true;
    game.click("Watch a bot").click("Two bots in a duel").click("Garden").choose("Lawn", "Small");
    game.click("Back").click("Back").click("Back").click("Duel a friend").click("Start");
    assert_eq!(game.play().board.width, 20);
    let home = game.press(KeyCode::Escape).click("Home").page();
    assert_eq!((home.rows().count(), &*home.items[home.selected].label), (9, "Play again"));
}

#[test]
fn each_help_picture_has_its_own_description() {
    let mut game = Scripted::default();
    let topics = game.click("How to play").page().paging.unwrap().count;
    let pictures: Vec<_> =
        (0..topics).filter_map(|_| game.click("Topic").page().picture.clone()).collect();
    let descriptions: HashSet<_> = pictures.iter().map(|picture| picture.description).collect();
    assert!(descriptions.len() == pictures.len() && !descriptions.contains(""));
}

#[test]
fn a_round_that_is_not_continued_does_not_hide_the_last_one_played() {
    let selected = |game: &Scripted| game.page().items[game.page().selected].label.clone();
    let mut game = restart(launch("--mode classic").pilot("escape", 1).send(Input::Close));
    assert_eq!(selected(&game), "Continue");
    game.click("Melee").click("Start").press(KeyCode::Escape).click("Home");
    assert_eq!((&*selected(&game), game.note("Continue")), ("Play again", "Classic, 1 fruit"));
}

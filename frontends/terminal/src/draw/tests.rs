//! A snapshot of each screen, and every screen at awkward sizes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use snake_app::Direction::{Down, Left, Right, Up};
use snake_app::scripted::{Host, MemoryNetwork, Scripted};
use snake_app::{Command, Input, KeyCode, View, native};
use textwrap::core::display_width;

use super::{Fit, Theme};

const SAVE: &str = r#"{"version":1,"signed_in":"Zoë",
    "players":[{"name":"蛇使い","wins":{"easy":1}},{"name":"Zoë","wins":{"easy":2,"expert":1}}],
    "bests":[{"mode":"classic","lawn":14,"speed":"classic","score":44},
             {"mode":"daily","lawn":14,"speed":"brisk","date":20270102,"score":23}],
    "last_round":{"speed":"classic","replay":
        {"version":1,"mode":"wrap","width":10,"height":10,"seed":7,"moves":["UUULLD"]}}}"#;

fn launch(options: &str) -> Scripted {
    let options: Vec<_> = options.split_whitespace().collect();
    Scripted::new(
        native::app_with_options(&options).unwrap(),
        Host {
            save: Some(SAVE.into()),
            network: Some(MemoryNetwork::default()),
            ..Host::default()
        },
    )
}

const MELEE: &str = "--melee human human easy expert --maze orchard --fruit 3";
const EIGHT_BOTS: &str = "--maze pond --fruit 5 --watch easy easy easy easy easy easy easy easy";
const REPLAY: &[&str] = &["Scores", "Replays", "Watch"];

fn screens() -> Vec<(&'static str, View)> {
    let at = |options, labels: &[&str]| {
        let mut game = launch(options);
        labels.iter().fold(&mut game, |game, label| game.click(label));
        game
    };
    let view = |game: &mut Scripted| game.view().clone();
    let through = |labels: &[&str]| view(&mut at("", labels));
    let typed = |text: &str| Input::Type(text.into());
    let mut form = at("--server snake.example", &["Player", "Account", "Sign in with a password"]);
    vec![
        ("home", through(&[])),
        ("friend_setup", through(&["Duel a friend"])),
        ("watch_setup", through(&["Watch a bot", "Mode"])),
        ("watch_duel_setup", through(&["Watch a bot", "Two bots in a duel"])),
        ("scores", through(&["Scores"])),
        ("leaderboard", through(&["Scores", "Leaderboard"])),
        ("replays", through(&["Scores", "Replays"])),
        ("help", view(at("", &["How to play"]).choose("Topic", "Keep a way to your tail"))),
        ("keys", through(&["How to play", "Topic"])),
        ("settings", through(&["Settings"])),
        ("players", through(&["Player"])),
        ("new_player", view(at("", &["Player", "New player"]).send(typed("Ζωή")))),
        ("password", view(form.press(KeyCode::Tab).send(typed(&"open sesame".repeat(9))))),
        ("mazes", through(&["Modes and mazes", "Maze"])),
        ("melee_setup", through(&["Melee"])),
        ("melee", view(&mut launch(MELEE))),
        ("eight_bots", view(launch(EIGHT_BOTS).wait_millis(1000))),
        ("damaged_save", view(&mut Scripted::with_save("{"))),
        ("waiting", through(&["Daily"])),
        ("playing", view(launch("--mode wrap --lawn 10").steer(Up).steer(Left))),
        ("paused", view(launch("--lawn 20").steer(Right).press(KeyCode::Escape))),
        ("round_over", view(launch("--mode daily").steer(Down).wait_millis(2000))),
        ("duel", view(launch("--duel human").steer(Up))),
        ("duel_over", view(launch("--duel human").steer(Up).wait_millis(3000))),
        ("watching", view(at("", REPLAY).send(Input::Command(Command::Step)))),
        ("watched", view(at("", REPLAY).wait_millis(3000))),
    ]
}

fn drawn(view: &View, theme: Theme, width: u16, height: u16) -> (Buffer, Fit) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let fit = super::view(view, theme, &mut buffer);
    (buffer, fit)
}

fn text(buffer: &Buffer) -> String {
    let line = |y| {
        let mut line = String::new();
        while display_width(&line) < usize::from(buffer.area.width) {
            line += buffer[(display_width(&line) as u16, y)].symbol();
        }
        line.trim_end().to_owned() + "\n"
    };
    (0..buffer.area.height).map(line).collect()
}

#[test]
fn each_screen_looks_as_it_did() {
    for (name, view) in screens() {
        let (buffer, fit) = drawn(&view, Theme::Full, 80, 24);
        assert_eq!(fit, Fit::Fits, "{name}");
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, text(&buffer));
        });
    }
}

#[test]
fn any_size_is_survived() {
    for (_, view) in screens() {
        for width in [0, 1, 2, 31, 32, 33, 42, 43, 61, 82, 130] {
            for height in [0, 1, 2, 9, 10, 11, 14, 18, 19, 24, 25, 44] {
                let (_, fit) = drawn(&view, Theme::Full, width, height);
                assert!(fit == Fit::Fits || width < 42 || height < 24);
                assert!(fit == Fit::TooSmall || (width >= 32 && height >= 10));
            }
        }
    }
}

#[test]
fn figures_are_shown_whole_or_the_size_that_they_need_is_named() {
    for (name, view) in screens() {
        let table = view.page.as_ref().and_then(|page| page.table.as_ref());
        let Some(table) = table.filter(|table| table.has_figures) else { continue };
        for (width, height) in (30..=62).flat_map(|width| (10..=24).map(move |it| (width, it))) {
            let (buffer, fit) = drawn(&view, Theme::Full, width, height);
            let screen = text(&buffer).split_whitespace().collect::<Vec<_>>().join(" ");
            let shows = |row: &Vec<String>| screen.contains(row[1..].join(" ").trim());
            let is_whole = shows(&table.header) && table.rows.iter().all(shows);
            assert!(
                is_whole || fit == Fit::TooSmall,
                "{name} in {width}x{height}:\n{}",
                text(&buffer)
            );
        }
    }
}

#[test]
fn the_pause_menu_warns_before_a_round_is_thrown_away() {
    let mut game = launch("--lawn 20");
    let item = game.steer(Up).press(KeyCode::Escape).index_of("New round");
    let (buffer, _) = drawn(game.send(Input::Select(item)).view(), Theme::Full, 80, 24);
    assert!(text(&buffer).contains("Throws this round away."), "{}", text(&buffer));
}

#[test]
fn a_board_cell_is_twice_as_many_columns_as_rows() {
    let game = launch("--lawn 20");
    for (width, height, rows_a_cell) in [(80, 24, 1), (82, 44, 2)] {
        let screen = text(&drawn(game.view(), Theme::Full, width, height).0);
        let edging = screen.lines().find(|line| line.contains('▄')).unwrap().matches('▄').count();
        let rows = screen.lines().filter(|line| line.ends_with('█')).count();
        assert_eq!((edging - 2, rows), (40 * rows_a_cell, 20 * rows_a_cell));
    }
}

#[test]
fn the_head_shows_its_direction_and_the_waiting_turn() {
    let head = |game: &Scripted| {
        let (buffer, _) = drawn(game.view(), Theme::Plain, 80, 24);
        let cells = buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::REVERSED));
        cells.map(|cell| cell.symbol()).collect::<String>()
    };
    let mut game = launch("--mode wrap");
    assert_eq!(head(&game), " :");
    assert_eq!(head(game.steer(Up)), "''");
    assert_eq!(head(game.steer(Left).wait_millis(125)), ": ");
    assert_eq!(head(game.steer(Down)), ":↓");
    assert_eq!(head(game.wait_millis(125)), "..");
}

#[test]
fn without_colours_the_snakes_still_differ() {
    for (name, view) in screens() {
        let (buffer, _) = drawn(&view, Theme::Plain, 80, 24);
        assert!(
            buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
    }
    let screen = text(&drawn(launch(EIGHT_BOTS).view(), Theme::Plain, 80, 24).0);
    for snake in ["▆▆▆▆ :", ": ▒▒▒▒", "==== :", ": oooo", r"/\/\ :", ": ][][", "@@@@ :", ": ++++"]
    {
        assert!(screen.contains(snake), "{snake} in\n{screen}");
    }
}

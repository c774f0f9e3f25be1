//! Presses that were meant for another screen, or that come at an awkward moment.

use snake_app::Colour::Green;
use snake_app::Direction::{Down, Left, Right, Up};
use snake_app::scripted::Scripted;
use snake_app::{Command, Input, KeyCode, Next, PageKind, Point, Pointers, Surface};

use crate::support::{Playing, key, launch};

const HERE: Point = Point::new(200.0, 600.0);
const NEARBY: Point = Point::new(212.0, 590.0);
const ELSEWHERE: Point = Point::new(200.0, 300.0);

/// At the instant of a crash, with a new best.
fn crashed() -> Scripted {
    let mut game = launch("--mode classic");
    game.pilot("escape", 1);
    while game.snake().crashed.is_none() {
        game.tick();
    }
    game
}

#[test]
fn the_second_half_of_a_double_tap_does_not_land_on_the_next_page() {
    let mut game = Scripted::default();
    game.click("Settings").tap("Back", HERE).wait_millis(200).tap("Level", NEARBY);
    assert_eq!((game.note("Duel the computer"), &game.host.save), ("10 points", &None));
    assert_eq!(game.tap("Level", ELSEWHERE).note("Duel the computer"), "30 points");
    assert_eq!(game.wait_millis(300).tap("Level", NEARBY).note("Duel the computer"), "100 points");
}

#[test]
fn a_double_tap_on_sign_out_does_not_sign_in_whoever_takes_its_place() {
    let mut game = Scripted::default();
    game.sign_in("Ada").click("Player").tap("Sign out", HERE).wait_millis(150).tap("Ada", NEARBY);
    assert!(game.click("Back").has("Sign in"));
}

#[test]
fn quick_taps_on_one_page_all_count() {
    let mut game = Scripted::default();
    game.click("How to play").tap("Topic", HERE).tap("Topic", HERE).tap("Topic", HERE);
    assert_eq!(game.page().paging.unwrap().index, 3);
}

#[test]
fn a_double_tap_on_pause_does_not_work_the_pause_menu() {
    let mut game = launch("--mode classic");
    game.steer(Up).send(Input::Command(Command::Back).at(HERE)).wait_millis(150).tap("Home", HERE);
    assert_eq!(game.page().kind, PageKind::Paused);
}

#[test]
fn a_late_tap_on_a_pad_does_not_work_the_end_menu() {
    let mut game = crashed();
    game.wait_millis(750).tap("Home", HERE).steer(Down);
    assert_eq!((game.page().kind, game.page().selected), (PageKind::RoundOver, 0));
    assert_eq!(game.wait_millis(400).tap("Home", HERE).page().kind, PageKind::Home);
}

#[test]
fn space_just_after_a_crash_does_not_skip_the_result() {
    let mut game = crashed();
    for _ in 0..10 {
        game.press(KeyCode::Space).wait_millis(100);
    }
    assert_eq!(game.page().highlight.as_deref(), Some("New best!"));
    assert_eq!(game.wait_millis(100).press(KeyCode::Space).stat("Score"), 0);
}

#[test]
fn q_alone_never_abandons_a_round() {
    let mut game = launch("--duel human");
    game.steer(Up);
    (0..5).for_each(|_| _ = game.send(key(KeyCode::Unknown, 'q')));
    assert_eq!((game.page().kind, game.page().selected), (PageKind::Paused, game.index_of("Home")));
    assert_eq!(game.press(KeyCode::Enter).page().kind, PageKind::Home);
}

#[test]
fn straight_back_after_a_pause_goes_on_waiting() {
    let mut game = launch("--mode classic --lawn 10");
    game.steer(Up).tick().tick().tick().tick().press(KeyCode::Escape).click("Resume");
    assert_eq!((game.steer(Down).wait_millis(2000).head(), game.next), ((5, 0), Next::OnInput));
    assert_eq!(game.steer(Left).head(), (4, 0));
}

#[test]
fn both_friends_have_a_tick_for_their_first_turn() {
    let mut game = launch("--duel human");
    game.send(key(KeyCode::Unknown, 'w')).wait_millis(100).steer(Down).wait_millis(25);
    let amber = game.play().board.snakes[1].body[0].cell;
    assert_eq!((game.head(), (amber.x, amber.y)), ((3, 9), (16, 11)));
}

#[test]
fn a_double_tap_on_resume_does_not_press_the_pad_beneath() {
    let pad = Surface::Pad { colour: Green, centre: Point::new(200.0, 550.0), radius: 80.0 };
    let press = |at| Pointers::default().press(1, at, pad).unwrap();
    let mut game = launch("--mode classic");
    game.steer(Right).press(KeyCode::Escape).tap("Resume", HERE).wait_millis(150);
    assert_eq!((game.send(press(NEARBY)).head(), game.next), ((8, 7), Next::OnInput));
    assert_eq!(game.send(press(Point::new(200.0, 500.0))).head(), (8, 6));
}

#[test]
fn each_player_swipes_in_the_quarter_that_their_pad_is_in() {
    let corners = [(0.2, 0.8), (0.8, 0.8), (0.2, 0.2), (0.8, 0.2)];
    let swipers = |options| {
        let game = launch(options);
        corners.map(|(x, y)| game.play().swiper(Point::new(x, y)).unwrap() as usize)
    };
    assert_eq!(swipers("--duel easy"), [0, 0, 0, 0]);
    assert_eq!(swipers("--duel human"), [0, 1, 0, 1]);
}

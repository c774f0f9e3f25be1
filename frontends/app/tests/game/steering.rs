//! Keys, the turn queue, and stopping.

use snake_app::Direction::{Down, Left, Right, Up};
use snake_app::scripted::Scripted;
use snake_app::{Colour, Command, Direction, Input, Key, KeyCode, Next};

use crate::support::{Playing, key, launch};

/// Heading right, with the head at (11, 10).
fn running() -> Scripted {
    let mut game = launch("--mode wrap --lawn 20");
    game.steer(Right);
    game
}

fn headings(game: &mut Scripted, presses: &[Direction], ticks: usize) -> Vec<Direction> {
    presses.iter().for_each(|&press| _ = game.steer(press));
    (0..ticks).map(|_| game.tick().snake().body[0].entered).collect()
}

#[test]
fn nothing_moves_before_the_first_direction() {
    let mut game = launch("--mode classic");
    game.press(KeyCode::Enter).wait_millis(60_000);
    assert_eq!((game.head(), game.next), ((7, 7), Next::OnInput));
    assert_eq!(game.play().prompt.as_deref(), Some("Press a direction to start"));
    assert_eq!(game.steer(Left).next, Next::OnInput, "straight back is ignored");
    assert_eq!(game.steer(Right).head(), (8, 7));
}

#[test]
fn two_turns_within_a_tick_are_played_one_cell_apart() {
    let mut game = running();
    game.steer(Up).steer(Left);
    assert_eq!(game.snake().next_turn, Some(Up));
    assert_eq!((game.tick().head(), game.snake().next_turn), ((11, 9), Some(Left)));
    assert_eq!((game.tick().head(), game.snake().next_turn), ((10, 9), None));
}

#[test]
fn a_reversal_of_the_waiting_turn_is_dropped() {
    assert_eq!(headings(&mut running(), &[Up, Down, Left], 3), [Up, Left, Left]);
}

#[test]
fn only_three_of_ten_turns_are_played() {
    assert_eq!(headings(&mut running(), &[Up, Right].repeat(5), 5), [Up, Right, Up, Up, Up]);
}

#[test]
fn a_held_key_neither_hurries_nor_queues() {
    let mut game = running();
    for _ in 0..40 {
        game.steer(Right).wait_millis(10);
        game.send(Input::Key(Key { code: KeyCode::Arrow(Up), text: None, repeat: true }));
    }
    assert_eq!((game.head(), game.snake().next_turn), ((14, 10), None));
}

#[test]
fn letters_steer_by_position_where_it_is_known_and_in_either_case() {
    let turn = |code, text| running().send(key(code, text)).snake().next_turn;
    assert_eq!(turn(KeyCode::Unknown, 'w'), Some(Up));
    assert_eq!(turn(KeyCode::Unknown, 'S'), Some(Down));
    assert_eq!(turn(KeyCode::Wasd(Up), 'z'), Some(Up), "AZERTY's Z is in the place of W");
    assert_eq!(turn(KeyCode::Other, 'w'), None, "and its W is elsewhere");
    assert!(
        running().send(key(KeyCode::Wasd(Left), 'q')).view().page.is_none(),
        "its Q steers and does not leave"
    );
}

#[test]
fn a_held_enter_presses_one_button() {
    let mut game = launch("--mode classic");
    game.crash().send(Input::Key(Key { code: KeyCode::Enter, text: None, repeat: true }));
    assert_eq!(game.page().title, "You hit the wall");
}

#[test]
fn pausing_empties_the_queue_and_play_resumes_on_a_direction() {
    let mut game = running();
    game.steer(Up).send(Input::Command(Command::Back)).wait_millis(5000);
    let labels: Vec<_> = game.page().items.iter().map(|item| &item.label).collect();
    assert_eq!(labels, ["Resume", "Finish round", "New round", "Home"]);
    game.click("Resume").wait_millis(5000);
    assert_eq!((game.head(), game.next), ((11, 10), Next::OnInput));
    assert_eq!(game.steer(Right).head(), (12, 10));
}

#[test]
fn losing_focus_freezes_the_round_without_a_menu() {
    let mut game = running();
    game.steer(Up)
        .send(Input::FocusLost)
        .wait_millis(5000)
        .send(Input::FocusGained)
        .wait_millis(5000);
    assert_eq!((game.head(), &game.view().page), ((11, 10), &None));
    assert_eq!(game.play().prompt.as_deref(), Some("Press a direction to go on"));
    assert_eq!(game.steer(Down).head(), (11, 11));
}

#[test]
fn friends_have_their_own_keys_and_the_latest_press_counts() {
    let mut game = launch("--duel human");
    assert_eq!(game.play().steered, [Colour::Green, Colour::Amber]);
    game.steer(Left).send(key(KeyCode::Unknown, 'w')).send(key(KeyCode::Unknown, 's'));
    game.steer(Up).steer(Right).tick();
    let amber = game.play().board.snakes[1].body[0].cell;
    assert_eq!((game.head(), (amber.x, amber.y)), ((3, 11), (16, 9)));
}

#[test]
fn against_the_computer_either_set_of_keys_steers_green() {
    let mut game = launch("--duel easy");
    assert_eq!(game.play().steered, [Colour::Green]);
    assert_eq!(game.steer(Up).tick().head(), (3, 9));
    assert_eq!(game.send(key(KeyCode::Unknown, 'd')).tick().head(), (4, 9));
}

//! A press on a pad, and the swipe that it may prove to be.

use snake_app::Colour::{Amber, Green};
use snake_app::Direction::{Down, Left, Right, Up};
use snake_app::scripted::Scripted;
use snake_app::{Direction, Input, KeyCode};

use crate::support::{Playing, launch};

/// A swipe up from the lower half of the pad.
fn swipe_up(game: &mut Scripted, rest: u64) -> &mut Scripted {
    game.send(Input::PadPress(Green, Down)).wait_millis(rest).send(Input::PadSwipe(Green, Up))
}

fn exported(game: &mut Scripted) -> String {
    game.wait_millis(10_000).click("Export replay").host.exports.pop().unwrap().1
}

/// Heading right along the bottom wall, with the head at (8, 13).
fn by_the_wall() -> Scripted {
    let mut game = launch("--mode classic --seed 1");
    game.steer(Down);
    (0..5).for_each(|_| _ = game.tick());
    assert_eq!(game.steer(Right).tick().head(), (8, 13));
    game
}

#[test]
fn a_swipe_after_a_rest_ends_as_if_its_own_arrow_had_been_pressed() {
    for (options, longest_rest) in [("--mode classic", 299), ("--duel expert", 124)] {
        for (wait, rest) in
            [130, 190, 245].into_iter().flat_map(|wait| [(wait, 80), (wait, longest_rest)])
        {
            let [mut swiped, mut pressed] = [(); 2].map(|()| launch(options));
            swipe_up(swiped.steer(Right).wait_millis(wait), rest);
            pressed.steer(Right).wait_millis(wait).steer(Up).wait_millis(rest);
            let case = format!("{options}, {wait} ms in, resting {rest} ms");
            assert_eq!(swiped.play().board.snakes, pressed.play().board.snakes, "{case}");
            assert_eq!(exported(&mut swiped), exported(&mut pressed), "{case}");
        }
    }
}

#[test]
fn a_press_delays_no_tick() {
    let mut game = launch("--mode wrap --lawn 20");
    game.steer(Right).wait_millis(124).send(Input::PadPress(Green, Down));
    assert_eq!(game.wait_millis(1).head(), (11, 11));
    assert_eq!(game.wait_millis(125).head(), (11, 12));
}

#[test]
fn a_swipe_after_a_long_hold_is_a_turn_of_its_own() {
    let mut game = launch("--mode wrap --lawn 20");
    game.steer(Right).send(Input::PadPress(Green, Down)).wait_millis(300);
    assert_eq!(game.send(Input::PadSwipe(Green, Left)).tick().head(), (10, 12));
}

#[test]
fn a_press_that_would_crash_waits_for_a_swipe_but_not_for_ever() {
    assert_eq!(swipe_up(&mut by_the_wall(), 290).head(), (8, 12));

    let mut game = by_the_wall();
    for _ in 0..43 {
        game.send(Input::PadPress(Green, Down)).wait_millis(10);
    }
    assert_eq!(game.snake().crashed, Some(Down));
}

#[test]
fn a_swipe_sets_off_a_snake_that_waits_facing_a_wall() {
    let mut game = launch("--mode classic --lawn 10");
    game.steer(Up).tick().tick().tick().tick().press(KeyCode::Escape).click("Resume");
    game.send(Input::PadPress(Green, Up)).wait_millis(200).send(Input::PadSwipe(Green, Left));
    assert_eq!((game.head(), game.snake().crashed), ((4, 0), None));
}

#[test]
fn undoing_a_press_never_crashes_the_snake() {
    let mut game = by_the_wall();
    game.send(Input::PadPress(Green, Up)).tick().send(Input::PadSwipe(Green, Down));
    assert_eq!((game.tick().head(), game.snake().crashed), ((8, 11), None));
}

#[test]
fn friends_undo_their_own_presses_only() {
    let headings = |game: &Scripted| -> Vec<Direction> {
        game.play().board.snakes.iter().map(|snake| snake.body[0].entered).collect()
    };
    let mut game = launch("--duel human");
    game.send(Input::PadPress(Green, Down)).send(Input::PadPress(Amber, Down)).tick();
    assert_eq!(headings(game.send(Input::PadSwipe(Green, Up))), [Up, Down]);
    assert_eq!(headings(game.send(Input::PadSwipe(Amber, Up))), [Up, Up]);
}

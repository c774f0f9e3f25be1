//! Swipes and arrow pads.

use snake_app::Colour::{Amber, Green};
use snake_app::Direction::{Down, Left, Right, Up};
use snake_app::{Colour, Direction, Input, Point, Pointers, Surface};

const PAD: Surface = Surface::Pad { colour: Amber, centre: Point::new(0.0, 0.0), radius: 100.0 };

fn steer(colour: Colour, direction: Direction) -> Option<Input> {
    Some(Input::Steer(colour, direction))
}

/// The turns of one stroke through these corners, reported in this many steps for each leg.
fn stroke(surface: Surface, corners: &[(f32, f32)], steps: u16) -> Vec<Direction> {
    let corners: Vec<_> = corners.iter().map(|&(x, y)| Point::new(x, y)).collect();
    let mut pointers = Pointers::default();
    let mut inputs = vec![pointers.press(0, corners[0], surface)];
    for &[from, to] in corners.array_windows() {
        let along = |step| from + (to - from) * (f32::from(step) / f32::from(steps));
        inputs.extend((1..=steps).map(|step| pointers.drag(0, along(step))));
    }
    inputs.into_iter().flatten().map(direction).collect()
}

fn direction(input: Input) -> Direction {
    match input {
        Input::Steer(_, way) | Input::PadPress(_, way) | Input::PadSwipe(_, way) => way,
        Input::Tap { input, .. } => direction(*input),
        other => panic!("{other:?} is not a turn"),
    }
}

#[test]
fn a_turn_fires_at_the_threshold_without_a_release() {
    let mut pointers = Pointers::default();
    assert_eq!(pointers.press(7, Point::new(50.0, 50.0), Surface::Garden(Green)), None);
    assert_eq!(pointers.drag(7, Point::new(29.0, 52.0)), None);
    assert_eq!(pointers.drag(7, Point::new(28.0, 52.0)), steer(Green, Left));
}

#[test]
fn an_l_gives_two_turns_whatever_the_first_leg_and_the_event_rate() {
    for first_leg in 25..200_u8 {
        for steps in [1, 3, 40] {
            let x = f32::from(first_leg);
            let turns = stroke(Surface::Garden(Green), &[(0.0, 0.0), (x, 0.0), (x, -35.0)], steps);
            assert_eq!(turns, [Right, Up], "{first_leg} across in {steps} steps");
        }
    }
}

#[test]
fn a_u_gives_three_turns() {
    let corners = [(0.0, 0.0), (0.0, 80.0), (-60.0, 80.0), (-60.0, 0.0)];
    assert_eq!(stroke(Surface::Garden(Green), &corners, 20), [Down, Left, Up]);
}

#[test]
fn a_long_wobbling_diagonal_is_one_turn() {
    let corners = [(0.0, 0.0), (50.0, 45.0), (95.0, 97.0), (150.0, 145.0), (195.0, 200.0)];
    assert_eq!(stroke(Surface::Garden(Green), &corners, 25), [Right]);
}

#[test]
fn a_trembling_tap_is_no_turn() {
    let corners = [(0.0, 0.0), (15.0, 0.0), (-15.0, 9.0), (12.0, -14.0)];
    assert_eq!(stroke(Surface::Garden(Green), &corners, 5), []);
}

#[test]
fn pointers_are_measured_apart() {
    let mut pointers = Pointers::default();
    pointers.press(1, Point::new(100.0, 100.0), Surface::Garden(Green));
    pointers.press(2, Point::new(500.0, 100.0), Surface::Garden(Amber));
    assert_eq!(pointers.drag(1, Point::new(100.0, 115.0)), None);
    assert_eq!(pointers.drag(2, Point::new(500.0, 70.0)), steer(Amber, Up));
    pointers.release(2);
    assert_eq!(pointers.drag(1, Point::new(100.0, 130.0)), steer(Green, Down));
}

#[test]
fn a_pointer_that_is_not_down_steers_nothing() {
    let mut pointers = Pointers::default();
    for id in [1, 2] {
        pointers.press(id, Point::default(), Surface::Garden(Green));
    }
    pointers.release(1);
    assert_eq!(pointers.drag(1, Point::new(90.0, 0.0)), None);
    pointers.clear();
    assert_eq!(pointers.drag(2, Point::new(90.0, 0.0)), None);
}

#[test]
fn a_pad_turns_on_the_press_and_shows_it_until_the_release() {
    let mut pointers = Pointers::default();
    let at = Point::new(-60.0, 10.0);
    assert_eq!(pointers.press(1, at, PAD), Some(Input::PadPress(Amber, Left).at(at)));
    assert_eq!((pointers.held(Amber), pointers.held(Green)), (Some(Left), None));
    pointers.release(1);
    assert_eq!(pointers.held(Amber), None);
}

#[test]
fn a_thumb_rolls_round_a_pad_and_its_middle_is_dead() {
    assert_eq!(stroke(PAD, &[(5.0, 5.0), (0.0, -70.0), (70.0, 0.0)], 30), [Up, Right]);
    assert_eq!(stroke(PAD, &[(5.0, 5.0), (-10.0, 0.0)], 5), []);
}

#[test]
fn a_swipe_that_starts_on_a_pad_takes_back_its_press() {
    for x in [-30.0, 0.0, 30.0] {
        let mut pointers = Pointers::default();
        let mut inputs = vec![pointers.press(1, Point::new(x, 60.0), PAD)];
        inputs.extend(
            (1..=11_u8).map(|step| pointers.drag(1, Point::new(x, 60.0 - 10.0 * f32::from(step)))),
        );
        let inputs: Vec<_> = inputs.into_iter().flatten().collect();
        let press = Input::PadPress(Amber, Down).at(Point::new(x, 60.0));
        assert_eq!(inputs, [press, Input::PadSwipe(Amber, Up)], "from {x}");
    }
}

#[test]
fn a_thumb_that_rolls_along_the_rim_turns_once() {
    let rim = [(0.0, -70.0), (27.0, -65.0), (50.0, -50.0), (65.0, -27.0), (70.0, 0.0)];
    assert_eq!(stroke(PAD, &rim, 5), [Up, Right]);
}

#[test]
fn a_stick_turns_at_half_tilt_and_never_swipes() {
    let round = [(0.0, 0.0), (0.0, -0.4), (0.0, -1.0), (1.0, 0.0), (0.0, 1.0)];
    assert_eq!(stroke(Surface::Stick(Green), &round, 10), [Up, Right, Down]);
    assert_eq!(stroke(Surface::Stick(Green), &round[..2], 10), []);
}

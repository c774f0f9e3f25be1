use snake_core::{
    Direction::{self, Down, Left, Right, Up},
    LatestPress, Mode, Rules, Speed, TurnQueue,
};

/// The next five moves of a snake that is heading right, after these presses within one tick.
fn played(presses: &[Direction]) -> [Direction; 5] {
    let (mut turns, mut heading) = (TurnQueue::default(), Right);
    for &press in presses {
        turns.press(press, heading);
    }
    [(); 5].map(|()| {
        heading = turns.next_move(heading);
        heading
    })
}

#[test]
fn quick_turns_are_played_one_a_tick() {
    assert_eq!(played(&[Up, Left]), [Up, Left, Left, Left, Left]);
    assert_eq!(played(&[Up, Down, Left]), [Up, Left, Left, Left, Left]);
    assert_eq!(played(&[Up, Right].repeat(5)), [Up, Right, Up, Up, Up]);
}

#[test]
fn a_held_key_or_a_reversal_takes_no_place() {
    assert_eq!(played(&[Right, Left, Up, Up, Up, Left, Down]), [Up, Left, Down, Down, Down]);
}

#[test]
fn the_queue_shows_its_first_turn_until_cleared() {
    let mut turns = TurnQueue::default();
    assert_eq!(
        [Right, Up, Left, Down, Right].map(|press| turns.press(press, Right)),
        [false, true, true, true, false]
    );
    assert_eq!(turns.waiting(), Some(Up));
    turns.clear();
    assert_eq!((turns.waiting(), turns.next_move(Right)), (None, Right));
}

#[test]
fn in_a_duel_the_latest_press_counts_once() {
    let mut latest = LatestPress::default();
    assert_eq!([Up, Down, Left].map(|press| latest.press(press, Right)), [true, true, false]);
    assert_eq!(latest.waiting(), Some(Down));
    assert_eq!([latest.next_move(Right), latest.next_move(Left)], [Down, Left]);
    latest.press(Up, Right);
    latest.press(Right, Right);
    assert_eq!(latest.waiting(), Some(Right));
    latest.clear();
    assert_eq!(latest.waiting(), None);
}

#[test]
fn pace_is_exact_to_the_nanosecond() {
    for (speed, cells_a_second) in Speed::ALL.into_iter().zip([5.5, 8.0, 11.0]) {
        for score in [0, 1, 17, 30, 31, u32::MAX] {
            let faster = 1.0 + f64::from(score.min(30)) / 100.0;
            for (rules, factor) in [
                (Mode::Classic.into(), faster),
                (Mode::Wrap.into(), faster),
                (Mode::Calm.into(), 0.7),
                (Rules::versus(15), 1.0),
            ] {
                let expected = (1e9 / (cells_a_second * factor)).round() as u128;
                assert_eq!(speed.tick_duration(rules, score).as_nanos(), expected);
            }
        }
    }
}

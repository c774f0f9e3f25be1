use snake_core::{Cell, Colour, Direction, Duel, End, Event, Game, Obstacle, Position, Solo};

const DUEL: &str = "duel target=5\n>>>G..#*\n........\n........\n....A<<.";

fn cause<T>(result: Result<T, impl ToString>) -> String {
    result.err().unwrap().to_string()
}

#[test]
fn an_edit_that_is_refused_names_the_cause_and_changes_nothing() {
    let mut duel: Duel = DUEL.parse().unwrap();
    let [snake, wall, fruit, lawn, off] = [[5, 3], [6, 0], [7, 0], [0, 1], [8, 0]].map(Cell::from);
    for (actual, expected) in [
        (cause(duel.add_wall(snake)), "the wall at [5, 3] is on the amber snake"),
        (cause(duel.add_wall(wall)), "there is a wall at [6, 0] already"),
        (cause(duel.add_wall(fruit)), "the wall at [7, 0] is on a fruit"),
        (cause(duel.add_wall(off)), "the wall at [8, 0] is off the board"),
        (cause(duel.remove_wall(snake)), "there is no wall at [5, 3]"),
        (cause(duel.add_fruit(wall)), "the fruit at [6, 0] is on a wall"),
        (cause(duel.add_fruit(fruit)), "the fruit at [7, 0] is on another fruit"),
        (
            cause(duel.add_fruit(lawn)),
            "there would be more fruit than the round's fruit count of 1",
        ),
        (cause(duel.remove_fruit(Cell::new(128, 128))), "there is no fruit at [128, 128]"),
        (cause(duel.set_fruit_count(17)), "the fruit count is 1 to 16, not 17"),
        (cause(duel.award(Colour::Blue, 1)), "the blue snake is not on the board"),
        (cause(duel.trim_tail(Colour::Green, 2)), "the green snake can spare 1 cell(s), not 2"),
    ] {
        assert_eq!(actual, expected);
    }
    assert_eq!(Ok(&duel), DUEL.parse().as_ref());
    assert!(duel.snake(Colour::Blue).is_out());
}

#[test]
fn an_award_can_win_and_a_finished_position_refuses_changes() {
    let mut duel: Duel = DUEL.parse().unwrap();
    duel.award(Colour::Amber, 9).unwrap();
    assert_eq!((duel.scores(), duel.end()), ([0, 5], Some(End::Won(Colour::Amber))));
    assert_eq!(cause(duel.place_fruit(Cell::new(0, 1))), "the round has already ended (amber)");
    assert_eq!(duel.to_string().parse(), Ok(duel));
}

#[test]
fn a_wall_on_the_last_free_cell_fills_the_board() {
    let mut solo: Solo = ">>G.\n####\n####\n####".parse().unwrap();
    solo.add_wall(Cell::new(3, 0)).unwrap();
    assert_eq!(solo.end(), Some(End::Filled));
}

#[test]
fn a_crash_in_a_melee_names_what_was_hit() {
    let mut melee: Position<6> = "
        > > G # . . . . . .
        > > A . B < < . . .
        . . . . . . . > > P
        . . . . . . . . T .
        > > R . . . > > ^ .
    "
    .parse()
    .unwrap();
    use Direction::{Left, Right, Up};
    let events = melee.step([Right, Right, Left, Up, Up, Up]).unwrap().events;
    let hits = events.map(|event| match event {
        Event::Crashed(crash) => Some((crash.obstacle, crash.rival, crash.at.into())),
        _ => None,
    });
    let expected = [
        Some((Obstacle::Wall, None, [2, 0])),
        Some((Obstacle::HeadOn, Some(Colour::Blue), [3, 1])),
        Some((Obstacle::HeadOn, Some(Colour::Amber), [3, 1])),
        None,
        Some((Obstacle::Rival, Some(Colour::Pink), [8, 2])),
        None,
    ];
    assert_eq!(hits, expected);
}

/// The values come from a separate program that follows the documented bytes.
#[test]
fn the_checksum_never_changes() {
    let mut duel = Game::new(DUEL.parse::<Duel>().unwrap(), 7);
    assert_eq!(duel.checksum(), 0xa540_cc0c_e7f3_abb8);
    duel.step([Direction::Up, Direction::Left]).unwrap();
    assert_eq!(duel.checksum(), 0xc365_f5f1_6a32_a228);
}

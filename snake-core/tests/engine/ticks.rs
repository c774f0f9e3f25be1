//! What a step reports. The model and the worked examples check where it leads.

use snake_core::{
    Cell, Colour,
    Direction::{self, Down, Left, Right, Up},
    Duel, End, Event, Mode, Obstacle, Solo,
};

use crate::properties::hash;

fn crash(event: Event) -> Option<(Obstacle, [u8; 2], Direction)> {
    match event {
        Event::Crashed(crash) | Event::Bumped(crash) => {
            Some((crash.obstacle, crash.at.into(), crash.direction))
        }
        _ => None,
    }
}

const CURL: &str = "
    . . . . . .
    . > G . . .
    . ^ < < < .
    . . . . . *
";

#[test]
fn a_solo_crash_says_what_was_hit_and_where() {
    let mut position: Solo = CURL.parse().unwrap();
    let step = position.clone().step(Down).unwrap();
    assert_eq!(crash(step.event()), Some((Obstacle::Itself, [2, 2], Down)));
    position.step(Up).unwrap();
    let step = position.step(Down).unwrap();
    assert_eq!(crash(step.event()), Some((Obstacle::Wall, [2, 0], Up)));
    assert_eq!(position.step(Left).unwrap_err().to_string(), "the round has already ended (wall)");
    assert!(position.look_ahead().play(Left, |_, _| ()).is_err());
    assert_eq!(position.end(), Some(End::Wall));
}

#[test]
fn a_bump_says_where_and_costs_three_cells() {
    let mut position: Solo = format!("calm score=3{CURL}").parse().unwrap();
    let step = position.step(Down).unwrap();
    assert!(matches!(step.event(), Event::Bumped(_)));
    assert_eq!(crash(step.event()), Some((Obstacle::Itself, [2, 2], Down)));
    assert_eq!((position.snake().length(), position.score(), position.mode()), (3, 3, Mode::Calm));
}

fn duel(diagram: &str, moves: [Direction; 2]) -> [Option<(Obstacle, [u8; 2])>; 2] {
    let step = diagram.parse::<Duel>().unwrap().step(moves).unwrap();
    step.events.map(|event| crash(event).map(|(obstacle, at, _)| (obstacle, at)))
}

#[test]
fn a_duel_crash_says_who_hit_what() {
    use Obstacle::{HeadOn, Itself, Rival, Wall};
    let apart = "
        > > G . A < < .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
    ";
    assert_eq!(duel(apart, [Right, Left]), [Some((HeadOn, [3, 0])); 2]);
    assert_eq!(duel(apart, [Up, Up]), [Some((Wall, [2, 0])), Some((Wall, [4, 0]))]);
    let touching = "
        . . . . . . . .
        . > G A < . . .
        . ^ < > ^ . . .
        . . ^ ^ < < . .
    ";
    assert_eq!(duel(touching, [Right, Left]), [Some((HeadOn, [3, 1])), Some((HeadOn, [2, 1]))]);
    assert_eq!(duel(touching, [Right, Up]), [Some((Rival, [3, 1])), None]);
    assert_eq!(duel(touching, [Up, Left]), [None, Some((Rival, [2, 1]))]);
    assert_eq!(duel(touching, [Down, Down]), [Some((Itself, [2, 2])), Some((Itself, [3, 2]))]);
    let chasing = "
        . . . . . . . .
        . . A < < . . .
        > > > G . . . .
        . . . . . . . .
    ";
    assert_eq!(duel(chasing, [Up, Down]), [Some((Rival, [3, 1])), Some((Rival, [2, 2]))]);
}

#[test]
fn a_duel_that_leaves_no_cell_for_fruit_is_a_draw_unless_it_is_won() {
    let rows = "
        > > > > > > > v
        ^ * G < < < < <
        v < < < < < < <
        > > > > > > A ^
    ";
    for (target, end) in [(2, End::Draw), (1, End::Won(Colour::Green))] {
        let mut position: Duel = format!("duel target={target}{rows}").parse().unwrap();
        assert_eq!(position.target(), target);
        let step = position.step([Left, Right]).unwrap();
        assert_eq!((step.events, step.end), ([Event::Ate, Event::Moved], Some(end)));
        assert_eq!(position.snake(Colour::Amber).head(), Cell::new(7, 3));
    }
}

#[test]
fn the_score_stops_at_its_largest_value() {
    let mut position: Solo = format!("calm score={}{CURL}", u32::MAX).parse().unwrap();
    position.place_fruit(Cell::new(3, 1)).unwrap();
    assert!(position.step(Right).unwrap().ate());
    assert_eq!(position.score(), u32::MAX);
}

#[test]
fn positions_differ_by_any_visible_part() {
    let variants = [
        "classic\n> v . .\n. G . .\n. . . .\n. . . .",
        "classic\nv . . .\n> G . .\n. . . .\n. . . .",
        "classic\nv . . .\n> G . .\n. . . .\n. . . *",
        "classic\n. . . .\n. v . .\n. > G .\n. . . .",
        "classic\n. . . .\n. > v .\n. . G .\n. . . .",
        "classic score=1\n> v . .\n. G . .\n. . . .\n. . . .",
        "wrap\n> v . .\n. G . .\n. . . .\n. . . .",
    ]
    .map(|diagram| diagram.parse::<Solo>().unwrap());
    for (i, one) in variants.iter().enumerate() {
        for other in &variants[..i] {
            assert_ne!(one, other);
            assert_ne!(hash(one), hash(other));
        }
    }
    assert_ne!(variants[0].snake(), variants[1].snake());
    assert_ne!(variants[0].snake(), variants[5].snake());
}

#[test]
fn the_same_moves_in_another_order_hash_apart() {
    let [one, other] = ["> > v .\n. . v .\n. . > G\n. . . .", "> v . .\n. > v .\n. . > G\n. . . ."]
        .map(|diagram| diagram.parse::<Solo>().unwrap());
    assert_ne!(hash(&one), hash(&other));
}

#[test]
fn a_body_can_be_walked_from_both_ends() {
    let position: Solo = CURL.parse().unwrap();
    let mut body = position.snake().cells();
    assert_eq!(
        (body.next(), body.next_back(), body.len()),
        (Some(Cell::new(2, 1)), Some(Cell::new(4, 2)), 4)
    );
    assert_eq!(format!("{body:?}"), "[[1, 1], [1, 2], [2, 2], [3, 2]]");
    assert!(position.snake().moves().eq([Right, Up, Left, Left, Left]));
}

//! The plain public types: their text, their order and their serde forms.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use snake_core::{
    AnyStep, Board, Cell, CellSet, Colour, Date, Direction, End, FruitRng, Game, LatestPress, Maze,
    Mode, Outcome, Rules, Speed, TurnQueue, UpTo,
};

/// JSON, and two formats that do not describe themselves.
pub(crate) fn survives_every_format<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: &T,
) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    // Something follows, so that reading too little or too much shows.
    let bytes = postcard::to_allocvec(&(value, 7_u8)).unwrap();
    let (read, next): (T, u8) = postcard::from_bytes(&bytes).unwrap();
    assert_eq!((&read, next), (value, 7));
    let (read, next): (T, u8) =
        bincode::deserialize(&bincode::serialize(&(value, 7_u8)).unwrap()).unwrap();
    assert_eq!((&read, next), (value, 7));
}

#[test]
fn every_plain_type_survives_every_format() {
    survives_every_format(&(
        Direction::ALL,
        Colour::ALL,
        Mode::ALL,
        Speed::ALL,
        End::Won(Colour::Lilac),
    ));
    survives_every_format(&(
        Cell::new(1, 2),
        Board::new(17, 15).unwrap(),
        Date::new(2027, 1, 4).unwrap(),
    ));
    survives_every_format(&[
        Rules::versus(3).with_wrap(true).with_fruit_count(5),
        Mode::Calm.into(),
    ]);
    let (mut turns, mut latest) = (TurnQueue::default(), LatestPress::default());
    assert!(
        turns.press(Direction::Up, Direction::Left) && latest.press(Direction::Up, Direction::Left)
    );
    survives_every_format(&(turns, latest, FruitRng::new(u64::MAX)));
    let maze = Maze::built_in("pond").unwrap();
    survives_every_format(&(maze.walls(), maze));
    let mut duel = Game::duel(Board::new(8, 4).unwrap(), 3, 1).unwrap();
    let step = duel.step([Direction::Right, Direction::Left]).unwrap();
    survives_every_format(&(step, AnyStep::from(step), Outcome::of(duel.position())));
}

#[test]
fn directions_and_dates_parse() {
    for (text, way) in [("up", Direction::Up), ("RIGHT", Direction::Right), ("d", Direction::Down)]
    {
        assert_eq!(text.parse(), Ok(way));
    }
    assert_eq!(
        "north".parse::<Direction>().unwrap_err().to_string(),
        "expected one of: up, right, down, left"
    );
    assert_eq!("2028-02-29".parse(), Date::new(2028, 2, 29));
    assert_eq!("2027-02-29".parse::<Date>(), Date::new(2027, 2, 29));
    for text in ["2027-1-4", "+027-01-04", "2027-01-04 ", "2027-01-é"] {
        assert_eq!(
            text.parse::<Date>().unwrap_err().to_string(),
            "a date is written as YYYY-MM-DD"
        );
    }
}

#[test]
fn a_cell_set_is_a_set_in_reading_order() {
    let set = |cells: &[[u8; 2]]| cells.iter().copied().map(Cell::from).collect::<CellSet>();
    let (a, b) = (set(&[[0, 63], [63, 0], [1, 0]]), set(&[[1, 0], [2, 2]]));
    assert_eq!(Vec::from_iter(a.iter().map(<[u8; 2]>::from)), [[1, 0], [63, 0], [0, 63]]);
    assert!(a.iter().is_sorted());
    assert_eq!((a & b, a - b), (set(&[[1, 0]]), set(&[[63, 0], [0, 63]])));
    assert_eq!(((a | b).len(), a ^ b), (4, set(&[[63, 0], [0, 63], [2, 2]])));
    assert!((a & b).is_subset(&a) && !b.is_subset(&a) && (a - a).is_empty());

    let mut small = CellSet::<UpTo<8>>::full(Board::LARGE);
    assert_eq!(small.len(), 64);
    assert!(
        !small.insert(Cell::new(8, 0))
            && !small.contains(Cell::new(0, 8))
            && !small.remove(Cell::new(8, 0))
    );
    assert!(
        small.remove(Cell::new(7, 7))
            && small.insert(Cell::new(7, 7))
            && !small.insert(Cell::new(7, 7))
    );
    let error = serde_json::from_str::<CellSet<UpTo<8>>>("[[8,0]]").unwrap_err();
    assert_eq!(error.to_string(), "the set has no room for [8, 0]");
}

#[test]
fn a_flood_crosses_an_edge_only_if_it_wraps() {
    let board = Board::new(64, 5).unwrap();
    let open: CellSet = board.cells().filter(|cell| cell.x != 9 && cell.y != 2).collect();
    for corner in [Cell::new(0, 0), Cell::new(63, 4)] {
        let flood = |wraps| CellSet::from(corner).flood(&open, board, wraps);
        assert_eq!(flood(false).len(), if corner.x == 0 { 9 * 2 } else { 54 * 2 });
        assert_eq!(flood(true), open);
    }
}

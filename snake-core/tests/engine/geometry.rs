//! The small value types: boards, directions, names and dates.

use snake_core::{Board, BoardError, Cell, Colour, Date, Direction, End, Mode, Solo, Speed};

#[test]
fn a_board_is_4_to_64_a_side() {
    for (width, height) in [(3, 4), (4, 3), (65, 64), (64, 65), (260, 260), (0, u32::MAX)] {
        assert_eq!(Board::new(width, height), Err(BoardError::Size { width, height }));
    }
    let board: Board = " 64 X 4".parse().unwrap();
    assert_eq!(
        (board.to_string().as_str(), board.area(), board.row_mask()),
        ("64x4", 256, u64::MAX)
    );
    assert_eq!(format!("{board:?}"), "Board(64x4)");
    assert_eq!(Board::MAX_CELLS, 4096);
    for text in ["", "x", "10x", "-4", "4x4x4", "ten"] {
        assert_eq!(text.parse::<Board>(), Err(BoardError::Syntax));
    }
}

#[test]
fn directions_turn_clockwise() {
    let spelled = Direction::ALL.map(|way| (way.letter(), way.to_string(), way.offset()));
    let expected = [
        ('U', "up", (0, -1)),
        ('R', "right", (1, 0)),
        ('D', "down", (0, 1)),
        ('L', "left", (-1, 0)),
    ];
    assert_eq!(spelled, expected.map(|(letter, name, offset)| (letter, name.to_owned(), offset)));
    for (i, way) in Direction::ALL.into_iter().enumerate() {
        assert_eq!(
            [way.turn_right(), way.opposite(), way.turn_left()],
            [1, 2, 3].map(|turns| Direction::ALL[(i + turns) % 4])
        );
        assert_eq!(Direction::from_letter(way.letter()), Some(way));
        assert_eq!(Direction::from_letter(way.letter().to_ascii_lowercase()), Some(way));
    }
    assert_eq!(Direction::from_letter('N'), None);
}

#[test]
fn cells_off_the_board_lead_nowhere_and_hold_nothing() {
    let position: Solo = "wrap\nG<<.\n....\n....\n....".parse().unwrap();
    for cell in [[64, 0], [0, 64], [255, 255], [4, 0], [255, 0]].map(Cell::from) {
        assert!(!position.occupied().contains(cell));
        for way in Direction::ALL {
            assert_eq!(position.neighbour(cell, way), None, "{way} from {cell}");
        }
    }
}

#[test]
fn snakes_and_cell_sets_show_their_cells() {
    let position: Solo = "G<<.\n....\n....\n....".parse().unwrap();
    assert_eq!(
        format!("{:?}", position.snake()),
        "Snake { body: [[0, 0], [1, 0], [2, 0]], score: 0 }"
    );
    assert_eq!(
        format!("{:?}", position.occupied()),
        "{Cell { x: 0, y: 0 }, Cell { x: 1, y: 0 }, Cell { x: 2, y: 0 }}"
    );
}

#[test]
fn names_are_read_in_any_case() {
    assert_eq!("CALM".parse(), Ok(Mode::Calm));
    assert_eq!("Brisk".parse(), Ok(Speed::Brisk));
    assert_eq!("amber".parse(), Ok(End::Won(Colour::Amber)));
    assert_eq!(
        "daily".parse::<Mode>().unwrap_err().to_string(),
        "expected one of: classic, wrap, calm"
    );
}

#[test]
fn dates_follow_the_calendar() {
    for (year, days_in_year) in [
        (2027, 365),
        (2028, 366),
        (2100, 365),
        (2000, 366),
        (1, 365),
        (9999, 365),
        (0, 0),
        (10_000, 0),
    ] {
        let days = (0..=13).flat_map(|month| (0..=32).map(move |day| Date::new(year, month, day)));
        assert_eq!(days.flatten().count(), days_in_year, "{year}");
    }
    let date = Date::new(987, 12, 31).unwrap();
    assert_eq!((date.year(), date.month(), date.day(), date.seed()), (987, 12, 31, 9871231));
    assert_eq!(date.to_string(), "0987-12-31");
    assert_eq!(
        Date::new(2027, 4, 31).unwrap_err().to_string(),
        "2027-04-31 is not a date in the years 1 to 9999"
    );
}

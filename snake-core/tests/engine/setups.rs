use snake_core::{
    AnyPosition, Board, Cell,
    Colour::{Amber, Green},
    Duel, End, FruitError, Mode, Position, Rules, Setup, SetupError, SnakeSetup, Solo, UpTo,
};

type Body<'a> = &'a [[u8; 2]];

const TOP: Body = &[[2, 0], [1, 0], [0, 0]];
const MIDDLE: Body = &[[5, 5], [4, 5], [3, 5]];
const DUEL: Rules = Rules::versus(5);

fn check<const N: usize>(
    rules: Rules,
    snakes: &[(Body, u32)],
    fruit: [u8; 2],
    end: Option<End>,
) -> Result<Position<N>, SetupError> {
    let bodies: Vec<Vec<_>> =
        snakes.iter().map(|(body, _)| body.iter().copied().map(Cell::from).collect()).collect();
    let snakes: Vec<_> =
        bodies.iter().zip(snakes).map(|(body, &(_, score))| SnakeSetup { body, score }).collect();
    Position::from_setup(&Setup {
        rules,
        board: Board::SMALL,
        snakes: &snakes,
        fruit: Some(fruit.into()),
        end,
    })
}

fn classic(body: Body, fruit: [u8; 2], end: Option<End>) -> Result<Solo, SetupError> {
    check(Mode::Classic.into(), &[(body, 0)], fruit, end)
}

#[test]
fn a_bad_body_is_refused_with_the_cell() {
    let cell = Cell::new;
    for (body, expected) in [
        (&[][..], SetupError::TooShort(Green, 0)),
        (&TOP[..2], SetupError::TooShort(Green, 2)),
        (&[[255, 255], [1, 0], [0, 0]], SetupError::OffBoard(Green, cell(255, 255))),
        (&[[8, 0], [9, 0], [10, 0]], SetupError::OffBoard(Green, cell(10, 0))),
        (&[[2, 0], [1, 0], [0, 1]], SetupError::Broken(Green, cell(0, 1), cell(1, 0))),
        (&[[1, 0], [0, 0], [9, 0]], SetupError::Broken(Green, cell(9, 0), cell(0, 0))),
        (&[[2, 0], [1, 0], [2, 0]], SetupError::Overlap(Green, cell(2, 0))),
    ] {
        assert_eq!(classic(body, [9, 9], None), Err(expected));
    }
    let crossing = check::<2>(DUEL, &[(TOP, 0), (&[[1, 2], [1, 1], [1, 0]], 0)], [9, 9], None);
    assert_eq!(
        crossing.unwrap_err().to_string(),
        "the amber snake overlaps a snake or a wall at [1, 0]"
    );
}

#[test]
fn fruit_must_be_on_a_free_cell() {
    assert_eq!(classic(TOP, [1, 0], None), Err(FruitError::OnSnake(Cell::new(1, 0)).into()));
    assert_eq!(
        classic(TOP, [128, 128], None),
        Err(FruitError::OffBoard(Cell::new(128, 128)).into())
    );
}

#[test]
fn the_snakes_must_suit_the_rules() {
    let one = check::<2>(DUEL, &[(TOP, 0)], [9, 9], None);
    assert_eq!(one, Err(SetupError::SnakeCount { expected: 2, found: 1 }));
    assert_eq!(check::<1>(DUEL, &[(TOP, 0)], [9, 9], None), Err(SetupError::WrongKind(1)));
    assert_eq!(Duel::start(Mode::Wrap, Board::SMALL), Err(SetupError::WrongKind(2)));
    for snakes in [0, 9] {
        let start = AnyPosition::start(DUEL, snakes, &Board::LARGE.into());
        assert_eq!(start, Err(SetupError::WrongKind(snakes)));
    }
    let lone = check::<3>(DUEL, &[(TOP, 0), (&[], 0), (&[], 0)], [9, 9], None);
    assert_eq!(lone, Err(SetupError::TooFewLiving));
    let calm =
        serde_json::from_str::<Rules>(r#"{"mode":"calm","target":5,"fruit_count":1}"#).unwrap();
    assert_eq!(Duel::start(calm, Board::SMALL), Err(SetupError::CalmRivals));
    let too_tall =
        Position::<1, UpTo<9>>::start(Mode::Wrap, Board::new(9, 10).unwrap()).unwrap_err();
    assert_eq!(
        too_tall.to_string(),
        "this position has room for 9 cells a side, and the board is 9x10"
    );
}

#[test]
fn a_duel_needs_room_and_a_target_still_to_reach() {
    let narrow = Board::new(7, 64).unwrap();
    assert_eq!(Duel::new(narrow, 15), Err(SetupError::NarrowDuel(narrow)));
    assert_eq!(Duel::new(Board::SMALL, 0), Err(SetupError::ZeroTarget));
    let scored = |green, amber, end| {
        check::<2>(DUEL, &[(TOP, green), (MIDDLE, amber)], [9, 9], end).map(|duel| duel.end())
    };
    let at_target = |colour, score| Err(SetupError::ScoreAtTarget { colour, score, target: 5 });
    let amber_won = Some(End::Won(Amber));
    assert_eq!(scored(4, 4, None), Ok(None));
    assert_eq!(scored(4, 5, amber_won), Ok(amber_won));
    assert_eq!(scored(4, 5, None), at_target(Amber, 5));
    assert_eq!(scored(4, 6, amber_won), at_target(Amber, 6));
    assert_eq!(scored(5, 5, amber_won), at_target(Green, 5));
}

#[test]
fn an_end_must_be_one_that_the_position_allows() {
    assert_eq!(classic(TOP, [9, 9], Some(End::Wall)).unwrap().end(), Some(End::Wall));
    for (body, end) in
        [(MIDDLE, End::Wall), (TOP, End::SelfBite), (TOP, End::Filled), (TOP, End::Draw)]
    {
        assert_eq!(classic(body, [9, 9], Some(end)), Err(SetupError::ImpossibleEnd(end)));
    }
    // Amber could win here, but only by a meal, which would have changed the position.
    let inland = [(&[[2, 2], [1, 2], [0, 2]][..], 0), (MIDDLE, 4)];
    let unearned = check::<2>(DUEL, &inland, [6, 5], Some(End::Won(Amber)));
    assert_eq!(unearned, Err(SetupError::ImpossibleEnd(End::Won(Amber))));
}

#[test]
fn a_full_board_has_already_ended() {
    let rows = ">>>v\nv<<<\n>>>v\nG<<<";
    assert_eq!(rows.parse::<Solo>().unwrap().end(), Some(End::Filled));
    assert!(format!("classic end=wall\n{rows}").parse::<Solo>().is_err());
}

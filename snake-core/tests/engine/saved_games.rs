use snake_core::{AnyReplay, Board, Direction, DuelGame, Game, Mode, SoloGame};

const SAVED: &str = include_str!("../fixtures/game-v1.json");

fn after_one_meal() -> SoloGame {
    let mut game = Game::solo(Mode::Classic, Board::MEDIUM, 20270102);
    for way in [Direction::Right, Direction::Right, Direction::Down, Direction::Down] {
        game.step(way).unwrap();
    }
    game
}

#[test]
fn a_version_1_game_always_opens() {
    assert_eq!(serde_json::from_str::<SoloGame>(SAVED).unwrap(), after_one_meal());
}

#[test]
fn a_version_1_game_keeps_its_bytes_in_a_format_with_no_field_names() {
    let bytes = b"\x01\x07classic\x0e\x0e\x00\x01\x04\x09\x09\x09\x08\x09\x07\x08\x07\x01\x01\x07\x0d\x00\x96\x98\xd5\x09\x00\x04\x04";
    assert_eq!(postcard::from_bytes(bytes), Ok(after_one_meal()));
    assert_eq!(postcard::to_allocvec(&after_one_meal()).unwrap(), bytes);
    assert_eq!(serde_json::to_string(&after_one_meal()).unwrap(), SAVED.trim_end());
}

#[test]
fn a_version_1_replay_always_opens() {
    let replay = AnyReplay::from_json(include_str!("../fixtures/replay-v1.json")).unwrap();
    assert_eq!(replay.verify().unwrap(), after_one_meal().into());
}

#[test]
fn a_saved_game_is_checked_as_any_setup_is() {
    let error = |from, to| {
        serde_json::from_str::<SoloGame>(&SAVED.replace(from, to)).unwrap_err().to_string()
    };
    assert!(
        error("[8,7]", "[7,7]")
            .starts_with("the green snake's body is broken: [7, 7] is not next to [9, 7]")
    );
    assert!(
        error(r#""end":null"#, r#""end":"filled""#)
            .starts_with("the round cannot have ended as `filled`")
    );
    let as_duel = serde_json::from_str::<DuelGame>(SAVED).unwrap_err().to_string();
    assert!(as_duel.starts_with("expected 2 snake(s), found 1"));
}

#[test]
fn a_generator_at_the_end_of_its_stream_saves_again() {
    let last = format!(r#""block":{},"word":15"#, u64::MAX);
    let mut game: SoloGame =
        serde_json::from_str(&SAVED.replace(r#""block":0,"word":4"#, &last)).unwrap();
    assert!(serde_json::to_string(&game).unwrap().contains(&last));
    game.place_fruit([9, 10].into()).unwrap();
    game.step(Direction::Down).unwrap();
    assert!(serde_json::to_string(&game).unwrap().contains(r#""block":0,"word":1}"#));
}

use proptest::prelude::*;
use snake_core::{AnyReplay, Board, Direction, Duel, Mode, Recorder, Replay, Solo};

use crate::strategies::{Round, config, duel_round, solo_round};

/// Records from part-way through, so that the file needs a `start`, and from the beginning.
fn survives_a_file<const N: usize>(round: &Round<N>)
where
    AnyReplay: From<Replay<N>>,
{
    let mut recorder = Recorder::new(round.start.clone(), round.seed);
    for &moves in &round.moves {
        recorder.step(moves).unwrap();
    }
    let mut resumed = Recorder::new(recorder.game().position().clone(), round.seed);
    while resumed.game().ticks() < 9 && resumed.step([Direction::Left; N]).is_ok() {}
    for recorder in [recorder, resumed] {
        let file = serde_json::to_string(&recorder.replay()).unwrap();
        let replay: Replay<N> = serde_json::from_str(&file).unwrap();
        assert_eq!(replay, recorder.replay());
        assert_eq!(&replay.verify().unwrap(), recorder.game());
        let any: AnyReplay = serde_json::from_str(&file).unwrap();
        assert_eq!(serde_json::to_string(&any).unwrap(), file);
        assert_eq!(any, replay.into());
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_solo_replay_survives_a_file(round in solo_round()) {
        survives_a_file(&round);
    }

    #[test]
    fn a_duel_replay_survives_a_file(round in duel_round()) {
        survives_a_file(&round);
    }
}

#[test]
fn files_are_written_in_the_documented_form() {
    let mut solo = Recorder::new(Solo::new(Mode::Classic, Board::MEDIUM), 7);
    solo.step(Direction::Up).unwrap();
    assert_eq!(
        serde_json::to_string(&solo.replay()).unwrap(),
        r#"{"version":1,"mode":"classic","width":14,"height":14,"seed":7,"moves":["U"],"result":{"end":null,"scores":[0]}}"#
    );
    let mut duel = Recorder::new(Duel::new(Board::new(8, 4).unwrap(), 3).unwrap(), 7);
    duel.step([Direction::Right, Direction::Left]).unwrap();
    assert!(duel.step([Direction::Up; 2]).is_err());
    assert_eq!(
        serde_json::to_string(&duel.replay()).unwrap(),
        r#"{"version":1,"mode":"duel","width":8,"height":4,"seed":7,"target":3,"moves":["R","L"],"result":{"end":"draw","scores":[0,0]}}"#
    );
    assert_eq!(AnyReplay::MAX_FILE_BYTES, 64 * 1024 * 1024);
}

const CLEAN: &str =
    r#"{"version":1,"mode":"classic","width":10,"height":10,"seed":1,"moves":["RRRRR"]}"#;

#[test]
fn case_order_spacing_and_other_keys_do_not_count() {
    let edited = "{\r\n \"moves\": [\"rrRrr\"], \"player\": {\"name\": [1]}, \"seed\": 1, \"start\": null,\r\n \
                  \"height\": 10, \"width\": 10, \"mode\": \"Classic\", \"version\": 1}\r\n";
    assert_eq!(
        serde_json::from_str::<AnyReplay>(edited).unwrap(),
        serde_json::from_str(CLEAN).unwrap()
    );
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let long_body =
        format!(r#""start":{{"snakes":[{{"body":[{}[0,0]]}}]}},"seed""#, "[0,0],".repeat(4096));
    for (from, to, cause) in [
        (
            r#""version":1"#,
            r#""version":2"#,
            "this is format version 2, and only version 1 can be read at line 1",
        ),
        (r#""seed":1,"#, "", "missing field `seed`"),
        ("classic", "daily", "expected one of: classic, wrap, calm, duel at line 1"),
        (r#""classic""#, "3", "expected a string"),
        ("classic", "duel", "a duel needs a `target`"),
        (r#""classic""#, r#""duel","target":0"#, "a duel's target must be at least 1"),
        (r#""classic""#, r#""duel","target":1"#, "`moves` needs 2 item(s) in this mode, and has 1"),
        (r#""width":10"#, r#""width":266"#, "a board is 4 to 64 cells a side, not 266x10"),
        ("RRRRR", "RRé", "move 3 is 'é', not U, D, L or R at line 1"),
        (r#"["RRRRR"]"#, r#""RRRRR""#, "expected a list of at most 2 items"),
        (r#""RRRRR""#, r#""","","""#, "this list may have at most 2 items"),
        (r#""seed""#, &long_body, "this list may have at most 4096 items"),
        (r#""seed""#, r#""result":{"end":"wall","scores":[]},"seed""#, "`scores` needs 1 item(s)"),
    ] {
        let error =
            serde_json::from_str::<AnyReplay>(&CLEAN.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let uneven =
        CLEAN.replace(r#""classic""#, r#""duel","target":1"#).replace("RRRRR", r#"UU","U"#);
    let error = serde_json::from_str::<AnyReplay>(&uneven).unwrap_err().to_string();
    assert_eq!(error, "`moves` has 2 moves for green but 1 for amber");
}

#[test]
fn verifying_catches_extra_moves_and_a_wrong_result() {
    let verify = |file: String| {
        serde_json::from_str::<Replay<1>>(&file).unwrap().verify().unwrap_err().to_string()
    };
    assert_eq!(
        verify(CLEAN.replace("RRRRR", "RRRRRU")),
        "move 6 comes after the end of the round (wall)"
    );
    assert_eq!(
        verify(CLEAN.replace('}', r#","result":{"end":null,"scores":[4]}}"#)),
        "the result says `unfinished` with scores [4], but the moves give `wall` with scores [0]"
    );
}

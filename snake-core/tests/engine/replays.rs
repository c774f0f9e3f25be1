use proptest::prelude::*;
use snake_core::{
    AnyRecorder, AnyReplay, Board, Direction, Duel, Mode, Playback, Position, Recorder, Replay,
    Rules, Solo,
};

use crate::{
    strategies::{Round, any_round, config, round},
    values::survives_every_format,
};

fn record(round: &Round) -> AnyRecorder {
    let mut recorder = AnyRecorder::new(&round.start, round.seed);
    round.moves.iter().for_each(|moves| _ = recorder.step(moves).unwrap());
    recorder
}

proptest! {
    #![proptest_config(config())]

    /// Records from part-way through, so that the file needs a `start`, and from the beginning.
    #[test]
    fn a_replay_survives_a_file(round in any_round()) {
        let recorder = record(&round);
        let mut later = recorder.clone();
        later.restart(recorder.game().position(), 1);
        let moves = vec![Direction::Left; round.start.snake_count()];
        while later.game().ticks() < 9 && later.step(&moves).is_ok() {}
        for recorder in [recorder, later] {
            let replay = recorder.replay();
            survives_every_format(&replay);
            let file = serde_json::to_string(&replay).unwrap();
            prop_assert_eq!(file.starts_with(r#"{"version":1,"#), round.start.is_plain());
            prop_assert_eq!(&AnyReplay::from_json(&file).unwrap(), &replay);
            prop_assert_eq!(&replay.verify().unwrap(), recorder.game());
            prop_assert_eq!(AnyRecorder::resume(replay).unwrap(), recorder);
        }
    }

    #[test]
    fn a_replay_with_its_snakes_in_the_type_is_the_same_file(round in round(3..=3, 12)) {
        let mut recorder = Recorder::<3>::new(round.start.as_any().try_into().unwrap(), round.seed);
        round.moves.iter().for_each(|moves| _ = recorder.step([moves[0], moves[1], moves[2]]).unwrap());
        survives_every_format(&recorder.replay());
        prop_assert_eq!(&recorder.replay().verify().unwrap(), recorder.game());
        prop_assert_eq!(AnyReplay::from(recorder.replay()), record(&round).replay());
    }
}

#[test]
fn playback_seeks_both_ways_and_across_checkpoints() {
    let mut recorder = Recorder::new(Solo::new(Mode::Wrap, Board::new(64, 64).unwrap()), 7);
    for tick in 0..2 * 8192 {
        recorder.step(if tick % 64 == 0 { Direction::Down } else { Direction::Right }).unwrap();
    }
    let replay = AnyReplay::from(recorder.replay());
    let mut playback = Playback::new(replay.clone()).unwrap();
    for tick in [u64::MAX, 0, 16_383, 8191, 8192, 1] {
        playback.seek(tick);
        assert_eq!(playback.game(), &replay.play_to(tick).unwrap());
        assert_eq!(playback.game().ticks(), tick.min(16_384));
        assert_eq!(playback.step().is_some(), tick < 16_384);
        assert_eq!(playback.game(), &replay.play_to(tick.saturating_add(1)).unwrap());
    }
    let mut wrong = replay;
    wrong.result.as_mut().unwrap().scores[0] += 1;
    assert_eq!(Playback::new(wrong.clone()).unwrap_err(), wrong.verify().unwrap_err());
}

const MELEE: &str = r##"{"version":2,"mode":"melee","width":8,"height":4,"seed":7,"target":3,"fruit_count":2,"wrap":true,"walls":["#.......","........","...#....","........"],"moves":["UL","UR","U-"],"result":{"end":null,"scores":[0,1,0]}}"##;

#[test]
fn version_2_is_written_in_the_documented_form() {
    let rules = Rules::versus(3).with_fruit_count(2).with_wrap(true);
    let mut start = Position::<3>::start(rules, Board::new(8, 4).unwrap()).unwrap();
    start.add_wall([0, 0].into()).unwrap();
    start.add_wall([3, 2].into()).unwrap();
    let mut recorder = Recorder::new(start, 7);
    recorder.step([Direction::Up; 3]).unwrap();
    recorder.step([Direction::Left, Direction::Right, Direction::Left]).unwrap();
    assert_eq!(serde_json::to_string(&recorder.replay()).unwrap(), MELEE);
}

#[test]
fn a_bad_version_2_file_names_the_row_the_cell_or_the_key() {
    for (from, to, cause) in [
        (r#""version":2"#, r#""version":1"#, "a melee needs `version` 2"),
        (r#""target":3,"#, "", "a melee needs a `target`"),
        (r#""UL","#, "", "`moves` needs 3 item(s) in this mode, and has 2"),
        ("UL", "U-", "`moves` has `-` as move 2 of the green snake, which is not out"),
        ("U-", "--", "`moves` has `-` as move 1 of the blue snake, which is not out"),
        ("U-", "U", "`moves` has 2 moves for green but 1 for blue"),
        (r#""fruit_count":2"#, r#""fruit_count":272"#, "`fruit_count` is 1 to 16, not 272"),
        (r#""fruit_count":2"#, r#""fruit_count":0"#, "`fruit_count` is 1 to 16, not 0"),
        ("true", r#""yes""#, "wrap: invalid type: string"),
        ("melee", "classic", "`wrap` is for a duel or a melee"),
        (r##""#.......","##, "", "`walls` has 3 row(s), and the height is 4"),
        ("...#....", "...#...", "row 3 of `walls` has 7 cell(s), and the width is 8"),
        ("...#....", "...x....", "walls[2]: cell 4 of this row is 'x', not `#` or `.`"),
        (r#""........","...#"#, r#""..#.....","...#"#, "the wall at [2, 1] is on the green snake"),
        (r#""moves""#, r#""start":{"snakes":[],"fruit":[1,1]},"moves""#, "version 2 has `fruits`"),
    ] {
        let error = AnyReplay::from_json(&MELEE.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn version_1_still_ignores_the_keys_that_version_2_added() {
    let with = |keys| CLEAN.replacen('{', &format!("{{{keys},"), 1);
    let clean = AnyReplay::from_json(CLEAN).unwrap();
    assert_eq!(
        AnyReplay::from_json(&with(r#""walls":true,"wrap":"no","fruit_count":-1"#)).unwrap(),
        clean
    );
    assert_eq!(serde_json::from_str::<AnyReplay>(&with(r#""fruit_count":3"#)).unwrap(), clean);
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
            r#""version":3"#,
            "this is format version 3, and only versions 1 and 2 can be read at line 1",
        ),
        (r#""seed":1,"#, "", "missing field `seed`"),
        ("classic", "daily", "expected one of: classic, wrap, calm, duel, melee at line 1"),
        (r#""classic""#, "3", "expected a string"),
        ("classic", "duel", "a duel needs a `target`"),
        (r#""classic""#, r#""duel","target":0"#, "the target must be at least 1"),
        (r#""classic""#, r#""duel","target":1"#, "`moves` needs 2 item(s) in this mode, and has 1"),
        (r#""width":10"#, r#""width":266"#, "a board is 4 to 64 cells a side, not 266x10"),
        ("RRRRR", "RRé", "move 3 is 'é', not U, D, L or R at line 1"),
        (r#"["RRRRR"]"#, r#""RRRRR""#, "expected a list of at most 8 items"),
        (r#""RRRRR""#, &[r#""""#; 9].join(","), "this list may have at most 8 items"),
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

use std::{fs, io::Write};

use serde_json::{Value, json};

use crate::{Ran, command, run, run_in, run_with_input};

const REPLAY: &str =
    r#"{"version":1,"mode":"classic","width":14,"height":14,"seed":7,"moves":["RRUULD"]}"#;

fn verify(input: impl AsRef<[u8]>) -> Ran {
    run_with_input("verify --json -", input.as_ref())
}

fn with_key(key_and_value: &str) -> String {
    REPLAY.replace("]}", &format!("],{key_and_value}}}"))
}

fn fixture(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../snake-core/tests/fixtures");
    fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

#[test]
fn every_rule_case_gives_what_it_expects() {
    let cases = fixture("rules.jsonl") + &fixture("mazes.jsonl");
    assert!(cases.lines().count() > 200);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let state = &verify(case["replay"].to_string()).succeeded().lines()[0];
        for (key, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(state.get(key), Some(expected), "{key} of {}", case["name"]);
        }
    }
}

#[test]
fn the_version_1_file_opens() {
    let ran = run_with_input("verify -", fixture("replay-v1.json").as_bytes()).succeeded();
    assert!(ran.out.ends_with("as its result says.\n"), "{}", ran.out);
}

#[test]
fn the_final_state_has_its_keys_in_order() {
    let state = concat!(
        r#"{"end":null,"ticks":6,"scores":[0],"#,
        r#""snakes":[{"body":[[8,6],[8,5],[9,5]],"score":0}],"fruit":[5,2]}"#
    );
    assert_eq!(verify(REPLAY).succeeded().out.trim_end(), state);
}

#[test]
fn any_tick_can_be_shown() {
    let at = |options: &str| run_with_input(&format!("verify - {options}"), REPLAY.as_bytes());
    let state = &at("--json --tick 2").succeeded().lines()[0];
    assert_eq!((&state["ticks"], &state["snakes"][0]["body"][0]), (&json!(2), &json!([9, 7])));
    at("--tick 2").succeeded().shows(&["This is tick 2. Next: green up. Valid: at tick 6"]);
    assert_eq!(at("--tick 6").out, at("").out);
    at("--tick 7").failed(1, "no tick 7: the replay ends at tick 6");
}

#[test]
fn each_cause_of_a_loss_is_named() {
    let says = |mode: &str, snakes: Value, moves: Value, expected: &str| {
        let bodies = snakes.as_array().unwrap().iter();
        let snakes: Vec<_> = bodies.map(|body| json!({"body": body, "score": 0})).collect();
        let mut replay = json!({
            "version": 2, "mode": mode, "width": 8, "height": 8, "seed": 1, "moves": moves,
            "start": {"snakes": snakes, "fruits": [[7, 7]]},
        });
        if mode != "classic" {
            replay["target"] = 1.into();
        }
        let ran = run_with_input("verify -", replay.to_string().as_bytes()).succeeded();
        let losses: Vec<_> = ran.out.lines().filter(|line| line.contains(" lost at ")).collect();
        assert_eq!(losses.join(" "), expected);
    };
    let lost = |who: &str, why: &str| format!("{who} lost at tick 0: {why}.");
    let avoidably = |who, why: &str| lost(who, &format!("{why}, though it had a safe move"));
    let top = json!([[2, 0], [1, 0], [0, 0]]);
    let coil = json!([[0, 0], [1, 0], [1, 1], [0, 1], [0, 2]]);
    let (below, facing) = (json!([[3, 1], [2, 1], [1, 1]]), json!([[4, 0], [5, 0], [6, 0]]));
    let eater = json!([[6, 7], [5, 7], [4, 7]]);

    says("classic", json!([top]), json!(["U"]), &avoidably("green", "wall"));
    says("classic", json!([coil]), json!(["D"]), &lost("green", "itself, with no safe move"));
    says("duel", json!([top, below]), json!(["D", "R"]), &avoidably("green", "cut off"));
    let both = ["green", "amber"].map(|who| avoidably(who, "head-on")).join(" ");
    says("duel", json!([top, facing]), json!(["R", "L"]), &both);
    says("duel", json!([eater, top]), json!(["R", "R"]), &lost("amber", "out-eaten"));
    let two = [lost("green", "wall, with no safe move"), lost("amber", "out-eaten")].join(" ");
    says("melee", json!([coil, facing, eater]), json!(["U", "L", "R"]), &two);
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{REPLAY}\r\n").encode_utf16().flat_map(bytes).collect()
    };
    let sorted_and_pretty = format!("{:#}", serde_json::from_str::<Value>(REPLAY).unwrap());
    let latin_1 = with_key(r#""player":"Zoë""#).chars().map(|c| c as u8).collect();
    let clean = verify(REPLAY).out;
    for file in [
        format!("\u{feff}{REPLAY}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        sorted_and_pretty.replace('\n', "\r\n").into_bytes(),
        REPLAY.replace("RRUULD", "rruuld").replace("classic", "Classic").into_bytes(),
        latin_1,
    ] {
        assert_eq!(verify(&file).succeeded().out, clean, "{file:?}");
    }
}

#[test]
fn an_error_names_the_file_the_cause_and_the_place() {
    let folder = tempfile::tempdir().unwrap();
    for (text, cause) in [
        (REPLAY.replace(":7", ":-7"), "seed: invalid value"),
        (String::new(), "not valid JSON: EOF while parsing a value at line 1"),
        (
            REPLAY.replace("RRUULD", "RRX").replace(",\"m", ",\n\"m"),
            "'X', not U, D, L or R at line 3",
        ),
        (REPLAY.replace(r#""seed":7,"#, ""), "missing field `seed`"),
        (REPLAY.replace("RRUULD", "UUUUUUUUU"), "move 9 comes after the end"),
        (with_key(r#""result":{"end":"wall","scores":[0]}"#), "the result says `wall`"),
        (format!("{REPLAY}\n{REPLAY}"), "trailing characters at line 2"),
    ] {
        fs::write(folder.path().join("my round.json"), text).unwrap();
        let ran = run_in(&folder, "verify 'my round.json'").failed(1, cause);
        assert!(ran.err.starts_with("error: my round.json: ") && ran.out.is_empty(), "{ran:?}");
    }
    run("verify no-such-file.json").failed(1, "no-such-file.json: ");
}

#[test]
fn a_huge_misplaced_string_gives_a_short_message() {
    let width = format!(r#""width":"\u001b{}""#, "é".repeat(5_000));
    let ran = verify(REPLAY.replace(r#""width":14"#, &width)).failed(1, "at line 1 column");
    assert!(ran.err.len() < 300 && !ran.err.contains('\x1b'), "{}", ran.err);
}

#[test]
fn a_long_string_is_refused_unless_it_is_moves_or_ignored() {
    let long = format!("\"{}\"", "R".repeat(100_000));
    for text in [
        long.clone(),
        format!("[{long}]"),
        REPLAY.replace("14", &long),
        REPLAY.replace(r#"["RRUULD"]"#, &long),
        with_key(&format!(r#""start":{{"snakes":[{long}]}}"#)),
    ] {
        verify(text).failed(1, "over 64 KiB does not belong");
    }
    verify(REPLAY.replace(r#""RRUULD""#, &long).replace("classic", "wrap")).succeeded();
    verify(with_key(&format!(r#""picture":{long}"#))).succeeded();
}

#[test]
fn deep_nesting_is_refused_under_any_key() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    verify(format!("\n {}", nested(100_000))).failed(1, "over 128 deep at line 2 column 130");
    verify(with_key(&format!(r#""other":{}"#, nested(128)))).failed(1, "over 128 deep");
    verify(with_key(&format!(r#""other":{}"#, nested(127)))).succeeded();
    verify(with_key(&format!(r#""a":"\\","other":"\"{}""#, nested(200)))).succeeded();
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let mut child = command("verify -").spawn().unwrap();
    let (mut input, mebibyte) = (child.stdin.take().unwrap(), vec![b' '; 1 << 20]);
    let taken = (0..100).take_while(|_| input.write_all(&mebibyte).is_ok()).count();
    drop(input);
    Ran::from(child.wait_with_output().unwrap()).failed(1, "at most 64 MiB");
    assert!((64..=65).contains(&taken), "{taken}");
}

#[test]
fn a_snake_that_forfeited_or_began_out_has_no_other_cause_of_loss() {
    let losers = |replay: &Value| {
        let state = &verify(replay.to_string()).succeeded().lines()[0];
        let losses = state["losses"].as_array().unwrap().iter();
        Vec::from_iter(losses.map(|loss| json!([loss["snake"], loss["cause"]])))
    };
    let snake = |y| json!({"body": [[2, y], [1, y], [0, y]], "score": 0});
    let mut melee = json!({
        "version": 2, "mode": "melee", "width": 8, "height": 8, "seed": 1, "target": 1,
        "start": {"snakes": [snake(4), snake(6), snake(0), {"body": [], "score": 0}], "fruits": [[4, 4]]},
        "moves": ["RR", "RR", "U-", "--"],
    });
    assert_eq!(losers(&melee), [json!(["blue", "wall"]), json!(["amber", "out_eaten"])]);
    melee["forfeited"] = json!(["blue"]);
    assert_eq!(losers(&melee), [json!(["amber", "out_eaten"])]);
}

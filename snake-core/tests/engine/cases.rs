use serde_json::{Value, json};
use snake_core::{AnyReplay, Replay};

fn final_state<const N: usize>(replay: &Replay<N>) -> Value {
    let game = replay.verify().unwrap();
    let position = game.position();
    json!({
        "end": position.end(),
        "ticks": game.ticks(),
        "scores": position.scores()[..],
        "snakes": position.snakes()[..],
        "fruit": position.fruit(),
    })
}

#[test]
fn every_worked_example_of_the_rules_holds() {
    let cases: Vec<_> = include_str!("../fixtures/rules.jsonl").lines().collect();
    assert_eq!(cases.len(), 114);
    for case in cases {
        let case: Value = serde_json::from_str(case).unwrap();
        let actual = match serde_json::from_value(case["replay"].clone()).unwrap() {
            AnyReplay::Solo(replay) => final_state(&replay),
            AnyReplay::Duel(replay) => final_state(&replay),
        };
        for (key, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(&actual[key], expected, "`{key}` of {}", case["name"]);
        }
    }
}

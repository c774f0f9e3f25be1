use serde_json::{Value, json};
use snake_core::AnyReplay;

fn check_cases(file: &str, count: usize) {
    assert_eq!(file.lines().count(), count);
    for case in file.lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let replay = AnyReplay::from_json(&case["replay"].to_string()).unwrap();
        let game = replay.verify().unwrap();
        let position = game.position();
        let actual = json!({
            "end": position.end(),
            "ticks": game.ticks(),
            "scores": Vec::from_iter(position.scores()),
            "snakes": position.snakes(),
            "fruit": position.fruit(),
            "fruits": Vec::from_iter(position.fruits()),
        });
        for (key, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(&actual[key], expected, "`{key}` of {}", case["name"]);
        }
        let written = serde_json::to_value(&replay).unwrap();
        let letters = |file: &Value| file["moves"].to_string().to_uppercase();
        assert_eq!(letters(&written), letters(&case["replay"]), "{}", case["name"]);
        assert_eq!(serde_json::from_value::<AnyReplay>(written).unwrap(), replay);
    }
}

#[test]
fn every_worked_example_of_solo_play_and_the_duel_holds() {
    check_cases(include_str!("../fixtures/rules.jsonl"), 114);
}

#[test]
fn every_worked_example_of_walls_several_fruit_and_melees_holds() {
    check_cases(include_str!("../fixtures/mazes.jsonl"), 108);
}

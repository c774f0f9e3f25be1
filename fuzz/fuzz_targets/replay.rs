//! Any file is either refused, or a replay that reads back as itself and plays as the model does.
#![no_main]

use snake_core::AnyReplay;

libfuzzer_sys::fuzz_target!(|file: &str| {
    let replay = match AnyReplay::from_json(file) {
        Ok(replay) => replay,
        Err(error) => return assert!(error.to_string().len() < 300, "{error}"),
    };
    let written = serde_json::to_string(&replay).unwrap();
    assert_eq!(AnyReplay::from_json(&written).unwrap(), replay);
    let ticks = replay.moves().map(|moves| (moves, None));
    let expected = snake_fuzz::check_against_model(replay.start(), replay.seed(), ticks);
    let is_too_long = expected.ticks() < replay.ticks();
    assert_eq!(replay.play().ok(), (!is_too_long).then_some(expected));
    if let Err(error) = replay.verify() {
        assert!(is_too_long || replay.result.is_some(), "{error}");
    }
});

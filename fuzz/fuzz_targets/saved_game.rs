//! Any file is either refused, or a sound game that plays on and can be saved again.
#![no_main]

use snake_core::{AnyGame, Direction};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(mut game) = serde_json::from_slice::<AnyGame>(file) else { return };
    snake_fuzz::check_position(game.position());
    for way in Direction::ALL {
        assert!(game.position().fruit().is_some() || game.is_over());
        let moves = vec![way; game.position().snake_count()];
        _ = game.step(&moves);
        let saved = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<AnyGame>(&saved).unwrap(), game);
    }
});

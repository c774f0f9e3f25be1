//! Any file is either refused, or a sound game that plays on and can be saved again.
#![no_main]

use snake_core::{Direction, Game};

fn load<const N: usize>(file: &[u8]) {
    let Ok(mut game) = serde_json::from_slice::<Game<N>>(file) else { return };
    snake_fuzz::check_position(game.position());
    for way in Direction::ALL {
        assert!(game.position().fruit().is_some() || game.is_over());
        _ = game.step([way; N]);
        let saved = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Game<N>>(&saved).unwrap(), game);
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    load::<1>(file);
    load::<2>(file);
});

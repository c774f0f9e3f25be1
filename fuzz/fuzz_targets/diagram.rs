//! Any text is either refused or a sound position.
#![no_main]

use snake_core::Position;

fn read<const N: usize>(text: &str) {
    match text.parse::<Position<N>>() {
        Ok(position) => snake_fuzz::check_position(&position),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    read::<1>(text);
    read::<2>(text);
});

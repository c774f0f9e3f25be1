//! From any position, the engine agrees with the slow model tick by tick.
#![no_main]

use arbitrary::{Result, Unstructured};
use snake_core::Position;

fn play<const N: usize>(start: Position<N>, mut data: Unstructured) -> Result<()> {
    let seed = data.arbitrary()?;
    let moves = data.take_rest().iter().take(200).map(|&byte| snake_fuzz::moves(byte));
    snake_fuzz::check_position(snake_fuzz::check_against_model(start, seed, moves).position());
    Ok(())
}

fn run(mut data: Unstructured) -> Result<()> {
    if data.arbitrary()? {
        play(snake_fuzz::solo(&mut data)?, data)
    } else {
        play(snake_fuzz::duel(&mut data)?, data)
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = run(Unstructured::new(data));
});

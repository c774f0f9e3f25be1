//! From any position, the engine agrees with the slow model, tick by tick and edit by edit.
#![no_main]

use arbitrary::{Result, Unstructured};
use snake_core::{Direction, MAX_SNAKES};

fn run(mut data: Unstructured) -> Result<()> {
    let count = *data.choose(&[1, 1, 2, 2, 3, 4, 5, 6, 7, 8])?;
    let (start, seed) = (snake_fuzz::any_position(count, &mut data)?, data.arbitrary()?);
    let mut ticks: Vec<([Direction; MAX_SNAKES], _)> = Vec::new();
    while !data.is_empty() && ticks.len() < 200 {
        let moves = snake_fuzz::moves(data.arbitrary::<u16>()?);
        ticks.push((moves, if data.ratio(1, 4)? { Some(data.arbitrary()?) } else { None }));
    }
    let ticks = ticks.iter().map(|(moves, edit)| (&moves[..count], *edit));
    snake_fuzz::check_position(snake_fuzz::check_against_model(&start, seed, ticks).position());
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = run(Unstructured::new(data));
});

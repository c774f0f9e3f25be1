//! Every bot answers any legal position, in any order, and a solo bot lives if it can.
#![no_main]

use arbitrary::{Result, Unstructured};
use snake_ai::{BotName, safe_moves};
use snake_core::{Board, Colour, Direction, Event, Game, Mode};

fn solo(data: &mut Unstructured) -> Result<()> {
    let mut bot = data.choose(BotName::SOLO)?.solo(Mode::Classic, Board::SMALL).unwrap();
    for _ in 0..3 {
        let mut position = snake_fuzz::solo(data)?;
        for _ in 0..data.int_in_range(1..=24)? {
            let way = bot.choose(&position);
            let can_live = safe_moves(&position, position.snake()).next().is_some();
            let before = position.clone();
            let Ok(step) = position.step(way) else { break };
            assert_eq!(
                matches!(step.event(), Event::Moved | Event::Ate),
                can_live,
                "{way} in {before}"
            );
            // Now and then a move that the bot did not choose spoils its plan.
            let whim: u8 = data.arbitrary()?;
            if whim > 240 {
                _ = position.step(snake_fuzz::moves(whim));
            }
            position = Game::new(position, whim.into()).position().clone();
        }
    }
    Ok(())
}

fn duel(data: &mut Unstructured) -> Result<()> {
    let name: BotName = match data.choose(&["easy", "normal", "expert"])? {
        &"expert" => format!("expert:{}", data.int_in_range(1..=400)?).parse().unwrap(),
        name => name.parse().unwrap(),
    };
    let [mut bot, mut twin] = [(); 2].map(|()| name.duel(Board::LARGE).unwrap());
    for _ in 0..2 {
        let mut game = Game::new(snake_fuzz::duel(data)?, data.arbitrary()?);
        for _ in 0..data.int_in_range(1..=8)? {
            let moves: [Direction; 2] = Colour::DUEL.map(|me| bot.choose(game.position(), me));
            assert_eq!(moves, Colour::DUEL.map(|me| twin.choose(game.position(), me)));
            _ = game.step(moves);
        }
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((kind, rest)) = data.split_first() {
        _ = [solo, duel][usize::from(kind % 2)](&mut Unstructured::new(rest));
    }
});

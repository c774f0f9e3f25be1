//! Every bot answers any legal position, in any order, a solo bot lives if it can, and a rival
//! makes a safe move if it has one.
#![no_main]

use arbitrary::{Result, Unstructured};
use snake_ai::{BotName, safe_moves};
use snake_core::{
    AnyGame, AnyPosition, Board, Cell, Colour, Direction, Event, Game, MAX_SNAKES, Mode, Rules,
};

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

fn rival(data: &mut Unstructured) -> Result<BotName> {
    Ok(match data.choose(&["easy", "normal", "expert"])? {
        &"expert" => format!("expert:{}", data.int_in_range(1..=400)?).parse().unwrap(),
        name => name.parse().unwrap(),
    })
}

fn duel(data: &mut Unstructured) -> Result<()> {
    let name = rival(data)?;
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

/// Two to eight snakes, with any edges and fruit, among walls that go up as they play.
fn any_round(data: &mut Unstructured) -> Result<()> {
    let most = if data.ratio(1, 16)? { 64 } else { 12 };
    let board = Board::new(data.int_in_range(8..=most)?, data.int_in_range(4..=most)?).unwrap();
    let rules = Rules::versus(data.int_in_range(1..=20)?)
        .with_wrap(data.arbitrary()?)
        .with_fruit_count(data.int_in_range(1..=Rules::MAX_FRUIT)?);
    let snakes = data.int_in_range(2..=MAX_SNAKES)?;
    let Ok(start) = AnyPosition::start(rules, snakes, &board.into()) else { return Ok(()) };
    let mut bot = rival(data)?.build(&start).unwrap();
    let mut game = AnyGame::new(&start, data.arbitrary()?);
    for _ in 0..data.int_in_range(1..=40)? {
        let wall = Cell::new(
            data.int_in_range(0..=board.width())?,
            data.int_in_range(0..=board.height())?,
        );
        _ = game.edit(|position| position.add_wall(wall));
        let position = game.position();
        let moves = Colour::ALL.map(|me| bot.choose(position, me));
        for (me, snake) in position.living() {
            let mut safe = safe_moves(position, snake);
            let is_safe = safe.len() == 0 || safe.any(|step| step.direction == moves[me.index()]);
            assert!(is_safe, "{me} went {} in {position}", moves[me.index()]);
        }
        _ = game.step(&moves[..snakes]);
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((kind, rest)) = data.split_first() {
        _ = [solo, duel, any_round][usize::from(kind % 3)](&mut Unstructured::new(rest));
    }
});

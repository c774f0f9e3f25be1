//! Random positions, and whole rounds.

use proptest::{prelude::*, test_runner::RngSeed};
use snake_ai::{BotRng, Cutoff, RoundLimits, SoloBot};
use snake_core::{
    Board, Cell, Direction, Mode, Position, Rules, Setup, SnakeSetup, Solo, SoloGame,
};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Mostly small boards, which snakes crowd, and the sides at which a board's packing changes.
pub(crate) fn boards() -> impl Strategy<Value = Board> {
    let edges = || prop::sample::select(vec![16, 17, 21, 22, 32, 33, 63, 64]);
    let side = || prop_oneof![3 => 4..=12u32, 1 => 4..=64u32, 1 => edges()];
    (side(), side()).prop_map(|(width, height)| Board::new(width, height).unwrap())
}

pub(crate) fn solos() -> impl Strategy<Value = Solo> {
    (prop::sample::select(&Mode::ALL[..]), boards(), any::<u64>())
        .prop_filter_map("a snake too short", |(mode, board, seed)| {
            tangle(mode.into(), board, seed)
        })
}

/// Snakes of any length laid at random, usually a fruit, and half of the time walls and more fruit.
pub(crate) fn tangle<const N: usize>(rules: Rules, board: Board, seed: u64) -> Option<Position<N>> {
    let mut rng = BotRng::new(seed);
    let mut taken = [[false; 64]; 64];
    let is_free = |taken: &[[bool; 64]; 64], cell: Cell| !taken[cell.y as usize][cell.x as usize];
    let around = |cell| {
        Direction::ALL.into_iter().filter_map(move |way| match rules.wraps() {
            true => Some(board.wrapping_neighbour(cell, way)),
            false => board.neighbour(cell, way),
        })
    };
    let bodies: [Vec<Cell>; N] = std::array::from_fn(|_| {
        let length = 3 + rng.below((board.area() / N - 2) as u32) as usize;
        let mut body = Vec::new();
        let mut choices: Vec<_> = board.cells().filter(|&cell| is_free(&taken, cell)).collect();
        while let Some(cell) = pick(&mut rng, &choices).filter(|_| body.len() < length) {
            taken[cell.y as usize][cell.x as usize] = true;
            body.push(cell);
            // Hugging what is already there makes for long snakes.
            let exits = |cell| around(cell).filter(|&next| is_free(&taken, next)).count();
            choices = around(cell).filter(|&next| is_free(&taken, next)).collect();
            choices.sort_by_key(|&next| (exits(next) + 3) % 4);
            choices.truncate(if rng.below(4) == 0 { 3 } else { 1 });
        }
        if rng.below(2) == 0 {
            body.reverse();
        }
        body
    });
    let free: Vec<_> = board.cells().filter(|&cell| is_free(&taken, cell)).collect();
    let fruit = pick(&mut rng, &free).filter(|_| rng.below(20) > 0);
    let snakes = bodies.each_ref().map(|body| SnakeSetup { body, score: 0 });
    let mut position =
        Position::from_setup(&Setup { rules, board, snakes: &snakes, fruit, end: None }).ok()?;
    if rng.below(2) == 0 && position.set_fruit_count(1 + rng.below(16) as u8).is_ok() {
        for _ in 0..free.len() / 4 {
            // An edit is refused if the cell is taken, or if there is fruit enough.
            position.add_wall(pick(&mut rng, &free)?).ok();
            position.add_fruit(pick(&mut rng, &free)?).ok();
        }
    }
    Some(position)
}

fn pick(rng: &mut BotRng, cells: &[Cell]) -> Option<Cell> {
    cells.get(rng.below(cells.len() as u32) as usize).copied()
}

/// Plays `game` until it ends or is cut off, showing `watch` each position and the move chosen.
pub(crate) fn play(
    bot: &mut dyn SoloBot,
    game: &mut SoloGame,
    mut watch: impl FnMut(&Solo, Direction),
) -> Option<Cutoff> {
    let mut limits = RoundLimits::new(game.position().board());
    while !game.is_over() {
        let way = bot.choose(game.position());
        watch(game.position(), way);
        if let Some(cutoff) = limits.record(&game.step(way).unwrap()) {
            return Some(cutoff);
        }
    }
    None
}

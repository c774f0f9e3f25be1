//! `champion` and `champion:fast`: whole rounds, and the first move after a meal, which is the
//! dearest. Whole rounds include the engine's ticks.

use criterion::{Criterion, SamplingMode};
use snake_ai::{BotName, BoxedSoloBot};
use snake_benches::boards;
use snake_core::{Board, Mode, SoloGame};

const BOTS: [BotName; 2] = [BotName::ChampionFast, BotName::Champion];

fn main() {
    let mut criterion = snake_benches::criterion();
    for board in
        [Board::SMALL, Board::MEDIUM, Board::new(17, 15).expect("a valid size"), Board::LARGE]
    {
        whole_rounds(&mut criterion, board);
    }
    for board in boards() {
        first_moves(&mut criterion, board);
    }
    criterion.final_summary();
}

fn build(name: BotName, board: Board) -> BoxedSoloBot {
    name.solo(Mode::Classic, board).expect("an open board")
}

/// Plays a round until the snake has grown to `length`.
fn grow(bot: &mut BoxedSoloBot, board: Board, seed: u64, length: usize) -> SoloGame {
    let mut game = SoloGame::solo(Mode::Classic, board, seed);
    bot.start_round(seed);
    while game.position().snake().length() < length {
        game.step(bot.choose(game.position())).expect("a round that is still on");
    }
    game
}

fn whole_rounds(criterion: &mut Criterion, board: Board) {
    let mut group = criterion.benchmark_group(format!("{board}/fill"));
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for name in BOTS {
        let (mut bot, mut seed) = (build(name, board), 0);
        group.bench_function(name.to_string(), |bencher| {
            bencher.iter(|| {
                seed += 1;
                grow(&mut bot, board, seed, board.area()).ticks()
            });
        });
    }
}

fn first_moves(criterion: &mut Criterion, board: Board) {
    for length in [10, board.area() / 2, board.area() * 9 / 10] {
        let mut fast = build(BotName::ChampionFast, board);
        let games: Vec<_> = (0..4).map(|seed| grow(&mut fast, board, seed, length)).collect();
        let mut group = criterion.benchmark_group(format!("{board}/first move at {length}"));
        for name in BOTS {
            let (mut bot, mut games) = (build(name, board), games.iter().cycle());
            group.bench_function(name.to_string(), |bencher| {
                bencher.iter(|| {
                    bot.start_round(0);
                    games.next().map(|game| bot.choose(game.position()))
                });
            });
        }
    }
}

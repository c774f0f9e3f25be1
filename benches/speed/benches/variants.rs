//! What walls, several fruit, more snakes and unpredictable moves add to a tick. Rates are ticks a second.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use snake_ai::BotRng;
use snake_benches::{Lap, lap_moves, on_laps};
use snake_core::{AnyGame, Board, Cell, Direction, Game, Mode, Position, Rules, Size, UpTo};

fn main() {
    let mut criterion = snake_benches::criterion();
    let (solo, versus) = (Rules::from(Mode::Classic), Rules::versus(15));
    circling::<1>(&mut criterion, "plain", solo, 0);
    circling::<1>(&mut criterion, "walls", solo, 5);
    circling::<1>(&mut criterion, "five_fruit", solo.with_fruit_count(5), 0);
    circling::<2>(&mut criterion, "duel", versus, 0);
    circling::<4>(&mut criterion, "four_snakes", versus, 0);
    for games in [1, 1024, 16_384] {
        random_play::<UpTo>(&mut criterion, games);
        random_play::<UpTo<14>>(&mut criterion, games);
    }
    criterion.final_summary();
}

/// Snakes of length 10 circle the corners of an 11x11 board, with fruit and walls between them.
fn circling<const N: usize>(criterion: &mut Criterion, name: &str, rules: Rules, walls: u8) {
    let (near, far) = (Lap::square(0, 5), Lap::square(6, 5));
    let corners = [near.clone(), far.clone(), near.lowered(6), far.raised(6)];
    let laps: [Lap; N] = std::array::from_fn(|i| corners[i].clone());
    let mut position = on_laps(rules, Board::new(11, 11).unwrap(), &laps, 10, None);
    (0..rules.fruit_count()).for_each(|y| position.add_fruit(Cell::new(5, y)).unwrap());
    (0..walls).for_each(|x| position.add_wall(Cell::new(x, 5)).unwrap());
    let moves = lap_moves(&laps);
    let (mut any, mut game) = (AnyGame::new(&position, 1), Game::new(position, 1));
    let mut group = criterion.benchmark_group(format!("circling/{name}"));
    group.throughput(Throughput::Elements(moves.len() as u64));
    group.bench_function("Game", |bencher| {
        bencher
            .iter(|| moves.iter().for_each(|&tick| _ = black_box(&mut game).step(tick).unwrap()));
    });
    group.bench_function("AnyGame", |bencher| {
        bencher.iter(|| moves.iter().for_each(|tick| _ = black_box(&mut any).step(tick).unwrap()));
    });
}

/// Uniformly random moves on 14x14, with a new round after each crash.
fn random_play<S: Size>(criterion: &mut Criterion, count: usize) {
    let start = Position::<1, S>::start(Mode::Classic, Board::MEDIUM).unwrap();
    let mut games: Vec<_> = (0..count as u64).map(|seed| Game::new(start.clone(), seed)).collect();
    let mut dice = BotRng::new(1);
    let moves: Vec<_> = (0..1 << 18).map(|_| Direction::ALL[dice.below(4) as usize]).collect();
    let mut group = criterion.benchmark_group(format!("random_play/{count}_games"));
    group.throughput(Throughput::Elements(moves.len() as u64));
    group.bench_function(format!("up_to_{}", S::SIDE), |bencher| {
        bencher.iter(|| {
            for moves in moves.chunks(count) {
                for (game, &way) in games.iter_mut().zip(moves) {
                    if game.step(way).unwrap().end.is_some() {
                        game.restart(&start, dice.next_u64());
                    }
                }
            }
        });
    });
}

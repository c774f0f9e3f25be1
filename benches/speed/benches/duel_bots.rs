//! `easy`, `normal`, `expert` and the territory count, over positions from real rounds.
//! Rates are positions a second, and for `search` nodes a second.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use snake_ai::{BotName, DuelBot, Expert, Territory};
use snake_benches::{Lap, boards, on_laps};
use snake_core::{Board, Colour, Duel, DuelGame, Rules};

/// Enough positions that the processor cannot learn their branches by heart.
const POSITIONS: usize = 200;
/// A search is slow enough to make do with fewer.
const SEARCHES: usize = 8;

fn main() {
    let mut criterion = snake_benches::criterion();
    // 11x11 is the board that other duel engines are built for.
    for board in [Board::new(11, 11).unwrap()].into_iter().chain(boards()) {
        let played = played(board);
        territory(&mut criterion, &format!("{board}/played"), &played);
        bots(&mut criterion, &format!("{board}/played"), &played);
        search(&mut criterion, board, &played);

        let crowded = [crowded(board)];
        territory(&mut criterion, &format!("{board}/crowded"), &crowded);
        bots(&mut criterion, &format!("{board}/crowded"), &crowded);
    }
    criterion.final_summary();
}

/// Every seventh position of rounds between two small experts.
fn played(board: Board) -> Vec<Duel> {
    let round = |seed| {
        let mut game = DuelGame::duel(board, Duel::DEFAULT_TARGET, seed).unwrap();
        let mut experts = Colour::DUEL.map(|_| Expert::with_nodes(50));
        experts[1].start_round(1);
        std::iter::from_fn(move || {
            let duel = game.position().clone();
            game.step(Colour::DUEL.map(|me| experts[me.index()].choose(&duel, me))).ok()?;
            Some(duel)
        })
    };
    (0..).flat_map(round).step_by(7).take(POSITIONS).collect()
}

/// Two snakes that nearly fill a half of the board each.
fn crowded(board: Board) -> Duel {
    let rows = board.height() / 4 * 2;
    let top = Lap::sweep(board.width(), rows);
    let length = usize::from(board.width()) * usize::from(rows) * 9 / 10;
    let rules = Rules::versus(Duel::DEFAULT_TARGET);
    on_laps(rules, board, &[top.lowered(rows), top], length, None)
}

fn spaced(duels: &[Duel], count: usize) -> Vec<&Duel> {
    duels.iter().step_by(duels.len().div_ceil(count)).collect()
}

fn territory(criterion: &mut Criterion, name: &str, duels: &[Duel]) {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(duels.len() as u64));
    let still: fn(&Duel) -> Territory = Territory::of;
    for (name, count) in [("territory", still), ("moving tails", Territory::with_moving_tails)] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| duels.iter().for_each(|duel| _ = black_box(count(black_box(duel)))));
        });
    }
}

fn bots(criterion: &mut Criterion, name: &str, duels: &[Duel]) {
    let mut group = criterion.benchmark_group(name);
    for &name in BotName::DUEL {
        let duels = spaced(duels, if name == BotName::Expert { SEARCHES } else { POSITIONS });
        let mut bot = name.duel(duels[0].board()).unwrap();
        group.throughput(Throughput::Elements(duels.len() as u64));
        group.bench_function(name.to_string(), |bencher| {
            bencher.iter(|| {
                bot.start_round(0);
                duels.iter().for_each(|duel| _ = black_box(bot.choose(duel, Colour::Green)));
            });
        });
    }
}

fn search(criterion: &mut Criterion, board: Board, duels: &[Duel]) {
    let (duels, mut expert) = (spaced(duels, SEARCHES), Expert::new());
    let mut run = || -> u64 {
        expert.start_round(0);
        duels.iter().map(|duel| u64::from(expert.search(duel, Colour::Green).nodes)).sum()
    };
    let mut group = criterion.benchmark_group(format!("{board}/played"));
    group.throughput(Throughput::Elements(run()));
    group.bench_function("search", |bencher| bencher.iter(&mut run));
}

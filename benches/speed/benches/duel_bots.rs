//! `easy`, `normal`, `expert` and the territory count, over positions from real rounds.
//! Rates are positions a second, and for `search` nodes a second.

use std::{hint::black_box, iter};

use criterion::{Criterion, Throughput};
use snake_ai::{Bot, BotName, Expert, Territory, bot_seed, safe_moves};
use snake_benches::{Lap, boards, on_laps};
use snake_core::{AnyGame, AnyPosition, Board, CellSet, Colour, Duel, Maze, Rules};

/// Enough positions that the processor cannot learn their branches by heart.
const POSITIONS: usize = 200;
/// A search is slow enough to make do with fewer.
const SEARCHES: usize = 8;
const RULES: Rules = Rules::versus(Duel::DEFAULT_TARGET);

type Positions = Vec<Box<AnyPosition>>;

fn main() {
    let mut criterion = snake_benches::criterion();
    let mut run = |name: String, positions: Positions| {
        territory(&mut criterion, &name, &positions);
        bots(&mut criterion, &name, &positions);
        search(&mut criterion, &name, &positions);
    };
    // 11x11 is the board that other duel engines are built for.
    for board in [Board::new(11, 11).unwrap()].into_iter().chain(boards()) {
        run(format!("{board}/played"), played(RULES, 2, &board.into()));
        run(format!("{board}/crowded"), crowded(board));
        run(format!("{board}/melee"), played(RULES, 4, &board.into()));
    }
    let lawn = Maze::from(Board::LARGE);
    run("20x20/wrapped".into(), played(RULES.with_wrap(true), 2, &lawn));
    run("20x20/five fruit".into(), played(RULES.with_fruit_count(5), 2, &lawn));
    run("20x20/eight snakes".into(), played(RULES, 8, &lawn));
    run("20x20/maze".into(), played(RULES, 2, &Maze::built_in("labyrinth").unwrap()));
    run("64x64/maze".into(), played(RULES, 2, &large_maze()));
    criterion.final_summary();
}

/// Long lanes between walls two cells thick, joined at the ends and in the middle.
fn large_maze() -> Maze {
    let board = Board::new(64, 64).unwrap();
    let walls =
        board.cells().filter(|cell| cell.y % 4 >= 2 && ![0, 16, 31].contains(&(cell.x / 2)));
    Maze::new(board, &walls.collect::<CellSet>())
}

/// Every seventh position, while green lives, of rounds between small experts.
fn played(rules: Rules, snakes: usize, maze: &Maze) -> Positions {
    let round = |seed| {
        let mut game = AnyGame::start(rules, snakes, maze, seed).unwrap();
        let mut experts = Colour::ALL.map(|_| Expert::with_nodes(50));
        for (expert, colour) in experts.iter_mut().zip(Colour::ALL) {
            expert.start_round(bot_seed(seed, colour).into());
        }
        iter::from_fn(move || {
            let position = game.position().to_owned();
            position.living_snake(Colour::Green)?;
            let moves = Colour::ALL.map(|me| experts[me.index()].choose(&position, me));
            game.step(&moves[..snakes]).ok()?;
            Some(position)
        })
    };
    (0..).flat_map(round).step_by(7).take(POSITIONS).collect()
}

/// Two snakes that nearly fill a half of the board each, at those points of their laps where green
/// has a choice: Expert does not search a forced move.
fn crowded(board: Board) -> Positions {
    let rows = board.height() / 4 * 2;
    let top = Lap::sweep(board.width(), rows);
    let length = usize::from(board.width()) * usize::from(rows) * 8 / 10;
    let moves = top.moves();
    let mut duel = on_laps(RULES, board, &[top.lowered(rows), top], length, None);
    let lap = moves.into_iter().map(|way| {
        duel.step([way; 2]).unwrap();
        duel.as_any().to_owned()
    });
    let has_choice = |duel: &AnyPosition| safe_moves(duel, &duel.snakes()[0]).len() > 1;
    lap.filter(|duel| has_choice(duel)).take(POSITIONS).collect()
}

fn spaced(positions: &Positions, count: usize) -> Vec<&AnyPosition> {
    positions.iter().step_by(positions.len().div_ceil(count)).map(|position| &**position).collect()
}

fn territory(criterion: &mut Criterion, name: &str, positions: &Positions) {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(positions.len() as u64));
    let still: fn(&AnyPosition) -> Territory = Territory::of;
    for (name, count) in [("territory", still), ("moving tails", Territory::with_moving_tails)] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                positions.iter().for_each(|position| _ = black_box(count(black_box(position))));
            });
        });
    }
}

fn bots(criterion: &mut Criterion, name: &str, positions: &Positions) {
    let mut group = criterion.benchmark_group(name);
    for &name in BotName::DUEL {
        let positions =
            spaced(positions, if name == BotName::Expert { SEARCHES } else { POSITIONS });
        let mut bot = name.build(positions[0]).unwrap();
        group.throughput(Throughput::Elements(positions.len() as u64));
        group.bench_function(name.to_string(), |bencher| {
            bencher.iter(|| {
                bot.start_round(0);
                positions
                    .iter()
                    .for_each(|position| _ = black_box(bot.choose(position, Colour::Green)));
            });
        });
    }
}

fn search(criterion: &mut Criterion, name: &str, positions: &Positions) {
    let (positions, mut expert) = (spaced(positions, SEARCHES), Expert::new());
    let mut run = || -> u64 {
        expert.start_round(0);
        positions
            .iter()
            .map(|position| u64::from(expert.search(*position, Colour::Green).nodes))
            .sum()
    };
    let nodes = run();
    assert!(nodes >= 10 * positions.len() as u64, "{name} would time no real search");
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(nodes));
    group.bench_function("search", |bencher| bencher.iter(&mut run));
}

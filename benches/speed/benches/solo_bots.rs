//! `wanderer`, `shortest`, `escape`, `loop` and their building blocks, beside a plain queue-based
//! search. Rates are moves a second, and include the engine's tick.

#[path = "../../../snake-ai/tests/solo/plain.rs"]
mod plain;

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use snake_ai::{
    Bodies, BotName, BoxedSoloBot, Cycle, Pathfinder, RoundLimits, flood_fill, tail_distance,
};
use snake_benches::{Lap, boards, on_laps};
use snake_core::{Board, Game, Maze, Mode, Solo};

const BOTS: [BotName; 4] = [BotName::Wanderer, BotName::Shortest, BotName::Escape, BotName::Loop];

/// Short enough that the snake stays near the length at which it started.
const STINT: u64 = 200;

/// Enough moves that the processor cannot learn their branches by heart.
const MOVES: u64 = 20_000;

fn main() {
    let mut criterion = snake_benches::criterion();
    for board in [Board::MEDIUM].into_iter().chain(boards()) {
        let cycle = Cycle::new(Mode::Classic, board).unwrap();
        for length in [10, board.area() * 9 / 10] {
            let lap = [Lap::through(cycle.cells())];
            let start = on_laps(Mode::Classic.into(), board, &lap, length, None);
            stints(&mut criterion, &start);
            blocks(&mut criterion, &start);
        }
        criterion.bench_function(&format!("{board}/cycle"), |bencher| {
            bencher.iter(|| Cycle::new(Mode::Classic, black_box(board)));
        });
    }
    for mode in [Mode::Classic, Mode::Wrap] {
        whole_rounds(&mut criterion, mode);
    }
    mazes(&mut criterion);
    criterion.final_summary();
}

fn built_in(start: &Solo) -> [(String, BoxedSoloBot); 4] {
    BOTS.map(|name| (name.to_string(), name.build_solo(start).unwrap()))
}

/// Plays one round after another from `start`, each for at most `stint` ticks, until `MOVES` have
/// been made. Returns the number made.
fn play(bot: &mut BoxedSoloBot, start: &Solo, stint: u64) -> u64 {
    let mut moves = 0;
    for seed in 0.. {
        let mut game = Game::new(start.clone(), seed);
        let mut limits = RoundLimits::new(start.board());
        bot.start_round(seed);
        while game.ticks() < stint
            && game
                .step(bot.choose(game.position()))
                .is_ok_and(|step| limits.record(&step).is_none())
        {}
        moves += game.ticks();
        if moves >= MOVES {
            break;
        }
    }
    moves
}

fn race(
    criterion: &mut Criterion,
    name: &str,
    bots: impl IntoIterator<Item = (String, BoxedSoloBot)>,
    start: &Solo,
    stint: u64,
) {
    let mut group = criterion.benchmark_group(name);
    for (name, mut bot) in bots {
        group.throughput(Throughput::Elements(play(&mut bot, start, stint)));
        group.bench_function(name, |bencher| bencher.iter(|| play(&mut bot, start, stint)));
    }
}

fn group_name(start: &Solo) -> String {
    format!("{}/length_{}", start.board(), start.snake().length())
}

fn stints(criterion: &mut Criterion, start: &Solo) {
    race(criterion, &group_name(start), built_in(start), start, STINT);
}

fn whole_rounds(criterion: &mut Criterion, mode: Mode) {
    let start = Solo::new(mode, Board::MEDIUM);
    let baselines: [(String, BoxedSoloBot); 2] = [
        ("shortest_plain".into(), Box::new(plain::Shortest)),
        ("escape_plain".into(), Box::new(plain::Escape)),
    ];
    let bots = built_in(&start).into_iter().chain(baselines);
    race(criterion, &format!("whole_rounds/{mode}"), bots, &start, u64::MAX);
}

/// The first moves of rounds in a small maze, and among 2x2 pillars on the largest board.
fn mazes(criterion: &mut Criterion) {
    let board = Board::new(64, 64).unwrap();
    let pillars = board.cells().filter(|cell| cell.x % 8 / 2 == 1 && cell.y % 8 / 2 == 1).collect();
    for maze in [Maze::built_in("gates").unwrap(), Maze::new(board, &pillars)] {
        let start = Solo::in_maze(Mode::Classic, &maze).unwrap();
        let bots =
            BotName::SOLO.iter().map(|name| (name.to_string(), name.build_solo(&start).unwrap()));
        race(criterion, &format!("maze/{}", maze.board()), bots, &start, MOVES);
    }
}

/// Searches from the head to the tail, or over all that the head can reach.
fn blocks(criterion: &mut Criterion, position: &Solo) {
    let (snake, mut finder) = (position.snake(), Pathfinder::new());
    let (head, tail) = (snake.head(), snake.tail());
    let mut group = criterion.benchmark_group(group_name(position));
    group.bench_function("flood_fill", |bencher| {
        bencher.iter(|| flood_fill(black_box(position), head).len());
    });
    group.bench_function("flood_fill_plain", |bencher| {
        bencher.iter(|| plain::distances(black_box(position), head, None, Bodies::Fixed));
    });
    group.bench_function("tail_distance", |bencher| {
        bencher.iter(|| tail_distance(black_box(position), snake));
    });
    group.bench_function("path", |bencher| {
        bencher
            .iter(|| finder.find(black_box(position), head, tail, Bodies::Moving).map(<[_]>::len));
    });
}

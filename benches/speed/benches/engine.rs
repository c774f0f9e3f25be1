//! Each thing that the engine does, on every survey board, with short and nearly full snakes.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput};
use snake_benches::{Lap, boards, lap_moves, on_laps};
use snake_core::{
    AnyReplay, Board, Cell, Direction, End, Game, Mode, Playback, Position, Recorder, Rules, Solo,
};

const DUEL: Rules = Rules::versus(10_000);

fn main() {
    let mut criterion = snake_benches::criterion();
    for board in boards() {
        let (width, height) = (board.width(), board.height());
        // The last two rows are left off the laps, so that the fruit is never eaten.
        let whole = [Lap::sweep(width, height - 2)];
        let rows = (height - 2) / 4 * 2;
        let halves = [Lap::sweep(width, rows), Lap::sweep(width, rows).lowered(rows)];
        for length in [10, whole[0].moves().len() - 1] {
            for mode in Mode::ALL {
                ticks(&mut criterion, mode.into(), board, &whole, length);
            }
            values(&mut criterion, board, &whole, length);
            eating(&mut criterion, board, &whole, length);
        }
        for length in [10, halves[0].moves().len() - 1] {
            ticks(&mut criterion, DUEL, board, &halves, length);
        }
        rounds(&mut criterion, board);
    }
    criterion.final_summary();
}

fn corner(board: Board) -> Option<Cell> {
    board.cells().last()
}

/// Rates are ticks a second.
fn ticks<const N: usize>(
    criterion: &mut Criterion,
    rules: Rules,
    board: Board,
    laps: &[Lap; N],
    length: usize,
) {
    let mut position: Position<N> = on_laps(rules, board, laps, length, corner(board));
    let (moves, name) = (lap_moves(laps), position.mode_name());
    let mut group = criterion.benchmark_group(format!("{board}/length_{length}"));
    group.throughput(Throughput::Elements(moves.len() as u64));
    let mut game = Game::new(position.clone(), 1);
    group.bench_function(format!("tick_{name}"), |bencher| {
        bencher.iter(|| {
            for &tick in &moves {
                black_box(&mut game).step(tick).unwrap();
            }
        });
    });
    if !rules.wraps() {
        group.throughput(Throughput::Elements(1));
        let mut root = position.look_ahead();
        group.bench_function(format!("forward_and_back_{name}"), |bencher| {
            bencher.iter(|| {
                root.play(black_box(moves[0]), |next, _| _ = black_box(next)).unwrap();
            });
        });
    }
}

/// A tick that eats and draws the next fruit, which on a crowded board lands on the snake.
fn eating(criterion: &mut Criterion, board: Board, laps: &[Lap; 1], length: usize) {
    let mut position = on_laps(Mode::Classic.into(), board, laps, length, None);
    let way = laps[0].moves()[0];
    position.place_fruit(position.neighbour(position.snake().head(), way).unwrap()).unwrap();
    let mut seeds = 0..;
    criterion.bench_function(
        &format!("{board}/length_{length}/eat_with_cold_generator"),
        |bencher| {
            bencher.iter_batched_ref(
                || Game::new(position.clone(), seeds.next().unwrap()),
                |game| assert!(game.step(way).unwrap().ate()),
                BatchSize::NumIterations(16),
            );
        },
    );
}

fn values(criterion: &mut Criterion, board: Board, laps: &[Lap; 1], length: usize) {
    let position = on_laps(Mode::Classic.into(), board, laps, length, corner(board));
    let game = Game::new(position.clone(), 1);
    let (diagram, json) = (position.to_string(), serde_json::to_string(&game).unwrap());
    let mut group = criterion.benchmark_group(format!("{board}/length_{length}"));
    group.bench_function("copy", |b| b.iter(|| black_box(&position).clone()));
    group.bench_function("checksum", |b| b.iter(|| black_box(&game).checksum()));
    group.bench_function("print_diagram", |b| b.iter(|| black_box(&position).to_string()));
    group.bench_function("parse_diagram", |b| {
        b.iter(|| black_box(&diagram).parse::<Solo>().unwrap());
    });
    group.bench_function("save_json", |b| {
        b.iter(|| serde_json::to_string(black_box(&game)).unwrap());
    });
    group.bench_function("load_json", |b| {
        b.iter(|| serde_json::from_str::<Game<1>>(black_box(&json)).unwrap());
    });
}

/// A new game, and a whole round that fills the board. The rounds' rates are ticks a second.
fn rounds(criterion: &mut Criterion, board: Board) {
    let lap = [Lap::sweep(board.width(), board.height())];
    let mut recorder = Recorder::new(on_laps(Mode::Classic.into(), board, &lap, 3, None), 1);
    let mut moves = lap[0].moves().into_iter().cycle();
    while recorder.step(moves.next().unwrap_or(Direction::Up)).is_ok() {}
    assert_eq!(recorder.game().position().end(), Some(End::Filled));
    let replay = recorder.replay();
    let file = serde_json::to_string(&replay).unwrap();

    let mut group = criterion.benchmark_group(board.to_string());
    group.bench_function("new_game", |b| {
        b.iter(|| Game::solo(Mode::Classic, black_box(board), black_box(7)));
    });
    let mut game = replay.game();
    group.bench_function("restart", |b| {
        b.iter(|| game.restart(black_box(&replay.start), black_box(7)));
    });
    let mut playback = Playback::new(replay.clone().into()).unwrap();
    let mut places = (0..).map(|i: u64| i * 7919 % replay.moves.len() as u64);
    group.bench_function("seek", |b| b.iter(|| playback.seek(places.next().unwrap())));
    group.throughput(Throughput::Elements(replay.moves.len() as u64));
    group.bench_function("whole_round", |b| b.iter(|| black_box(&replay).play().unwrap()));
    group.bench_function("verify_replay_file", |b| {
        b.iter(|| AnyReplay::from_json(black_box(&file)).unwrap().verify().unwrap());
    });
}

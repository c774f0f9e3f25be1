//! One tick beside battlesnake-game-types: snakes of length 10 circle an 11x11 board without
//! eating. Each iteration is 96 ticks, which the peer's snakes survive on their 100 health.

use std::{hint::black_box, time::Duration};

use battlesnake_game_types::{
    compact_representation::StandardCellBoard4Snakes11x11 as PeerBoard,
    types::{
        HealthGettableGame, Move, SimulableGame, SimulatorInstruments, SnakeId, build_snake_id_map,
    },
    wire_representation,
};
use criterion::{Criterion, Throughput};
use serde_json::{Value, json};
use snake_benches::{Lap, lap_moves, on_laps};
use snake_core::{Board, Cell, Direction, Game, Mode, Position, Rules, UpTo};

const TICKS: usize = 96;

fn main() {
    let mut criterion = snake_benches::criterion();
    compare(&mut criterion, "solo", Mode::Classic.into(), [Lap::square(0, 5)]);
    let duel = Rules::versus(15);
    compare(&mut criterion, "duel", duel, [Lap::square(0, 5), Lap::square(6, 5)]);
    criterion.final_summary();
}

fn compare<const N: usize>(criterion: &mut Criterion, name: &str, rules: Rules, laps: [Lap; N]) {
    let board = Board::new(11, 11).unwrap();
    let position = on_laps(rules, board, &laps, 10, Some(Cell::new(5, 5)));
    let moves: Vec<_> = lap_moves(&laps).into_iter().cycle().take(TICKS).collect();
    let peer_start = to_peer(&position);
    let peer_moves: Vec<_> = moves.iter().map(|tick| tick.map(to_peer_move)).collect();

    let mut group = criterion.benchmark_group(format!("96_ticks/{name}"));
    group.throughput(Throughput::Elements(TICKS as u64));
    let mut game = Game::new(position.clone(), 1);
    group.bench_function("snake-core", |bencher| {
        bencher.iter(|| {
            for &tick in &moves {
                // Hiding the game makes every tick load and store it, as a caller's would.
                black_box(&mut game).step(tick).unwrap();
            }
        });
    });
    assert_eq!(game.position(), &position);
    group.bench_function("battlesnake-game-types", |bencher| {
        bencher.iter(|| {
            let end = peer_moves.iter().fold(black_box(peer_start), peer_tick);
            assert!((0..N).all(|i| end.is_alive(&SnakeId(i as u8))));
        });
    });
    group.finish();

    let mut group = criterion.benchmark_group(format!("copy/{name}"));
    group.bench_function("snake-core", |bencher| bencher.iter(|| black_box(&position).clone()));
    let sized: Position<N, UpTo<11>> = position.to_string().parse().unwrap();
    group.bench_function("snake-core, sized", |bencher| bencher.iter(|| black_box(&sized).clone()));
    group.bench_function("battlesnake-game-types", |bencher| {
        bencher.iter(|| *black_box(&peer_start));
    });
    group.finish();
}

#[derive(Debug)]
struct Unobserved;

impl SimulatorInstruments for Unobserved {
    fn observe_simulation(&self, _: Duration) {}
}

fn peer_tick<const N: usize>(board: PeerBoard, moves: &[Move; N]) -> PeerBoard {
    let moves = (0..).map(SnakeId).zip(moves.map(|way| [way]));
    board.simulate_with_moves(&Unobserved, moves).next().unwrap().1
}

/// The peer's `y` grows upward, so with the same coordinates up and down swap.
fn to_peer_move(direction: Direction) -> Move {
    [Move::Down, Move::Right, Move::Up, Move::Left][direction as usize]
}

fn to_peer<const N: usize>(position: &Position<N>) -> PeerBoard {
    let point = |cell: Cell| json!({"x": cell.x, "y": cell.y});
    let snakes: Vec<Value> = (0..N)
        .zip(position.snakes())
        .map(|(i, snake)| {
            let body: Vec<_> = snake.cells().map(point).collect();
            json!({"id": i.to_string(), "name": "", "health": 100, "head": body[0], "body": body})
        })
        .collect();
    let food: Vec<_> = position.fruit().into_iter().map(point).collect();
    let game: wire_representation::Game = serde_json::from_value(json!({
        "game": {"id": "", "ruleset": {"name": "standard", "version": ""}, "timeout": 500},
        "turn": 0,
        "you": snakes[0],
        "board": {"width": 11, "height": 11, "food": food, "hazards": [], "snakes": snakes},
    }))
    .unwrap();
    game.as_cell_board(&build_snake_id_map(&game)).unwrap()
}

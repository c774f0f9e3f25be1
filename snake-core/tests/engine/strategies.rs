//! Random rounds that last long enough to eat, crowd the board and collide.

use std::ops::RangeInclusive;

use proptest::{prelude::*, test_runner::RngSeed};
use snake_core::{AnyGame, AnyPosition, Board, Cell, Direction, Maze, Mode, Rules};

pub(crate) fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2027);
    ProptestConfig { cases: 200, rng_seed, failure_persistence: None, ..Default::default() }
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub(crate) start: Box<AnyPosition>,
    pub(crate) seed: u64,
    pub(crate) moves: Vec<Vec<Direction>>,
}

impl Round {
    pub(crate) fn game(&self) -> AnyGame {
        AnyGame::new(&self.start, self.seed)
    }
}

/// Solo rounds, duels and melees, a third each.
pub(crate) fn any_round() -> impl Strategy<Value = Round> {
    prop_oneof![round(1..=1, 64), round(2..=2, 64), round(3..=8, 64)]
}

/// Half have walls, and half several fruit.
fn start(snakes: usize, longest: u32) -> impl Strategy<Value = Box<AnyPosition>> {
    let side = |min: u32| prop_oneof![6 => min..min + 4, 1 => min..=longest, 1 => Just(longest)];
    let board = (side(if snakes == 1 { 4 } else { 8 }), side(if snakes < 3 { 4 } else { 7 }));
    let walls = prop_oneof![Just(vec![]), prop::collection::vec(any::<[u8; 2]>(), 1..9)];
    let fruit_count = prop_oneof![Just(1), 2..=16u8];
    let rules = (prop::sample::select(&Mode::ALL[..]), 1..20u32, any::<bool>(), fruit_count);
    (board, walls, rules).prop_map(move |((width, height), walls, (mode, target, wraps, fruit))| {
        let rules = if snakes == 1 { mode.into() } else { Rules::versus(target).with_wrap(wraps) };
        let lawn = Maze::from(Board::new(width, height).unwrap());
        let mut start = AnyPosition::start(rules.with_fruit_count(fruit), snakes, &lawn).unwrap();
        for [x, y] in walls {
            _ = start.add_wall(Cell::new(x % width as u8, y % height as u8));
        }
        start
    })
}

pub(crate) fn round(
    snakes: RangeInclusive<usize>,
    longest_side: u32,
) -> impl Strategy<Value = Round> {
    let start = snakes.prop_flat_map(move |snakes| start(snakes, longest_side));
    let whims = prop::collection::vec(any::<u64>(), 0..300);
    (start, any::<u64>(), whims).prop_map(|(start, seed, whims)| {
        let mut game = AnyGame::new(&start, seed);
        let play = |whims: u64| {
            let moves = choose_all(game.position(), whims);
            game.step(&moves).ok().map(|_| moves)
        };
        Round { moves: whims.into_iter().map_while(play).collect(), start, seed }
    })
}

pub(crate) fn choose_all(position: &AnyPosition, whims: u64) -> Vec<Direction> {
    (0..position.snake_count()).map(|i| choose(position, i, whims.to_le_bytes()[i])).collect()
}

/// Mostly a free cell towards a fruit, and now and then anything at all.
pub(crate) fn choose(position: &AnyPosition, snake: usize, whim: u8) -> Direction {
    let any = Direction::ALL[usize::from(whim % 4)];
    let snake = &position.snakes()[snake];
    let cost = |way: &Direction| {
        let to = position.neighbour(snake.head(), *way);
        let to = to.filter(|&to| !position.occupied().contains(to) || to == snake.tail());
        let distance =
            |to: Cell| position.fruits().map(|at| to.x.abs_diff(at.x) + to.y.abs_diff(at.y)).min();
        to.and_then(distance).unwrap_or(u8::MAX)
    };
    let ways = [any, any.turn_left(), any.turn_right(), any.opposite()];
    if whim < 8 { any } else { ways.into_iter().min_by_key(cost).unwrap() }
}

//! Random rounds that last long enough to eat, crowd the board and collide.

use proptest::{prelude::*, test_runner::RngSeed};
use snake_core::{Board, Direction, Duel, Game, Mode, Position, Solo};

pub(crate) fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2027);
    ProptestConfig { cases: 200, rng_seed, failure_persistence: None, ..Default::default() }
}

fn board(min_width: u32) -> impl Strategy<Value = Board> {
    let side = |min: u32| prop_oneof![6 => min..min + 4, 1 => min..=64, 1 => Just(64)];
    (side(min_width), side(4)).prop_map(|(width, height)| Board::new(width, height).unwrap())
}

#[derive(Clone, Debug)]
pub(crate) struct Round<const N: usize> {
    pub(crate) start: Position<N>,
    pub(crate) seed: u64,
    pub(crate) moves: Vec<[Direction; N]>,
}

impl<const N: usize> Round<N> {
    pub(crate) fn game(&self) -> Game<N> {
        Game::new(self.start.clone(), self.seed)
    }
}

pub(crate) fn solo_round() -> impl Strategy<Value = Round<1>> {
    let modes = prop::sample::select(&Mode::ALL[..]);
    round((modes, board(4)).prop_map(|(mode, board)| Solo::new(mode, board)))
}

pub(crate) fn duel_round() -> impl Strategy<Value = Round<2>> {
    round((board(8), 1..20u32).prop_map(|(board, target)| Duel::new(board, target).unwrap()))
}

fn round<const N: usize>(
    start: impl Strategy<Value = Position<N>>,
) -> impl Strategy<Value = Round<N>> {
    let whims = prop::collection::vec(prop::array::uniform::<_, N>(any::<u8>()), 0..300);
    (start, any::<u64>(), whims).prop_map(|(start, seed, whims)| {
        let mut game = Game::new(start.clone(), seed);
        let play = |whims: [u8; N]| {
            let moves = std::array::from_fn(|i| choose(game.position(), i, whims[i]));
            game.step(moves).ok().map(|_| moves)
        };
        Round { moves: whims.into_iter().map_while(play).collect(), start, seed }
    })
}

/// Mostly a free cell towards the fruit, and now and then anything at all.
pub(crate) fn choose<const N: usize>(position: &Position<N>, snake: usize, whim: u8) -> Direction {
    let any = Direction::ALL[usize::from(whim % 4)];
    let snake = &position.snakes()[snake];
    let cost = |way: &Direction| match (position.neighbour(snake.head(), *way), position.fruit()) {
        (Some(to), Some(fruit)) if !position.occupied().contains(to) || to == snake.tail() => {
            to.x.abs_diff(fruit.x) + to.y.abs_diff(fruit.y)
        }
        _ => u8::MAX,
    };
    let ways = [any, any.turn_left(), any.turn_right(), any.opposite()];
    if whim < 8 { any } else { ways.into_iter().min_by_key(cost).unwrap() }
}

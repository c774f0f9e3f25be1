//! `champion` always fills the board, and does so in few moves.

use proptest::{prelude::*, test_runner::RngSeed};
use snake_ai::{Bodies, BotRng, Champion, ChampionWeights, SoloBot, distance, safe_moves};
use snake_core::{Board, Cell, Direction, End, Mode, Setup, SnakeSetup, Solo, SoloGame};

const FAST: u16 = Champion::FAST_EFFORT;
const BEST: u16 = Champion::DEFAULT_EFFORT;

fn free_cells(position: &Solo) -> impl Iterator<Item = Cell> {
    position.board().cells().filter(|&cell| !position.occupied().contains(cell))
}

/// Plays to the next meal, which must come within as many moves as the board has cells.
fn eat(bot: &mut Champion, position: &mut Solo) {
    let start = position.clone();
    for _ in 0..position.board().area() {
        let way = bot.choose(position);
        assert!(
            safe_moves(position, position.snake()).any(|step| step.direction == way),
            "{start}"
        );
        if position.step(way).unwrap().ate() {
            return;
        }
    }
    panic!("no meal from\n{start}");
}

fn moves_to_fill(bot: &mut Champion, mode: Mode, board: Board, seed: u64) -> u64 {
    let mut game = SoloGame::solo(mode, board, seed);
    bot.start_round(seed);
    while !game.is_over() {
        game.step(bot.choose(game.position())).unwrap();
        assert!(game.ticks() <= board.area().pow(2) as u64);
    }
    assert_eq!(game.position().end(), Some(End::Filled));
    game.ticks()
}

fn mean_moves(effort: u16, mode: Mode, board: Board, rounds: u64) -> u64 {
    let mut bot = Champion::new(mode, board, effort).unwrap();
    (0..rounds).map(|seed| moves_to_fill(&mut bot, mode, board, seed)).sum::<u64>() / rounds
}

/// Shows `visit` every snake that ends in `body`, head first, and that `visit` has not cut short.
fn grow(mode: Mode, board: Board, body: &mut Vec<Cell>, visit: &mut impl FnMut(&Solo) -> bool) {
    let snakes = &[SnakeSetup { body, score: 0 }];
    let setup = Setup { rules: mode.into(), board, snakes, fruit: None, end: None };
    if body.len() == board.area() || (body.len() >= 3 && !visit(&Solo::from_setup(&setup).unwrap()))
    {
        return;
    }
    let empty = Solo::new(mode, board);
    for way in Direction::ALL {
        if let Some(cell) = empty.neighbour(body[0], way).filter(|cell| !body.contains(cell)) {
            body.insert(0, cell);
            grow(mode, board, body, visit);
            body.remove(0);
        }
    }
}

fn every_snake(mode: Mode, board: Board, mut visit: impl FnMut(&Solo) -> bool) {
    board.cells().for_each(|tail| grow(mode, board, &mut vec![tail], &mut visit));
}

fn with_each_fruit(position: &Solo) -> impl Iterator<Item = Solo> {
    free_cells(position).map(|fruit| {
        let mut position = position.clone();
        position.place_fruit(fruit).unwrap();
        position
    })
}

/// The step of the induction, for every snake on the streets and every fruit.
#[test]
fn every_meal_on_the_smallest_boards_keeps_the_snake_on_the_streets() {
    for (mode, size) in [
        (Mode::Classic, "4"),
        (Mode::Wrap, "4"),
        (Mode::Classic, "4x5"),
        (Mode::Classic, "5x4"),
        (Mode::Calm, "5"),
    ] {
        let board: Board = size.parse().unwrap();
        for effort in if board.area() <= 20 { &[FAST, BEST][..] } else { &[FAST] } {
            let mut bot = Champion::new(mode, board, *effort).unwrap();
            assert!(bot.features(&Solo::new(mode, board)).is_some());
            let mut filled = 0;
            every_snake(mode, board, |snake| {
                if bot.features(snake).is_none() {
                    return false;
                }
                for mut position in with_each_fruit(snake) {
                    eat(&mut bot, &mut position);
                    assert!(bot.features(&position).is_some(), "{snake}");
                    filled += usize::from(position.end() == Some(End::Filled));
                }
                true
            });
            assert!(filled >= board.area());
        }
    }
}

#[test]
fn every_position_on_4x4_gets_a_safe_move_if_it_has_one() {
    let board = "4".parse().unwrap();
    let mut bots = [FAST, 2].map(|effort| Champion::new(Mode::Classic, board, effort).unwrap());
    let mut asked = 0;
    every_snake(Mode::Classic, board, |snake| {
        let safe: Vec<_> = safe_moves(snake, snake.snake()).map(|step| step.direction).collect();
        for position in with_each_fruit(snake).chain([snake.clone()]) {
            for bot in &mut bots {
                let way = bot.choose(&position);
                assert!(safe.is_empty() || safe.contains(&way), "{position}");
                asked += 1;
            }
        }
        true
    });
    assert!(asked > 100_000);
}

#[derive(Clone, Copy, Debug)]
enum Gardener {
    Random,
    /// Never lets the tail move, where it can help it.
    Nearest,
    /// Picks fenced-off cells first.
    Farthest,
    BehindTheTail,
}

impl Gardener {
    const ALL: [Self; 4] = [Self::Random, Self::Nearest, Self::Farthest, Self::BehindTheTail];

    fn plant(self, position: &Solo, rng: &mut BotRng) -> Option<Cell> {
        let (head, tail) = (position.snake().head(), position.snake().tail());
        let steps =
            |from, to| distance(position, from, to, Bodies::Fixed).map_or(9_999, |d| d as i64);
        free_cells(position).min_by_key(|&cell| {
            let rank = match self {
                Self::Random => 0,
                Self::Nearest => steps(head, cell),
                Self::Farthest => -steps(head, cell),
                Self::BehindTheTail => steps(tail, cell),
            };
            (rank, rng.next_u64())
        })
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_fruit_and_no_weights_stop_it(
        mode in prop::sample::select(&Mode::ALL[..]),
        (width, height) in (4..=11u32, 4..=11u32),
        effort in prop::sample::select(vec![FAST, 1, 6]),
        gardener in prop::sample::select(&Gardener::ALL[..]),
        weights in prop::option::of(any::<[[i16; 4]; 6]>().prop_map(ChampionWeights)),
        seed: u64,
    ) {
        let board = Board::new(width, height).unwrap();
        prop_assume!(mode.wraps() || board.area().is_multiple_of(2));
        let bot = Champion::new(mode, board, effort).unwrap();
        let mut bot = bot.with_weights(weights.unwrap_or_default());
        let (mut position, mut rng) = (Solo::new(mode, board), BotRng::new(seed));
        while let Some(fruit) = gardener.plant(&position, &mut rng) {
            position.place_fruit(fruit).unwrap();
            eat(&mut bot, &mut position);
        }
        prop_assert_eq!(position.end(), Some(End::Filled));
    }
}

#[test]
fn it_needs_under_half_the_moves_of_a_fixed_loop_on_odd_and_thin_boards() {
    for (mode, size) in [(Mode::Classic, "15x14"), (Mode::Wrap, "15"), (Mode::Wrap, "63x5")] {
        let board: Board = size.parse().unwrap();
        let fixed_loop = board.area().pow(2) as u64 / 4;
        assert!(mean_moves(FAST, mode, board, 10) < fixed_loop / 2, "{mode} {board}");
    }
}

/// Giving up on trips that need many searches doubles this figure.
#[test]
fn it_stays_tidy_on_the_largest_board() {
    assert!(mean_moves(FAST, Mode::Classic, "64".parse().unwrap(), 1) < 900_000);
}

#[test]
fn it_beats_the_published_record() {
    assert!(mean_moves(FAST, Mode::Classic, Board::SMALL, 200) < 960);
    assert!(mean_moves(FAST, Mode::Classic, Board::MEDIUM, 100) < 3_100);
    assert!(mean_moves(FAST, Mode::Classic, Board::LARGE, 40) < 11_000);
    assert!(mean_moves(FAST, Mode::Classic, "30".parse().unwrap(), 12) < 47_651);
    assert!(mean_moves(BEST, Mode::Classic, Board::SMALL, 20) < 900);
    assert!(mean_moves(BEST, Mode::Classic, Board::MEDIUM, 6) < 2_800);
}

#[test]
fn it_uses_the_wrapped_edges() {
    let [walled, wrapped] = [Mode::Classic, Mode::Wrap].map(|m| mean_moves(4, m, Board::SMALL, 20));
    assert!(wrapped < walled * 9 / 10, "{wrapped} against {walled}");
}

#[test]
fn it_refuses_a_walled_odd_board_as_loop_does() {
    let odd = "5x7".parse().unwrap();
    let refusal = snake_ai::Loop::new(Mode::Classic, odd).unwrap_err();
    assert_eq!(Champion::new(Mode::Classic, odd, BEST).unwrap_err(), refusal);
}

#[test]
fn a_round_does_not_depend_on_earlier_ones() {
    let mut used = Champion::new(Mode::Wrap, "7".parse().unwrap(), BEST).unwrap();
    moves_to_fill(&mut used, Mode::Wrap, "7".parse().unwrap(), 1);
    let mut fresh = Champion::new(Mode::Classic, Board::SMALL, BEST).unwrap();
    let mut game = SoloGame::solo(Mode::Classic, Board::SMALL, 2);
    used.start_round(3);
    fresh.start_round(3);
    while !game.is_over() {
        let way = fresh.choose(game.position());
        assert_eq!(used.choose(game.position()), way);
        game.step(way).unwrap();
    }
}

#[test]
fn one_bot_can_take_turns_at_several_rounds() {
    let sizes = [(Mode::Classic, "6"), (Mode::Classic, "6"), (Mode::Wrap, "6"), (Mode::Wrap, "5")];
    let mut games: Vec<_> = (sizes.into_iter().zip(1..))
        .map(|((mode, size), seed)| SoloGame::solo(mode, size.parse().unwrap(), seed))
        .collect();
    let mut bot = Champion::new(Mode::Classic, Board::SMALL, BEST).unwrap();
    for _ in 0..36 * 36 {
        for game in games.iter_mut().filter(|game| !game.is_over()) {
            game.step(bot.choose(game.position())).unwrap();
        }
    }
    assert!(games.iter().all(|game| game.position().end() == Some(End::Filled)));
}

#[test]
fn it_allocates_nothing_once_it_is_built() {
    for (effort, mode) in [FAST, BEST].into_iter().flat_map(|it| Mode::ALL.map(|mode| (it, mode))) {
        let mut bot = Champion::new(mode, Board::SMALL, effort).unwrap();
        let mut game = SoloGame::solo(mode, Board::SMALL, 1);
        let round = || while game.step(bot.choose(game.position())).is_ok() {};
        assert_eq!(allocation_counter::measure(round).count_total, 0);
    }
}

use std::collections::VecDeque;

use proptest::prelude::*;
use snake_ai::{BotName, BoxedSoloBot, Escape, Loop, Shortest, SoloBot, Wanderer, safe_moves};
use snake_core::{
    Board, Cell,
    Direction::{self, Down, Left, Right, Up},
    End, Game, Maze, Mode, Rules, Setup, SnakeSetup, Solo, SoloGame,
};

use crate::{
    common::{play, seeded, solos},
    plain,
};

const BOTS: [BotName; 4] = [BotName::Wanderer, BotName::Shortest, BotName::Escape, BotName::Loop];

fn build(name: BotName) -> BoxedSoloBot {
    name.solo(Mode::Classic, Board::SMALL).unwrap()
}

fn board(size: &str) -> Board {
    size.parse().unwrap()
}

fn solo(diagram: &str) -> Solo {
    diagram.parse().unwrap()
}

fn in_maze(mode: Mode, fruit_count: u8, maze: &Maze) -> Solo {
    Solo::in_maze(Rules::from(mode).with_fruit_count(fruit_count), maze).unwrap()
}

/// A maze with a dead end, and lanes that are one cell wide.
const RAGGED: &str = "
    . . . . . # . #
    . # . . . . . .
    . # . . . . # .
    . . . . . . . .
    . . . # # . . .
    # . . . . . . .";

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn positions_in_any_order_get_the_plain_answer(positions in [solos(), solos(), solos()]) {
        let (mut shortest, mut escape) = (Shortest::new(), Escape::new());
        for position in positions.iter().chain(positions.iter().rev()) {
            assert_eq!(shortest.choose(position), plain::Shortest.choose(position));
            assert_eq!(escape.choose(position), plain::Escape.choose(position));
        }
    }

    #[test]
    fn a_move_is_safe_if_any_is(position in solos(), seed: u64) {
        for name in BOTS {
            let (mut bot, mut game) = (build(name), Game::new(position.clone(), seed));
            for _ in 0..40 {
                let position = game.position();
                let safe: Vec<_> = safe_moves(position, position.snake()).collect();
                let way = bot.choose(position);
                assert!(safe.is_empty() || safe.iter().any(|step| step.direction == way), "{name}");
                game.step(way).ok();
            }
        }
    }
}

/// Each move is the plain bot's, or the next on the path that the plain bot set off along.
#[test]
fn whole_rounds_keep_to_the_plain_paths() {
    let open = [(Mode::Classic, "8"), (Mode::Wrap, "9x7"), (Mode::Calm, "5x6")]
        .map(|(mode, size)| Solo::new(mode, board(size)));
    let mazes = [(Mode::Classic, 1), (Mode::Wrap, 4)]
        .map(|(mode, count)| in_maze(mode, count, &RAGGED.parse().unwrap()));
    for start in open.iter().chain(&mazes) {
        for seed in 0..5 {
            let game = Game::new(start.clone(), seed);
            compare(&mut Shortest::new(), &mut plain::Shortest, game.clone(), plain::shortest_trip);
            compare(&mut Escape::new(), &mut plain::Escape, game, |position| {
                let has_choice = safe_moves(position, position.snake()).count() > 1;
                plain::safe_trip(position).filter(|_| has_choice)
            });
        }
    }
}

fn compare(
    bot: &mut dyn SoloBot,
    oracle: &mut dyn SoloBot,
    mut game: SoloGame,
    plan: impl Fn(&Solo) -> Option<Vec<Direction>>,
) {
    let mut path = VecDeque::new();
    play(bot, &mut game, |position, way| {
        if path.is_empty() {
            path.extend(plan(position).into_iter().flatten());
        }
        assert_eq!(
            way,
            path.pop_front().unwrap_or_else(|| oracle.choose(position)),
            "{position:?}"
        );
    });
}

/// Every snake of `length` on `board`, head first.
fn every_body(board: Board, length: usize) -> Vec<Vec<Cell>> {
    let grow = |body: &Vec<Cell>| {
        let around = Direction::ALL.map(|way| board.neighbour(body[body.len() - 1], way));
        let free = around.into_iter().flatten().filter(|cell| !body.contains(cell));
        free.map(|cell| [body, &[cell][..]].concat()).collect::<Vec<_>>()
    };
    let heads = board.cells().map(|head| vec![head]).collect();
    (1..length).fold(heads, |bodies: Vec<_>, _| bodies.iter().flat_map(grow).collect())
}

/// A bot makes one move, and is then shown each position that has its head and tail where it
/// expects them. Some differ only in the mode, the fruit, or the order of the body.
#[test]
fn a_plan_is_kept_only_where_it_still_holds() {
    let board = board("4");
    let bodies = every_body(board, 10);
    let lay = |mode: Mode, body: &[Cell], fruit: [u8; 2]| {
        let (rules, snakes) = (mode.into(), &[SnakeSetup { body, score: 0 }]);
        Solo::from_setup(&Setup { rules, board, snakes, fruit: Some(fruit.into()), end: None }).ok()
    };
    let (mut bot, mut fresh) = (Shortest::new(), Shortest::new());
    let mut reordered = 0;
    for start in bodies.iter().filter_map(|body| lay(Mode::Classic, body, [0, 1])) {
        let mut expected = start.clone();
        bot.start_round(0);
        expected.step(bot.choose(&start)).unwrap();
        let planned = bot.choose(&expected);
        let ends = (expected.snake().head(), expected.snake().tail());
        for body in bodies.iter().filter(|body| (body[0], body[9]) == ends) {
            let variants = [(Mode::Classic, [0, 1]), (Mode::Classic, [3, 3]), (Mode::Wrap, [0, 1])];
            for decoy in variants.into_iter().filter_map(|(mode, fruit)| lay(mode, body, fruit)) {
                bot.start_round(0);
                fresh.start_round(0);
                bot.choose(&start);
                let right = fresh.choose(&decoy);
                assert_eq!(bot.choose(&decoy), right, "{start:?}{decoy:?}");
                let looks_alike = (decoy.mode(), decoy.fruit(), decoy.occupied())
                    == (expected.mode(), expected.fruit(), expected.occupied());
                reordered += u32::from(looks_alike && right != planned);
            }
        }
    }
    assert!(reordered > 0, "the order of the body never mattered");
}

#[test]
fn only_shortest_eats_in_a_dead_end() {
    let position = solo(
        "
        * . G . .
        > > ^ . .
        ^ < < < .
        > > > ^ .
        ^ < < < .
        ",
    );
    assert_eq!(Shortest::new().choose(&position), Left);
    assert_eq!(Escape::new().choose(&position), Right);
}

#[test]
fn the_seekers_cross_a_wrapped_edge() {
    let grid = "
        . . G . .
        > > ^ . .
        . . . . .
        . . . . .
        . . * . .";
    for name in [BotName::Shortest, BotName::Escape] {
        assert_eq!(build(name).choose(&solo(&format!("wrap\n{grid}"))), Up);
        assert_eq!(build(name).choose(&solo(&format!("calm\n{grid}"))), Up);
    }
}

#[test]
fn a_trapped_bot_goes_straight_on() {
    let position = solo(
        "
        . . . *
        . . . .
        v < . .
        G ^ < .
        ",
    );
    for name in BOTS {
        assert_eq!(build(name).choose(&position), Down, "{name}");
    }
}

#[test]
fn escape_never_crashes_or_bumps_from_the_start() {
    for mode in Mode::ALL {
        for size in ["4", "5", "7x10", "14", "34x4", "4x40"] {
            for seed in 0..4 {
                let mut game = SoloGame::solo(mode, board(size), seed);
                let cutoff = play(&mut Escape::new(), &mut game, |position, _| {
                    assert_eq!(position.snake().length(), position.score() as usize + 3);
                });
                assert!(cutoff.is_some() || game.position().end() == Some(End::Filled));
            }
        }
    }
}

#[test]
fn escape_never_crashes_among_walls_and_several_fruit() {
    for maze in [RAGGED.parse().unwrap(), Maze::from(board("6")), Maze::built_in("gates").unwrap()]
    {
        for (mode, count) in [(Mode::Classic, 1), (Mode::Classic, 16), (Mode::Wrap, 3)] {
            for seed in 0..10 {
                let mut game = Game::new(in_maze(mode, count, &maze), seed);
                let cutoff = play(&mut Escape::new(), &mut game, |_, _| ());
                assert!(
                    cutoff.is_some() || game.position().end() == Some(End::Filled),
                    "{}",
                    game.position()
                );
            }
        }
    }
}

#[test]
fn loop_fills_each_built_in_maze() {
    for name in Maze::NAMES {
        for mode in [Mode::Classic, Mode::Wrap] {
            let start = in_maze(mode, 3, &Maze::built_in(name).unwrap());
            let mut bot = BotName::Loop.build_solo(&start).unwrap();
            let mut game = Game::new(start, 1);
            assert_eq!(play(&mut bot, &mut game, |_, _| ()), None);
            assert_eq!(game.position().end(), Some(End::Filled), "{name} {mode}");
        }
    }
}

#[test]
fn loop_fills_every_kind_of_board() {
    // One bot plays them all, since it must answer for a board that it was not built for.
    let mut bot = Loop::new(Mode::Classic, Board::SMALL).unwrap();
    for mode in Mode::ALL {
        for (width, height) in (4..=9).flat_map(|width| (4..=9).map(move |height| (width, height)))
        {
            let board = Board::new(width, height).unwrap();
            if Loop::new(mode, board).is_ok() {
                let mut game = SoloGame::solo(mode, board, 1);
                assert_eq!(play(&mut bot, &mut game, |_, _| ()), None);
                assert_eq!(game.position().end(), Some(End::Filled), "{mode} {board}");
            } else {
                assert_eq!((mode, board.area() % 2), (Mode::Classic, 1));
            }
        }
    }
}

#[test]
fn wanderer_goes_straight_four_times_in_five_and_turns_evenly() {
    let shares = |position: &Solo| {
        let mut bot = Wanderer::new();
        let mut counts = [0; 4];
        (0..100_000).for_each(|_| counts[bot.choose(position) as usize] += 1);
        [Up, Right, Down].map(|way| (counts[way as usize] + 500) / 1000)
    };
    assert_eq!(shares(&Solo::new(Mode::Classic, Board::SMALL)), [10, 80, 10]);
    assert_eq!(shares(&solo(". . . . \n . > > G \n . . . . \n . . . .")), [50, 0, 50]);
    assert_eq!(shares(&solo("> > G . \n . . . . \n . . . . \n . . . .")), [0, 80, 20]);
}

#[test]
fn a_round_depends_on_its_seeds_alone() {
    let moves = |bot: &mut BoxedSoloBot, seed| {
        let mut moves = Vec::new();
        bot.start_round(seed);
        play(bot, &mut SoloGame::solo(Mode::Classic, Board::SMALL, 5), |_, way| moves.push(way));
        moves
    };
    for name in BOTS {
        let mut bot = build(name);
        let (first, other) = (moves(&mut bot, 1), moves(&mut bot, 2));
        assert_eq!(moves(&mut bot, 1), first, "{name}");
        assert_eq!(other != first, name == BotName::Wanderer, "{name}");
    }
}

#[test]
fn no_move_allocates() {
    for name in BOTS {
        let mut bot = build(name);
        for mode in Mode::ALL {
            for size in ["6", "14", "20", "30x20", "64"] {
                let mut game = SoloGame::solo(mode, board(size), 3);
                let allocations = allocation_counter::measure(|| {
                    bot.start_round(4);
                    while game.ticks() < 10_000 && game.step(bot.choose(game.position())).is_ok() {}
                });
                assert_eq!(allocations.count_total, 0, "{name} {mode} {size}");
            }
        }
    }
}

#[test]
fn loop_forgets_other_mazes_and_positions_when_a_round_starts() {
    let start = |name| in_maze(Mode::Classic, 1, &Maze::built_in(name).unwrap());
    let (pond, pillars) = (start("pond"), start("pillars"));
    assert_eq!(pond.wall_count(), pillars.wall_count());
    let ticks_to_fill = |bot: &mut Loop| {
        bot.start_round(1);
        let mut game = Game::new(pillars.clone(), 1);
        play(bot, &mut game, |_, _| ());
        assert_eq!(game.position().end(), Some(End::Filled));
        game.ticks()
    };
    let fresh = ticks_to_fill(&mut Loop::for_start(&pillars).unwrap());
    let mut used = Loop::for_start(&pond).unwrap();
    assert_eq!(ticks_to_fill(&mut used), fresh);

    let (mut midway, mut shortest) = (Game::new(pillars.clone(), 2), Shortest::new());
    (0..60).for_each(|_| _ = midway.step(shortest.choose(midway.position())).unwrap());
    used.choose(&pond);
    used.choose(midway.position());
    assert_eq!(ticks_to_fill(&mut used), fresh);
}

#[test]
fn escape_leaves_a_dead_end_from_which_it_cannot_reach_its_tail() {
    let start = solo("........ \n ........ \n ####.##. \n ##>>G*#. \n #######. \n ........");
    assert_eq!(Escape::new().choose(&start), Up);
}

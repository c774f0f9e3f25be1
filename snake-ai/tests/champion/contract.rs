//! What every bot promises.

use snake_ai::{Champion, SoloBot};
use snake_core::{Board, Cell, CellSet, End, Game, Maze, Mode, Solo};

use crate::common::{BEST, FAST, every_snake, in_maze, moves_to_fill, open};

/// Rounds that are easy to mistake for one another. The two mazes have as many walls.
fn similar_starts() -> Vec<Solo> {
    let mut starts = vec![
        open(Mode::Classic, "6"),
        open(Mode::Classic, "6"),
        open(Mode::Wrap, "6"),
        open(Mode::Classic, "5"),
        open(Mode::Wrap, "5"),
    ];
    for left in [0, 4] {
        let board = starts[0].board();
        let walls = board.cells().filter(|cell| cell.y < 2 && cell.x / 2 == left / 2).collect();
        starts.push(in_maze(Mode::Classic, 1, &Maze::new(board, &walls)));
    }
    starts
}

#[test]
fn a_round_does_not_depend_on_earlier_ones() {
    let mut used = Champion::new(Mode::Classic, Board::SMALL, BEST).unwrap();
    for start in similar_starts() {
        let mut fresh = Champion::for_start(&start, BEST).unwrap();
        assert_eq!(
            moves_to_fill(&mut used, &start, 2),
            moves_to_fill(&mut fresh, &start, 2),
            "{start}"
        );
    }
}

#[test]
fn one_bot_can_take_turns_at_several_rounds() {
    let mut games: Vec<_> =
        similar_starts().into_iter().zip(1..).map(|(start, seed)| Game::new(start, seed)).collect();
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
    let maze = in_maze(Mode::Classic, 4, &Maze::built_in("gates").unwrap());
    for start in
        [open(Mode::Classic, "10"), open(Mode::Classic, "9x7"), open(Mode::Calm, "9"), maze]
    {
        for effort in [FAST, BEST] {
            let mut bot = Champion::for_start(&start, effort).unwrap();
            let rounds = || (0..3).for_each(|seed| _ = moves_to_fill(&mut bot, &start, seed));
            assert_eq!(allocation_counter::measure(rounds).count_total, 0, "{start}");
        }
    }
}

#[test]
fn it_plans_again_when_a_wall_moves() {
    let (old, new) = (Cell::new(0, 4), Cell::new(0, 2));
    let start = in_maze(Mode::Classic, 1, &Maze::new("5".parse().unwrap(), &CellSet::from(old)));
    let (mut bot, mut game) = (Champion::for_start(&start, BEST).unwrap(), Game::new(start, 429));
    (0..32).for_each(|_| _ = game.step(bot.choose(game.position())).unwrap());
    game.edit(|position| position.add_wall(new).and(position.remove_wall(old))).unwrap();
    (0..25 * 25).for_each(|_| _ = game.step(bot.choose(game.position())));
    assert_eq!(game.position().end(), Some(End::Filled));
}

#[test]
fn with_no_fruit_it_stays_on_the_streets() {
    for start in [open(Mode::Classic, "4"), open(Mode::Wrap, "4"), open(Mode::Classic, "5")] {
        let (mut bot, mut count) = (Champion::for_start(&start, FAST).unwrap(), 0);
        every_snake(&start, |position| {
            let is_on_streets = bot.features(position).is_some();
            if is_on_streets {
                let mut next = position.clone();
                next.step(bot.choose(position)).unwrap();
                assert!(next.end().is_none() && bot.features(&next).is_some(), "{position}");
                count += 1;
            }
            is_on_streets
        });
        assert!(count > 100, "{start}");
    }
}

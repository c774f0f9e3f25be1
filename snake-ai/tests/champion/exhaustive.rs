//! Every position of the smallest boards.

use snake_ai::{Champion, SoloBot, safe_moves};
use snake_core::{Board, End, Maze, Mode, Solo};

use crate::common::{FAST, eat, empty_cells, every_snake, in_maze, open};

/// Every way to add one fruit that comes after the others in reading order.
fn with_another_fruit(position: &Solo) -> Vec<Solo> {
    let last = position.fruits().last().map(|cell| (cell.y, cell.x));
    let later = empty_cells(position).into_iter().filter(|cell| Some((cell.y, cell.x)) > last);
    let with = |fruit| {
        let mut position = position.clone();
        position.add_fruit(fruit).ok().map(|()| position)
    };
    later.filter_map(with).collect()
}

/// The step of the induction, for every snake on the streets and every set of fruit.
fn check_every_meal(start: &Solo, effort: u16) {
    let mut bot = Champion::for_start(start, effort).unwrap();
    assert!(bot.features(start).is_some());
    let mut filled = 0;
    every_snake(start, |snake| {
        if bot.features(snake).is_none() {
            return false;
        }
        let mut positions = with_another_fruit(snake);
        while let Some(mut position) = positions.pop() {
            positions.extend(with_another_fruit(&position));
            eat(&mut bot, &mut position);
            let is_full = position.end() == Some(End::Filled);
            assert!(is_full || bot.features(&position).is_some(), "{snake}");
            filled += usize::from(is_full);
        }
        true
    });
    assert!(filled >= start.board().area(), "{start}");
}

#[test]
fn every_meal_on_an_open_board_keeps_the_snake_on_the_streets() {
    for (mode, size) in [
        (Mode::Classic, "4"),
        (Mode::Wrap, "4"),
        (Mode::Classic, "4x5"),
        (Mode::Classic, "5x4"),
        (Mode::Classic, "5"),
    ] {
        check_every_meal(&open(mode, size), FAST);
        check_every_meal(&open(mode, size), 2);
    }
}

#[test]
fn so_does_every_meal_in_a_maze() {
    let ring = "
        > > G . . .
        . . . . . .
        . . # # . .
        . . # # . .
        . . . . . .
        . . . . . .";
    let dead_ends = "
        . . # # . .
        . . # # . .
        > > G . . .
        . . . . . .
        # # . . # #
        # # . . # #";
    for (mode, maze) in [(Mode::Classic, ring), (Mode::Classic, dead_ends), (Mode::Wrap, dead_ends)]
    {
        check_every_meal(&in_maze(mode, 1, &maze.parse().unwrap()), 1);
    }
}

#[test]
fn so_does_every_meal_with_several_fruit() {
    for (size, fruit_count) in [("4", 3), ("5", 2)] {
        let lawn = Maze::from(size.parse::<Board>().unwrap());
        check_every_meal(&in_maze(Mode::Classic, fruit_count, &lawn), FAST);
    }
}

#[test]
fn every_position_on_4x4_gets_a_safe_move_if_it_has_one() {
    let start = open(Mode::Classic, "4");
    let mut bots = [FAST, 2].map(|effort| Champion::for_start(&start, effort).unwrap());
    let mut asked = 0;
    every_snake(&start, |snake| {
        let safe: Vec<_> = safe_moves(snake, snake.snake()).map(|step| step.direction).collect();
        for position in with_another_fruit(snake).iter().chain([snake]) {
            for bot in &mut bots {
                let way = bot.choose(position);
                assert!(safe.is_empty() || safe.contains(&way), "{position}");
                asked += 1;
            }
        }
        true
    });
    assert!(asked > 100_000);
}

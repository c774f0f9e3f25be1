//! How many moves it needs.

use snake_ai::Champion;
use snake_core::{Maze, Mode, Solo};

use crate::common::{BEST, FAST, in_maze, moves_to_fill, open};

fn mean_moves(effort: u16, start: &Solo, rounds: u64) -> u64 {
    let mut bot = Champion::for_start(start, effort).unwrap();
    (0..rounds).map(|seed| moves_to_fill(&mut bot, start, seed)).sum::<u64>() / rounds
}

#[test]
fn it_keeps_its_record() {
    for (effort, size, rounds, limit) in [
        (FAST, "10", 200, 960),
        (FAST, "14", 100, 3_100),
        (FAST, "20", 40, 11_000),
        (FAST, "30", 12, 47_651),
        // Giving up on trips that need many searches doubles this figure.
        (FAST, "64", 1, 900_000),
        (BEST, "10", 40, 865),
        (BEST, "14", 10, 2_680),
        (BEST, "17x15", 10, 5_100),
    ] {
        let moves = mean_moves(effort, &open(Mode::Classic, size), rounds);
        assert!(moves < limit, "{moves} on {size} at effort {effort}");
    }
}

#[test]
fn it_needs_under_half_the_moves_of_a_fixed_loop_on_odd_and_thin_boards() {
    for (mode, size) in
        [(Mode::Classic, "15x14"), (Mode::Classic, "15"), (Mode::Wrap, "15"), (Mode::Wrap, "63x5")]
    {
        let start = open(mode, size);
        let fixed_loop = start.board().area().pow(2) as u64 / 4;
        assert!(mean_moves(FAST, &start, 10) < fixed_loop / 2, "{mode} {size}");
    }
}

#[test]
fn it_uses_the_wrapped_edges() {
    let [walled, wrapped] =
        [Mode::Classic, Mode::Wrap].map(|mode| mean_moves(4, &open(mode, "10"), 20));
    assert!(wrapped < walled * 9 / 10, "{wrapped} against {walled}");
}

#[test]
fn it_takes_the_nearest_of_several_fruit() {
    let lawn = Maze::from(snake_core::Board::SMALL);
    let [one, five] =
        [1, 5].map(|count| mean_moves(BEST, &in_maze(Mode::Classic, count, &lawn), 10));
    assert!(five < one * 2 / 3, "{five} against {one}");
}

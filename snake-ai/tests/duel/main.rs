//! The bots for duels and melees, and the territory count.

mod adapters;
mod character;
#[allow(dead_code, reason = "only its random positions are needed here")]
#[path = "../solo/common.rs"]
mod common;
mod contract;
mod melees;
mod pinned;
mod rounds;
mod search;
mod territory;

use proptest::prelude::*;
use snake_ai::{Bot, BotRng, Normal};
use snake_core::{AnyGame, AnyPosition, Cell, Colour, Duel, Maze, Mode, Rules};

/// Positions of every size, mostly crowded, and a side to play.
fn duels() -> impl Strategy<Value = (Duel, Colour)> {
    let position = (common::boards(), 1..=3u32, any::<u64>())
        .prop_filter_map("no duel", |(board, target, seed)| {
            common::tangle(Rules::versus(target), board, seed)
        });
    (position, prop::sample::select(&Colour::DUEL[..]))
}

/// Positions from rounds of 1 to 8 snakes, with any edges, walls and number of fruit.
fn positions() -> impl Strategy<Value = Box<AnyPosition>> {
    let rules = (any::<bool>(), prop_oneof![Just(1), 1..=Rules::MAX_FRUIT]);
    let snakes = prop_oneof![Just(2), 1..=8usize];
    (rules, snakes, common::boards(), 0..80u32, any::<u64>()).prop_filter_map(
        "no room for the snakes",
        |((wraps, fruit), snakes, board, ticks, seed)| {
            let rules = if snakes == 1 { Mode::Classic.into() } else { Rules::versus(30) };
            let rules = rules.with_wrap(wraps).with_fruit_count(fruit);
            let mut start =
                AnyGame::start(rules, snakes, &Maze::from(board), seed).ok()?.position().to_owned();
            let mut rng = BotRng::new(seed);
            for _ in 0..board.area() as u32 * rng.below(3) / 10 {
                let [x, y] =
                    [board.width(), board.height()].map(|side| rng.below(side.into()) as u8);
                // A cell that is taken is refused, which leaves one wall fewer.
                _ = start.add_wall(Cell::new(x, y));
            }
            let (mut game, mut bot) = (AnyGame::new(&start, seed), Normal::new());
            for _ in 0..ticks {
                let moves = Colour::ALL.map(|me| bot.choose(game.position(), me));
                let before = game.position().to_owned();
                if game.step(&moves[..snakes]).ok()?.end.is_some() {
                    return Some(before);
                }
            }
            Some(game.position().to_owned())
        },
    )
}

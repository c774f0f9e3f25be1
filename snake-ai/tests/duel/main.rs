//! The duel bots and the territory count.

mod character;
#[allow(dead_code, reason = "only its random positions are needed here")]
#[path = "../solo/common.rs"]
mod common;
mod contract;
mod pinned;
mod rounds;
mod search;
mod territory;

use proptest::prelude::*;
use snake_core::{Colour, Duel, Rules};

/// Positions of every size, mostly crowded, and a side to play.
fn duels() -> impl Strategy<Value = (Duel, Colour)> {
    let position = (common::boards(), 1..=3u32, any::<u64>())
        .prop_filter_map("no duel", |(board, target, seed)| {
            common::tangle(Rules::Duel { target }, board, seed)
        });
    (position, prop::sample::select(&Colour::ALL[..]))
}

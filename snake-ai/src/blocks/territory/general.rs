//! The count for any round: a breadth-first search for each side, all in step.

use core::array;

use snake_core::{AnyPosition, Colour, MAX_SNAKES};

use super::Territory;
use crate::blocks::wave::{Front, free_cells, place};

/// A snake whose colour is not among `sides` counts for the last of them.
// A frame of its own spares small boards the stack that large ones need.
#[inline(never)]
pub(super) fn count<const K: usize, const SIDES: usize>(
    position: &AnyPosition,
    sides: [Colour; SIDES],
    tails_move: bool,
    territory: &mut Territory,
) -> u32 {
    let (board, wraps) = (position.board(), position.rules().wraps());
    let mut fronts = [Front::<K>::EMPTY; SIDES];
    let mut bodies = [const { None }; MAX_SNAKES];
    for ((colour, snake), body) in position.living().zip(&mut bodies) {
        let side = sides.iter().position(|&side| side == colour).unwrap_or(SIDES - 1);
        fronts[side].insert(board, snake.head());
        *body = tails_move.then(|| snake.cells());
    }

    let mut open = free_cells::<K, _>(position);
    let mut reached = [[0; K]; SIDES];
    let mut ticks = 0u32;
    while !fronts.iter().all(Front::is_empty) {
        ticks += 1;
        for tail in bodies.iter_mut().map_while(Option::as_mut).filter_map(|body| body.next_back())
        {
            let (word, bit) = place::<K>(board, tail);
            open[word] |= 1u64.wrapping_shl(bit);
        }
        // Every side steps into the cells that were open before the tick, so a dead heat is reached by all.
        let was_open = open;
        for (front, reached) in
            fronts.iter_mut().zip(&mut reached).filter(|(front, _)| !front.is_empty())
        {
            front.advance(board, wraps, |k, [up, right, down, left]| {
                let cells = (up | right | down | left) & was_open[k];
                open[k] &= !cells;
                reached[k] |= cells;
                cells
            });
        }
        for fruit in position.fruits() {
            let mut there = (0..SIDES).filter(|&side| fronts[side].contains(board, fruit));
            if let Some(first) = there.next() {
                territory.reach_fruit(there.next().is_none().then_some(sides[first]), ticks);
            }
        }
    }

    let shared: [u64; K] = array::from_fn(|k| {
        let tally = |(once, twice), cells: &[u64; K]| (once | cells[k], twice | once & cells[k]);
        reached.iter().fold((0, 0), tally).1
    });
    for (side, reached) in sides.into_iter().zip(&reached) {
        let own = reached.iter().zip(shared).map(|(cells, shared)| (cells & !shared).count_ones());
        territory.cells[side.index()] = own.sum::<u32>() as u16;
    }
    ticks.div_ceil(2)
}

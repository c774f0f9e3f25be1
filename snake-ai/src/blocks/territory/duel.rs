//! The count for two snakes and one fruit between solid edges, on a checkerboard.

use core::array;

use snake_core::{AnyPosition, Body, Colour, Snake};

use super::{
    Territory,
    checkerboard::{Checkerboard, Shade, Slot},
};

pub(super) struct Waves<'a, const WORDS: usize, const LANE: usize, const TAILS_MOVE: bool> {
    layout: Checkerboard<WORDS, LANE>,
    /// The free cells that no wave has come to yet, by shade.
    open: [Shade<WORDS>; 2],
    /// What each snake reached on the last tick.
    fronts: [Shade<WORDS>; 2],
    /// All that each snake has reached, by shade.
    reached: [[Shade<WORDS>; 2]; 2],
    /// What is left of each body.
    bodies: [Body<'a>; 2],
}

impl<const WORDS: usize, const LANE: usize, const TAILS_MOVE: bool>
    Waves<'_, WORDS, LANE, TAILS_MOVE>
{
    // A frame of its own spares small boards the stack that large ones need.
    #[inline(never)]
    pub(super) fn count(
        duel: &AnyPosition,
        [green, amber]: &[Snake; 2],
        territory: &mut Territory,
    ) -> u32 {
        let layout = Checkerboard::new(green.head());
        let heads = [layout.slot(green.head()), layout.slot(amber.head())];
        let fruit = duel.fruit().map(|cell| layout.slot(cell)).unwrap_or_default();
        let alone =
            |head: Slot| array::from_fn(|word| if word == head.word { head.bit } else { 0 });
        let mut waves = Waves::<WORDS, LANE, TAILS_MOVE> {
            layout,
            open: layout.pack_free(duel.board(), duel.occupied()),
            fronts: [alone(heads[0]), alone(heads[1])],
            reached: [[[0; WORDS]; 2]; 2],
            bodies: [green.cells(), amber.cells()],
        };
        let (fruit_ticks, turns) = match heads[1].shade {
            0 => waves.spread::<0>(fruit),
            _ => waves.spread::<1>(fruit),
        };

        let [green, amber] = &waves.reached;
        territory.cells[..2].copy_from_slice(&[count_only(green, amber), count_only(amber, green)]);
        // A way that changes shade has an odd length.
        let ticks = |head: Slot| fruit_ticks - u32::from(head.shade != fruit.shade);
        match (holds(green, fruit), holds(amber, fruit)) {
            (true, true) => territory.reach_fruit(None, ticks(heads[0])),
            (true, false) => territory.reach_fruit(Some(Colour::Green), ticks(heads[0])),
            (false, true) => territory.reach_fruit(Some(Colour::Amber), ticks(heads[1])),
            (false, false) => {}
        }
        turns
    }

    /// Runs until both waves die out, with green starting on shade 0 and amber on shade `AMBER`.
    /// Returns the ticks that it took to reach `fruit`, rounded up to an even number, and the pairs
    /// of ticks that it ran for.
    #[inline(always)]
    fn spread<const AMBER: usize>(&mut self, fruit: Slot) -> (u32, u32) {
        let (mut turns, mut turns_to_fruit) = (0, 0);
        // Two ticks a turn make every shade a constant.
        while self.fronts.as_flattened().iter().fold(0, |any, word| any | word) != 0 {
            turns += 1;
            turns_to_fruit += u32::from(holds(&self.open, fruit));
            self.tick([0, AMBER]);
            self.tick([1, 1 - AMBER]);
        }
        (2 * turns_to_fruit, turns)
    }

    #[inline(always)]
    fn tick(&mut self, shades: [usize; 2]) {
        for snake in 0..2 {
            if TAILS_MOVE && let Some(tail) = self.bodies[snake].next_back() {
                let slot = self.layout.slot(tail);
                self.open[slot.shade][slot.word] |= slot.bit;
            }
        }
        for (front, shade) in self.fronts.iter_mut().zip(shades) {
            let next = Checkerboard::<WORDS, LANE>::neighbours(front, shade);
            *front = array::from_fn(|word| next[word] & self.open[1 - shade][word]);
        }
        // Cells close only after both waves have moved, so a dead heat is reached by both.
        for (snake, shade) in shades.into_iter().enumerate() {
            for word in 0..WORDS {
                self.open[1 - shade][word] &= !self.fronts[snake][word];
                self.reached[snake][1 - shade][word] |= self.fronts[snake][word];
            }
        }
    }
}

#[inline(always)]
fn holds<const WORDS: usize>(cells: &[Shade<WORDS>; 2], slot: Slot) -> bool {
    cells[slot.shade][slot.word] & slot.bit != 0
}

/// The number of `cells` that are not among `others`.
#[inline(always)]
fn count_only<const WORDS: usize>(cells: &[Shade<WORDS>; 2], others: &[Shade<WORDS>; 2]) -> u16 {
    let pairs = cells.as_flattened().iter().zip(others.as_flattened());
    pairs.map(|(word, other)| (word & !other).count_ones()).sum::<u32>() as u16
}

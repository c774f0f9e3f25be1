//! Which snake of a duel gets to each cell first.

mod checkerboard;

use checkerboard::{Checkerboard, Shade, Slot, fits};
use snake_core::{Colour, Duel};

/// How a duel's board divides between the snakes: each cell goes to the head that has the shorter
/// way to it. A cell that both reach on the same tick, or that neither reaches, goes to nobody.
///
/// Counting is bit-parallel and allocates nothing.
///
/// ```
/// use snake_ai::{FruitRace, Territory};
/// use snake_core::{Colour, Duel};
///
/// let duel: Duel = "
///     . . . v . . . .
///     . . . v . . . .
///     . * . v . A < <
///     . . G < . . . .
/// ".parse()?;
/// let territory = Territory::of(&duel);
/// assert_eq!(Colour::ALL.map(|colour| territory.cells(colour)), [11, 13]);
/// assert_eq!(territory.fruit_race(), Some(FruitRace { winner: Some(Colour::Green), ticks: 2 }));
/// # Ok::<(), snake_core::DiagramError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Territory {
    cells: [u32; 2],
    fruit_race: Option<FruitRace>,
}

/// Who can get to the fruit first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FruitRace {
    /// The nearer snake, or `None` for a dead heat.
    pub winner: Option<Colour>,
    /// The length of its way there.
    pub ticks: u32,
}

impl Territory {
    /// The territory with both bodies standing still, as walls.
    pub fn of(duel: &Duel) -> Self {
        Self::count::<false>(duel)
    }

    /// The territory with each body cell free from the tick on which its tail leaves it, if nobody
    /// eats. A head does not wait for that: it takes such a cell only from a neighbour that it
    /// reached on the tick before.
    pub fn with_moving_tails(duel: &Duel) -> Self {
        Self::count::<true>(duel)
    }

    /// The number of cells that `colour` reaches before its rival.
    #[inline]
    pub const fn cells(&self, colour: Colour) -> usize {
        self.cells[colour.index()] as usize
    }

    /// The race to the fruit, or `None` if there is no fruit that a snake can reach.
    #[inline]
    pub const fn fruit_race(&self) -> Option<FruitRace> {
        self.fruit_race
    }

    fn count<const TAILS_MOVE: bool>(duel: &Duel) -> Self {
        match duel.board() {
            board if fits(board, 2) => Self::count_in::<2, TAILS_MOVE>(duel),
            board if fits(board, 4) => Self::count_in::<4, TAILS_MOVE>(duel),
            board if fits(board, 8) => Self::count_in::<8, TAILS_MOVE>(duel),
            board if fits(board, 22) => Self::count_in::<22, TAILS_MOVE>(duel),
            _ => Self::count_in::<64, TAILS_MOVE>(duel),
        }
    }

    #[inline(never)]
    fn count_in<const WORDS: usize, const TAILS_MOVE: bool>(duel: &Duel) -> Self {
        let [green, amber] = duel.snakes();
        let layout = Checkerboard::<WORDS>::new(duel.board(), green.head());
        let heads = [layout.slot(green.head()), layout.slot(amber.head())];
        let fruit = duel.fruit().map(|cell| layout.slot(cell)).unwrap_or_default();
        let mut waves = Waves {
            layout,
            open: layout.pack_free(duel.occupied()),
            fronts: heads
                .map(|head| core::array::from_fn(|i| head.bit * u64::from(i == head.word))),
            reached: [[[0; WORDS]; 2]; 2],
        };
        let mut bodies = [green.cells(), amber.cells()];
        let mut ticks = 0;
        let before_tick = |open: &mut [Shade<WORDS>; 2]| {
            ticks += u32::from(holds(open, fruit));
            for body in &mut bodies {
                if TAILS_MOVE && let Some(tail) = body.next_back() {
                    let slot = layout.slot(tail);
                    open[slot.shade][slot.word] |= slot.bit;
                }
            }
        };
        match heads[1].shade {
            0 => waves.spread::<0>(before_tick),
            _ => waves.spread::<1>(before_tick),
        }

        let [green, amber] = &waves.reached;
        let won_by = |winner| Some(FruitRace { winner, ticks });
        let fruit_race = match (holds(green, fruit), holds(amber, fruit)) {
            (true, true) => won_by(None),
            (true, false) => won_by(Some(Colour::Green)),
            (false, true) => won_by(Some(Colour::Amber)),
            (false, false) => None,
        };
        Self { cells: [count_only(green, amber), count_only(amber, green)], fruit_race }
    }
}

/// Two breadth-first searches in step, one from each head.
struct Waves<const WORDS: usize> {
    layout: Checkerboard<WORDS>,
    /// The free cells that no wave has come to yet, by shade.
    open: [Shade<WORDS>; 2],
    /// What each snake reached on the last tick.
    fronts: [Shade<WORDS>; 2],
    /// All that each snake has reached, by shade.
    reached: [[Shade<WORDS>; 2]; 2],
}

impl<const WORDS: usize> Waves<WORDS> {
    /// Runs until both waves die out. Green starts on shade 0, and amber on shade `AMBER`.
    #[inline(always)]
    fn spread<const AMBER: usize>(&mut self, mut before_tick: impl FnMut(&mut [Shade<WORDS>; 2])) {
        // Two ticks a turn make every shade a constant.
        while self.fronts.as_flattened().iter().fold(0, |any, word| any | word) != 0 {
            before_tick(&mut self.open);
            self.tick([0, AMBER]);
            before_tick(&mut self.open);
            self.tick([1, 1 - AMBER]);
        }
    }

    #[inline(always)]
    fn tick(&mut self, shades: [usize; 2]) {
        for (front, shade) in self.fronts.iter_mut().zip(shades) {
            let next = self.layout.neighbours(front, shade);
            *front = core::array::from_fn(|word| next[word] & self.open[1 - shade][word]);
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
fn count_only<const WORDS: usize>(cells: &[Shade<WORDS>; 2], others: &[Shade<WORDS>; 2]) -> u32 {
    let pairs = cells.as_flattened().iter().zip(others.as_flattened());
    pairs.map(|(word, other)| (word & !other).count_ones()).sum()
}

use alloc::{borrow::ToOwned, boxed::Box};

use snake_core::{AnyPosition, Cell, Colour, Direction, SetupError, Size};

use super::Config;
use crate::BotRng;

/// A crowded board may have no room, and the snake then stays where it is.
const TRIES: usize = 64;

/// Gives the position with which a seed's round begins.
pub(super) struct Starts<S: Size> {
    given: Box<AnyPosition<S>>,
    scattered: Option<Box<AnyPosition<S>>>,
}

impl<S: Size> Starts<S> {
    pub(super) fn new(config: &Config) -> Result<Self, SetupError> {
        let given = config.start().to_size()?;
        Ok(Self { scattered: config.random_start.then(|| given.clone()), given })
    }

    #[inline]
    pub(super) fn of(&mut self, seed: u64) -> &AnyPosition<S> {
        let Some(position) = &mut self.scattered else { return &self.given };
        scatter(&self.given, seed, position);
        position
    }
}

/// Lays each snake straight, with an empty cell ahead of it.
fn scatter<S: Size>(start: &AnyPosition<S>, seed: u64, position: &mut Box<AnyPosition<S>>) {
    start.clone_into(position);
    let board = start.board();
    // Apart from the numbers that give the next round's seed.
    let mut dice = BotRng::new(!seed);
    for colour in Colour::ALL.into_iter().filter(|&colour| start.living_snake(colour).is_some()) {
        _ = (0..TRIES).find_map(|_| {
            let [x, y] = [board.width(), board.height()].map(|side| dice.below(side.into()) as u8);
            let (ahead, back) = (Cell::new(x, y), Direction::ALL[dice.below(4) as usize]);
            let head =
                position.neighbour(ahead, back).filter(|_| !position.occupied().contains(ahead))?;
            let neck = position.neighbour(head, back)?;
            let tail = position.neighbour(neck, back)?;
            position.move_snake(colour, &[head, neck, tail]).ok()
        });
    }
}

/// Below 2^53, so that JavaScript tools do not round it in a replay.
#[inline]
pub(super) const fn seed_after(seed: u64) -> u64 {
    BotRng::new(seed).next_u64() >> 11
}

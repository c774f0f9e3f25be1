//! How the other snakes may answer a move.
//!
//! Trying every joint answer would cost a factor of three for each rival on each tick. So only the
//! rival nearest to the move has a choice, and the others make for the fruit.

use core::array;

use snake_core::{AnyPosition, Colour, Direction, MAX_SNAKES};

use super::choices::Choices;
use crate::duel::{fruit_manhattan, manhattan};

/// One tick's moves, at two bits a colour. An array that is written by the byte and then copied
/// whole would stall the processor on every node.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves(u16);

impl Moves {
    #[inline(always)]
    const fn with(self, colour: Colour, direction: Direction) -> Self {
        let shift = 2 * colour.index();
        Self(self.0 & !(3 << shift) | (direction as u16) << shift)
    }

    #[inline(always)]
    pub(super) fn to_array<const N: usize>(self) -> [Direction; N] {
        array::from_fn(|i| Direction::ALL[usize::from(self.0 >> (2 * i)) % 4])
    }
}

/// The other snakes of one position.
pub(super) enum Rivals {
    Duel(Colour, Choices),
    Melee {
        me: Colour,
        choices: [Choices; MAX_SNAKES],
        /// What each does when it has no choice.
        greedy: Moves,
    },
}

/// The answers to one move.
#[derive(Clone, Copy)]
pub(super) struct Replies {
    /// The snake that has a choice.
    pub(super) rival: Colour,
    pub(super) choices: Choices,
    moves: Moves,
}

impl Rivals {
    #[inline(always)]
    pub(super) fn new(position: &AnyPosition, me: Colour) -> Self {
        if position.snake_count() == 2 {
            return Self::Duel(me, Choices::new(position, me.rival()));
        }
        let (mut choices, mut greedy) = ([Choices::NONE; _], Moves::default());
        for (colour, snake) in position.living().filter(|&(colour, _)| colour != me) {
            let open = Choices::new(position, colour);
            let cost = |&way: &Direction| {
                let cell = position.board().wrapping_neighbour(snake.head(), way);
                (open.is_contested(way), fruit_manhattan(position, cell))
            };
            choices[colour.index()] = open;
            greedy = greedy.with(colour, open.iter().min_by_key(cost).unwrap_or(Direction::Up));
        }
        Self::Melee { me, choices, greedy }
    }

    #[inline(always)]
    pub(super) fn replies(&self, position: &AnyPosition, direction: Direction) -> Replies {
        match *self {
            Self::Duel(me, choices) => {
                Replies { rival: me.rival(), choices, moves: Moves::default().with(me, direction) }
            }
            Self::Melee { me, ref choices, greedy } => {
                let rival = nearest_rival(position, me, direction);
                Replies {
                    rival,
                    choices: choices[rival.index()],
                    moves: greedy.with(me, direction),
                }
            }
        }
    }
}

/// The rival whose head is nearest to where `direction` takes `me`.
fn nearest_rival(position: &AnyPosition, me: Colour, direction: Direction) -> Colour {
    let cell = position.board().wrapping_neighbour(position.snakes()[me.index()].head(), direction);
    (position.living().filter(|&(colour, _)| colour != me))
        .min_by_key(|(_, rival)| manhattan(position, rival.head(), cell))
        .map_or(me, |(colour, _)| colour)
}

impl Replies {
    /// In a melee, whether the rival would make `reply` if it took no notice of the move.
    #[inline(always)]
    pub(super) const fn is_likely(&self, reply: Direction) -> bool {
        self.with(reply).0 == self.moves.0
    }

    /// The whole tick, if the rival answers with `reply`.
    #[inline(always)]
    pub(super) const fn with(&self, reply: Direction) -> Moves {
        self.moves.with(self.rival, reply)
    }
}

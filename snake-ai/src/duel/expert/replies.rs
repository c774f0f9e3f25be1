//! How the other snakes may answer a move.
//!
//! Trying every joint answer would cost a factor of three for each rival on each tick. So only the
//! rival nearest to the move has a choice, and the others make for the fruit.

use snake_core::{AnyPosition, Colour, Direction, MAX_SNAKES};

use super::choices::Choices;
use crate::duel::{fruit_manhattan, manhattan};

/// One tick's moves, by colour.
pub(super) type Moves = [Direction; MAX_SNAKES];

/// The other snakes of one position.
pub(super) struct Rivals {
    me: Colour,
    choices: [Choices; MAX_SNAKES],
    /// What each does when it has no choice.
    greedy: Moves,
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
        let mut rivals = Self { me, choices: [Choices::NONE; _], greedy: [Direction::Up; _] };
        for (colour, snake) in position.living().filter(|&(colour, _)| colour != me) {
            let choices = Choices::new(position, colour);
            rivals.choices[colour.index()] = choices;
            if position.snake_count() > 2 {
                let cost = |&way: &Direction| {
                    let cell = position.board().wrapping_neighbour(snake.head(), way);
                    (choices.is_contested(way), fruit_manhattan(position, cell))
                };
                let greedy = choices.iter().min_by_key(cost);
                rivals.greedy[colour.index()] = greedy.unwrap_or(Direction::Up);
            }
        }
        rivals
    }

    #[inline(always)]
    pub(super) fn replies(&self, position: &AnyPosition, direction: Direction) -> Replies {
        let rival = if position.snake_count() == 2 {
            self.me.rival()
        } else {
            self.nearest(position, direction)
        };
        let mut moves = self.greedy;
        moves[self.me.index()] = direction;
        Replies { rival, choices: self.choices[rival.index()], moves }
    }

    fn nearest(&self, position: &AnyPosition, direction: Direction) -> Colour {
        let cell = position
            .board()
            .wrapping_neighbour(position.snakes()[self.me.index()].head(), direction);
        (position.living().filter(|&(colour, _)| colour != self.me))
            .min_by_key(|(_, rival)| manhattan(position, rival.head(), cell))
            .map_or(self.me, |(colour, _)| colour)
    }
}

impl Replies {
    /// The whole tick, if the rival answers with `reply`.
    #[inline(always)]
    pub(super) const fn with(&self, reply: Direction) -> Moves {
        let mut moves = self.moves;
        moves[self.rival.index()] = reply;
        moves
    }
}

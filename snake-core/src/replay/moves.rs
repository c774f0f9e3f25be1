//! A replay's `moves`: a string of letters for each snake, with `-` once it is out.

use alloc::{string::String, vec, vec::Vec};
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::AnyReplay;
use crate::{
    Colour, Direction, MAX_SNAKES,
    stored::{StoredError, parse_str},
};

const OUT: char = '-';

/// One snake's moves. Every letter is a direction's, or [`OUT`].
pub(super) struct Letters(String);

#[derive(Debug, thiserror::Error)]
#[error("move {0} is {1:?}, not U, D, L or R")]
pub(super) struct BadLetter(usize, char);

/// A table, since a branch on each letter would be mispredicted at every turn.
const BY_BYTE: [Option<Direction>; 256] = {
    let (mut table, mut byte) = ([None; 256], 0);
    while byte < table.len() {
        table[byte] = Direction::from_letter(byte as u8 as char);
        byte += 1;
    }
    table[OUT as usize] = Some(Direction::Up);
    table
};

impl FromStr for Letters {
    type Err = BadLetter;

    fn from_str(text: &str) -> Result<Self, BadLetter> {
        // All before the first bad byte is ASCII, so its index is also a count of characters.
        match text.bytes().position(|byte| BY_BYTE[usize::from(byte)].is_none()) {
            Some(i) => Err(BadLetter(i + 1, text[i..].chars().next().unwrap_or_default())),
            None => Ok(Self(text.into())),
        }
    }
}

impl Serialize for Letters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Letters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_str(deserializer)
    }
}

impl AnyReplay {
    /// For each snake, the number of ticks before it is out. Only a melee has to be played to tell.
    fn ticks_in_play(&self) -> [usize; MAX_SNAKES] {
        let mut ticks = [self.moves().len(); MAX_SNAKES];
        if self.start.snake_count() > 2 {
            let mut game = self.game();
            for (tick, moves) in self.moves().enumerate() {
                for (in_play, snake) in ticks.iter_mut().zip(game.position().snakes()) {
                    *in_play = if snake.is_out() { tick.min(*in_play) } else { *in_play };
                }
                if game.step(moves).is_err() {
                    break;
                }
            }
        }
        ticks
    }

    pub(super) fn letters(&self) -> Vec<Letters> {
        let in_play = self.ticks_in_play().into_iter().take(self.start.snake_count());
        let letters = in_play.enumerate().map(|(snake, in_play)| {
            let letters = self
                .moves()
                .enumerate()
                .map(|(tick, moves)| if tick < in_play { moves[snake].letter() } else { OUT });
            Letters(letters.collect())
        });
        letters.collect()
    }

    /// Takes its moves from `strings`. A letter for a snake that is out is ignored.
    pub(super) fn read_letters(&mut self, strings: &[Letters]) -> Result<(), StoredError> {
        let (expected, found) = (self.start.snake_count(), strings.len());
        if found != expected {
            return Err(StoredError::Count { field: "moves", expected, found });
        }
        let ticks = strings[0].0.len();
        if let Some((Letters(other), colour)) =
            strings.iter().zip(Colour::ALL).find(|(letters, _)| letters.0.len() != ticks)
        {
            return Err(StoredError::UnequalMoves(ticks, colour, other.len()));
        }
        self.moves = vec![Direction::Up; ticks * found];
        for (snake, Letters(letters)) in strings.iter().enumerate() {
            for (moves, byte) in self.moves.chunks_exact_mut(found).zip(letters.bytes()) {
                moves[snake] = BY_BYTE[usize::from(byte)].unwrap_or(Direction::Up);
            }
        }
        for ((Letters(letters), colour), in_play) in
            strings.iter().zip(Colour::ALL).zip(self.ticks_in_play())
        {
            if let Some(tick) = letters[..in_play].find(OUT) {
                return Err(StoredError::NoMove(colour, tick + 1));
            }
            self.moves
                .chunks_exact_mut(found)
                .skip(in_play)
                .for_each(|moves| moves[colour.index()] = Direction::Up);
        }
        Ok(())
    }
}

#[cfg(feature = "alloc")]
use alloc::boxed::Box;
use core::str::FromStr;

use super::{DiagramError, HEADS, Header, Picture};
use crate::{AnyPosition, Cell, FruitError, Position, Rules, Setup, SetupError, Size};

/// Reads a [diagram](crate::PositionOf#diagrams).
impl<const N: usize, S: Size> FromStr for Position<N, S> {
    type Err = DiagramError;

    fn from_str(text: &str) -> Result<Self, DiagramError> {
        let (header, picture) = Picture::parse(text)?;
        Self::build(|blank| fill(blank, &header, picture))
    }
}

/// Reads a [diagram](crate::PositionOf#diagrams) with any number of snakes.
#[cfg(feature = "alloc")]
impl<S: Size> FromStr for Box<AnyPosition<S>> {
    type Err = DiagramError;

    fn from_str(text: &str) -> Result<Self, DiagramError> {
        let (header, picture) = Picture::parse(text)?;
        let drawn = picture.drawn_heads().iter().rposition(|&is_drawn| is_drawn).unwrap_or(0) + 1;
        AnyPosition::build(snake_count(&header, drawn), |blank| fill(blank, &header, picture))
    }
}

/// How many snakes the header says that there are, or else `otherwise`.
fn snake_count(header: &Header, otherwise: usize) -> usize {
    header.mode.map_or(otherwise, |mode| mode.snakes(header.listed_scores.unwrap_or(otherwise)))
}

fn fill<S: Size>(
    blank: &mut AnyPosition<S>,
    header: &Header,
    mut picture: Picture,
) -> Result<(), DiagramError> {
    let count = snake_count(header, blank.snake_count());
    // Only a melee's score shows that a snake is out, and not forgotten.
    let may_be_out = count > 2 && header.listed_scores.is_some();
    if let Some(missing) =
        picture.drawn_heads()[..count].iter().position(|&is_drawn| !is_drawn && !may_be_out)
    {
        return Err(DiagramError::MissingHead(HEADS[missing].into()));
    }
    let (drawn, mut fruit) = (picture.take_fruit(), [Cell::default(); Rules::MAX_FRUIT as usize]);
    let too_many = SetupError::Fruit(FruitError::TooMany(Rules::MAX_FRUIT));
    let fruit = fruit.get_mut(..drawn.len()).ok_or(too_many)?;
    fruit.iter_mut().zip(drawn).for_each(|(place, cell)| *place = cell);
    let rules = header.rules(count, fruit.len() as u8);
    Ok(picture.trace(count, rules.wraps(), |snakes| {
        snakes.iter_mut().zip(header.scores).for_each(|(snake, score)| snake.score = score);
        let setup = Setup { rules, board: picture.board, snakes, fruit: None, end: header.end };
        blank.set_up(&setup, &picture.walls(), fruit)
    })??)
}

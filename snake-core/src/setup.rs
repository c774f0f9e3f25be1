//! The one door through which an arbitrary position comes in.

use crate::{Board, Cell, Colour, Direction, Duel, End, FruitError, Position, Rules, Snake};

/// A position that has not been checked yet. [`Position::from_setup`] checks it.
///
/// ```
/// use snake_core::{Board, Cell, Mode, Setup, SnakeSetup, Solo};
///
/// let body = [[2, 1], [1, 1], [1, 2]].map(Cell::from);
/// let position = Solo::from_setup(&Setup {
///     rules: Mode::Classic.into(),
///     board: Board::SMALL,
///     snakes: &[SnakeSetup { body: &body, score: 0 }],
///     fruit: Some(Cell::new(5, 1)),
///     end: None,
/// })?;
/// assert_eq!(position.snake().tail(), Cell::new(1, 2));
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup<'a> {
    /// Which game is being played.
    pub rules: Rules,
    /// The size of the grid.
    pub board: Board,
    /// The snakes, green first.
    pub snakes: &'a [SnakeSetup<'a>],
    /// Where the fruit is, if there is one.
    pub fruit: Option<Cell>,
    /// How the round ended, if it has. A full board ends the round without being told.
    pub end: Option<End>,
}

/// One snake of a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnakeSetup<'a> {
    /// Its cells, head first.
    pub body: &'a [Cell],
    /// The number of fruit that it has eaten.
    pub score: u32,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The rules are a duel's and the position is a solo one, or the other way round.
    #[error("the mode `{}` is for {} snake(s)", .0.name(), .0.snake_count())]
    WrongKind(Rules),
    /// The number of snakes does not suit the rules.
    #[error("expected {expected} snake(s), found {found}")]
    SnakeCount {
        /// How many there should be.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// The board is too narrow for a duel.
    #[error("a duel needs a board at least 8 wide, not {0}")]
    NarrowDuel(Board),
    /// The duel's target is 0.
    #[error("a duel's target must be at least 1")]
    ZeroTarget,
    /// A snake has the target score, but has not just won with it.
    #[error("the {colour} snake's score of {score} is at or over the target of {target}")]
    ScoreAtTarget {
        /// Which snake.
        colour: Colour,
        /// Its score.
        score: u32,
        /// The duel's target.
        target: u32,
    },
    /// A snake has fewer than three cells.
    #[error("the {0} snake has {1} cell(s), and needs at least 3")]
    TooShort(Colour, usize),
    /// A body cell is off the board.
    #[error("the {0} snake's cell {1} is off the board")]
    OffBoard(Colour, Cell),
    /// Two cells that follow each other in a body are not neighbours.
    #[error("the {0} snake's body is broken: {1} is not next to {2}")]
    Broken(Colour, Cell, Cell),
    /// A cell is used twice, by one snake or by both.
    #[error("the {0} snake overlaps a snake at {1}")]
    Overlap(Colour, Cell),
    /// The fruit is off the board or on a snake.
    #[error(transparent)]
    Fruit(#[from] FruitError),
    /// No round can end that way in this position.
    #[error("the round cannot have ended as `{0}` in this position")]
    ImpossibleEnd(End),
}

pub(crate) fn check_rules(rules: Rules, board: Board, snakes: usize) -> Result<(), SetupError> {
    match rules {
        _ if rules.snake_count() != snakes => Err(SetupError::WrongKind(rules)),
        Rules::Duel { .. } if board.width() < Duel::MIN_WIDTH => Err(SetupError::NarrowDuel(board)),
        Rules::Duel { target: 0 } => Err(SetupError::ZeroTarget),
        _ => Ok(()),
    }
}

impl<const N: usize> Position<N> {
    /// Checks a setup. Diagrams, replays and deserialised values all come through here.
    ///
    /// # Errors
    /// The first thing found that no position can have.
    pub fn from_setup(setup: &Setup<'_>) -> Result<Self, SetupError> {
        let Setup { rules, board, snakes, fruit, end } = *setup;
        check_rules(rules, board, N)?;
        if snakes.len() != N {
            return Err(SetupError::SnakeCount { expected: N, found: snakes.len() });
        }
        for (snake, colour) in snakes.iter().zip(Colour::ALL) {
            check_snake(setup, snake, colour)?;
        }
        let heads = core::array::from_fn(|i| (snakes[i].body[0], snakes[i].score));
        let mut position = Self::hatch(rules, board, heads);
        for (snake, colour) in snakes.iter().zip(Colour::ALL) {
            position.lay_body(colour, snake.body)?;
        }
        if let Some(cell) = fruit {
            position.place_fruit(cell)?;
        }
        position.end = position.end_by_growth();
        match end {
            Some(end) if position.end != Some(end) && !position.can_crash_into(end) => {
                return Err(SetupError::ImpossibleEnd(end));
            }
            _ => position.end = end.or(position.end),
        }
        Ok(position)
    }

    fn lay_body(&mut self, colour: Colour, body: &[Cell]) -> Result<(), SetupError> {
        for (i, &cell) in body.iter().enumerate() {
            if !self.board.contains(cell) {
                return Err(SetupError::OffBoard(colour, cell));
            }
            if self.occupied.holds(cell) {
                return Err(SetupError::Overlap(colour, cell));
            }
            self.occupied.insert(cell);
            if let Some(&ahead) = body[..i].last() {
                let leads_ahead = |&way: &Direction| self.neighbour(cell, way) == Some(ahead);
                let forward = Direction::ALL.into_iter().find(leads_ahead);
                let forward = forward.ok_or(SetupError::Broken(colour, cell, ahead))?;
                self.snakes[colour.index()].extend(forward);
            }
        }
        Ok(())
    }

    /// Whether some fatal tick ends the round as `end`. Such a tick leaves the position as it is.
    fn can_crash_into(&mut self, end: End) -> bool {
        let mut root = self.look_ahead();
        (0..16).any(|choice: u32| {
            let moves: [_; N] = core::array::from_fn(|i| Direction::from_bits(choice >> (2 * i)));
            root.play(moves, |_, step| step.end == Some(end) && !step.ate()) == Ok(true)
        })
    }
}

fn check_snake(
    setup: &Setup<'_>,
    snake: &SnakeSetup<'_>,
    colour: Colour,
) -> Result<(), SetupError> {
    let SnakeSetup { body, score } = *snake;
    if body.len() < Snake::MIN_LENGTH {
        return Err(SetupError::TooShort(colour, body.len()));
    }
    let Some(target) = setup.rules.target() else { return Ok(()) };
    let has_just_won = score == target && setup.end == Some(End::Won(colour));
    if score >= target && !has_just_won {
        return Err(SetupError::ScoreAtTarget { colour, score, target });
    }
    Ok(())
}

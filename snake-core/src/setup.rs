//! The one door through which an arbitrary position comes in.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};

use crate::{
    AnyPosition, Board, Cell, CellSet, Colour, Direction, Duel, End, FruitError, Mode, Position,
    PositionOf, Rules, Size, Snake, Snakes, WallError,
};

/// A position that has not been checked yet. [`from_setup`](PositionOf::from_setup) checks it.
/// Walls and further fruit can then be [added](PositionOf::add_wall).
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
    /// The rules being played.
    pub rules: Rules,
    /// The size of the grid.
    pub board: Board,
    /// The snakes, green first.
    pub snakes: &'a [SnakeSetup<'a>],
    /// Where a fruit is, if there is one.
    pub fruit: Option<Cell>,
    /// How the round ended, if it has. A full board ends the round without being told.
    pub end: Option<End>,
}

/// One snake of a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnakeSetup<'a> {
    /// Its cells, head first. One that is out of a melee has none.
    pub body: &'a [Cell],
    /// The number of fruit that it has eaten.
    pub score: u32,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// One snake has rules with a target, or several have rules with none.
    #[error("solo rules are for one snake, and rules with a target for 2 to 8, not for {0}")]
    WrongKind(usize),
    /// The board is larger than the position's type has room for.
    #[error("this position has room for {side} cells a side, and the board is {board}")]
    TooLarge {
        /// The board asked for.
        board: Board,
        /// The longest side that fits.
        side: u8,
    },
    /// The number of snakes is not that of the position.
    #[error("expected {expected} snake(s), found {found}")]
    SnakeCount {
        /// How many there should be.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// The board is too narrow for a duel or a melee.
    #[error("a duel or a melee needs a board at least 8 wide, not {0}")]
    NarrowDuel(Board),
    /// The rules have both Calm's bumps and a target.
    #[error("Calm is for one snake")]
    CalmRivals,
    /// The target is 0.
    #[error("the target must be at least 1")]
    ZeroTarget,
    /// A snake has the target score, but has not just won with it.
    #[error("the {colour} snake's score of {score} is at or over the target of {target}")]
    ScoreAtTarget {
        /// Which snake.
        colour: Colour,
        /// Its score.
        score: u32,
        /// The target.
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
    /// A cell is used twice.
    #[error("the {0} snake overlaps a snake or a wall at {1}")]
    Overlap(Colour, Cell),
    /// Fewer than two snakes of a melee are on the board.
    #[error("a melee needs at least two snakes that are not out")]
    TooFewLiving,
    /// A wall is on a snake.
    #[error(transparent)]
    Wall(#[from] WallError),
    /// A maze draws no starts for this many snakes, and has a wall on one of the usual ones.
    #[error(
        "the maze has no start for {snakes} snake(s): the wall at {cell} is on {colour}'s usual start"
    )]
    WallOnStart {
        /// The wall.
        cell: Cell,
        /// Whose start it is on.
        colour: Colour,
        /// The number of snakes in the round.
        snakes: usize,
    },
    /// A maze's snakes can reach no free cell, so the round would be over before it began.
    #[error("the maze leaves no room for a fruit: no snake can reach a free cell")]
    ShutIn,
    /// A fruit is where none can be, or there are too many.
    #[error(transparent)]
    Fruit(#[from] FruitError),
    /// No round can end that way in this position.
    #[error("the round cannot have ended as `{0}` in this position")]
    ImpossibleEnd(End),
}

impl<const N: usize, S: Size> Position<N, S> {
    /// The usual start of a round on an open lawn, with no fruit yet.
    ///
    /// ```
    /// use snake_core::{Board, Position, Rules};
    ///
    /// let melee = Position::<4>::start(Rules::versus(15).with_fruit_count(3), Board::LARGE)?;
    /// assert_eq!(melee.living().count(), 4);
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    ///
    /// A position has 1 to 8 snakes:
    ///
    /// ```compile_fail,E0080
    /// # use snake_core::{Board, Position, Rules};
    /// let crowd = Position::<9>::start(Rules::versus(15), Board::LARGE);
    /// ```
    ///
    /// # Errors
    /// If the rules or the board do not suit this many snakes, or the board does not fit `S`.
    pub fn start(rules: impl Into<Rules>, board: Board) -> Result<Self, SetupError> {
        let mut position = Self::BLANK;
        position.check_and_set_rules(rules.into(), board)?;
        position.lay_usual_snakes();
        Ok(position)
    }

    /// Checks a setup. Diagrams, mazes, replays and deserialised values all go through the same checks.
    ///
    /// # Errors
    /// The first thing found that no position can have.
    pub fn from_setup(setup: &Setup<'_>) -> Result<Self, SetupError> {
        Self::build(|blank| blank.set_up(setup, &CellSet::EMPTY, &[]))
    }

    pub(crate) fn build<E>(
        fill: impl FnOnce(&mut AnyPosition<S>) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut position = Self::BLANK;
        fill(&mut position)?;
        Ok(position)
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> PositionOf<T, S> {
    #[inline]
    pub(crate) fn set_rules(&mut self, rules: Rules, board: Board) {
        (self.board, self.mode, self.fruit_count) = (board, rules.mode, rules.fruit_count);
        self.target = rules.target.unwrap_or_default();
        self.set_end(None);
    }

    pub(crate) fn check_and_set_rules(
        &mut self,
        rules: Rules,
        board: Board,
    ) -> Result<(), SetupError> {
        let snakes = self.snake_count();
        match rules.target {
            None if snakes > 1 => return Err(SetupError::WrongKind(snakes)),
            Some(_) if snakes == 1 => return Err(SetupError::WrongKind(snakes)),
            Some(_) if board.width() < Duel::MIN_WIDTH => {
                return Err(SetupError::NarrowDuel(board));
            }
            Some(0) => return Err(SetupError::ZeroTarget),
            Some(_) if rules.mode == Mode::Calm => return Err(SetupError::CalmRivals),
            _ if board.width().max(board.height()) > S::SIDE => {
                return Err(SetupError::TooLarge { board, side: S::SIDE });
            }
            _ => self.set_rules(rules, board),
        }
        Ok(self.set_fruit_count(rules.fruit_count)?)
    }

    /// The snake must have no cells and no moves yet.
    pub(crate) fn lay_snake(&mut self, colour: Colour, body: &[Cell]) -> Result<(), SetupError> {
        if body.len() < Snake::MIN_LENGTH {
            return Err(SetupError::TooShort(colour, body.len()));
        }
        for (i, &cell) in body.iter().enumerate() {
            if !self.board.contains(cell) {
                return Err(SetupError::OffBoard(colour, cell));
            }
            if !self.occupied.insert(cell) {
                return Err(SetupError::Overlap(colour, cell));
            }
            let Some(&ahead) = body[..i].last() else {
                self.snakes.as_mut()[colour.index()].place_head(self.board, cell);
                continue;
            };
            let leads_ahead = |&way: &Direction| self.neighbour(cell, way) == Some(ahead);
            let forward = Direction::ALL.into_iter().find(leads_ahead);
            self.snakes.as_mut()[colour.index()]
                .extend(forward.ok_or(SetupError::Broken(colour, cell, ahead))?);
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn lay_usual_snakes(&mut self) {
        let (board, count) = (self.board, self.snake_count());
        let (width, height) = (board.width(), usize::from(board.height()));
        for (i, snake) in self.snakes.as_mut().iter_mut().enumerate() {
            let row = ((i / 2 * 2 + 1) * height / count.next_multiple_of(2)) as u8;
            let (x, heading) = match (count, i % 2) {
                (1, _) => (width / 2, Direction::Right),
                (_, 0) => (3, Direction::Right),
                _ => (width - 4, Direction::Left),
            };
            snake.place_head(board, Cell::new(x, row));
            self.occupied.set(snake.head());
            for _ in 1..Snake::MIN_LENGTH {
                snake.extend(heading);
                self.occupied.set(snake.tail());
            }
        }
    }
}

#[cfg(feature = "alloc")]
impl<S: Size> AnyPosition<S> {
    /// Checks a setup with any number of snakes, as a [`Position`] does.
    ///
    /// # Errors
    /// The first thing found that no position can have.
    pub fn from_setup(setup: &Setup<'_>) -> Result<Box<Self>, SetupError> {
        Self::build(setup.snakes.len(), |blank| blank.set_up(setup, &CellSet::EMPTY, &[]))
    }

    pub(crate) fn build<E: From<SetupError>>(
        snakes: usize,
        fill: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<Box<Self>, E> {
        let mut position = Self::blank(snakes);
        if position.snake_count() != snakes {
            return Err(SetupError::WrongKind(snakes).into());
        }
        fill(&mut position)?;
        Ok(position)
    }
}

#[cfg(feature = "alloc")]
impl<T: Snakes<S> + ?Sized, S: Size> PositionOf<T, S> {
    /// The same position in a type with more room, or with less.
    ///
    /// ```
    /// use snake_core::{Board, Mode, Solo, UpTo};
    ///
    /// let position = Solo::new(Mode::Wrap, Board::MEDIUM);
    /// let small = position.to_size::<UpTo<14>>()?;
    /// assert_eq!(&*small.to_size()?, position.as_any());
    /// assert!(position.to_size::<UpTo<13>>().is_err());
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If the board does not fit `Z`.
    pub fn to_size<Z: Size>(&self) -> Result<Box<AnyPosition<Z>>, SetupError> {
        let snakes = self.snakes.as_ref();
        let bodies: Vec<Vec<_>> = snakes.iter().map(|snake| snake.cells().collect()).collect();
        let snakes: Vec<_> = (snakes.iter().zip(&bodies))
            .map(|(snake, body)| SnakeSetup { body, score: snake.score() })
            .collect();
        let (rules, board, end) = (self.rules(), self.board, self.end);
        let setup = Setup { rules, board, snakes: &snakes, fruit: None, end };
        let (walls, fruit) = (self.walls().iter().collect(), Vec::from_iter(self.fruits()));
        AnyPosition::build(snakes.len(), |blank| blank.set_up(&setup, &walls, &fruit))
    }
}

impl<S: Size> AnyPosition<S> {
    /// Fills a blank position, which is valid only if this succeeds.
    pub(crate) fn set_up(
        &mut self,
        setup: &Setup<'_>,
        walls: &CellSet,
        more_fruit: &[Cell],
    ) -> Result<(), SetupError> {
        self.lay_snakes(setup)?;
        self.lay_walls(walls)?;
        for &cell in setup.fruit.iter().chain(more_fruit) {
            self.add_fruit(cell)?;
        }
        self.settle_end(setup.end)
    }

    pub(crate) fn lay_snakes(&mut self, setup: &Setup<'_>) -> Result<(), SetupError> {
        self.check_snake_count(setup.snakes.len())?;
        self.check_and_set_rules(setup.rules, setup.board)?;
        for (snake, colour) in setup.snakes.iter().zip(Colour::ALL) {
            self.snakes[colour.index()].score = snake.score;
            let is_out = snake.body.is_empty() && self.snake_count() > 2;
            if !is_out {
                self.lay_snake(colour, snake.body)?;
            }
        }
        if self.snake_count() > 2 && self.living().count() < 2 {
            return Err(SetupError::TooFewLiving);
        }
        Ok(())
    }

    /// Adds walls to a position that has snakes and nothing else. The caller settles its end.
    pub(crate) fn lay_walls(&mut self, walls: &CellSet) -> Result<(), WallError> {
        walls.iter().try_for_each(|cell| self.lay_wall(cell))
    }

    pub(crate) fn settle_end(&mut self, stated: Option<End>) -> Result<(), SetupError> {
        let by_growth = self.end_by_growth();
        let target = self.rules().target();
        for (snake, colour) in self.snakes.iter().zip(Colour::ALL) {
            let score = snake.score();
            let Some(target) = target.filter(|&target| score >= target) else { continue };
            if score > target || snake.is_out() || stated != by_growth {
                return Err(SetupError::ScoreAtTarget { colour, score, target });
            }
        }
        match stated {
            Some(end)
                if by_growth.map_or_else(|| !self.can_crash_into(end), |grown| grown != end) =>
            {
                return Err(SetupError::ImpossibleEnd(end));
            }
            _ => self.set_end(stated.or(by_growth)),
        }
        Ok(())
    }
}

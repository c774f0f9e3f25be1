//! Checked changes between ticks, from which a caller can build rules of their own.

use crate::{
    Cell, Colour, PositionOf, RoundOver, Rules, SetupError, Size, Snake, Snakes,
    fruit_list::FruitList, packed_cell::PackedCell,
};

/// Why the fruit cannot be changed so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FruitError {
    /// The board has no such cell.
    #[error("the fruit at {0} is off the board")]
    OffBoard(Cell),
    /// A snake lies there.
    #[error("the fruit at {0} is on a snake")]
    OnSnake(Cell),
    /// A wall is there.
    #[error("the fruit at {0} is on a wall")]
    OnWall(Cell),
    /// A fruit is there already.
    #[error("the fruit at {0} is on another fruit")]
    OnFruit(Cell),
    /// There is no fruit there to remove.
    #[error("there is no fruit at {0}")]
    Missing(Cell),
    /// There would be more fruit than this count.
    #[error("there would be more fruit than the round's fruit count of {0}")]
    TooMany(u8),
    /// No round has this many.
    #[error("the fruit count is 1 to 16, not {0}")]
    Count(u8),
    /// The round has ended.
    #[error(transparent)]
    Over(#[from] RoundOver),
}

/// Why a wall cannot be added or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WallError {
    /// The board has no such cell.
    #[error("the wall at {0} is off the board")]
    OffBoard(Cell),
    /// A snake lies there.
    #[error("the wall at {0} is on the {1} snake")]
    OnSnake(Cell, Colour),
    /// A fruit is there.
    #[error("the wall at {0} is on a fruit")]
    OnFruit(Cell),
    /// A wall is there already.
    #[error("there is a wall at {0} already")]
    OnWall(Cell),
    /// There is no wall there to remove.
    #[error("there is no wall at {0}")]
    Missing(Cell),
    /// The round has ended.
    #[error(transparent)]
    Over(#[from] RoundOver),
}

/// Why a snake cannot be changed so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SnakeError {
    /// The snake is out, or the round never had it.
    #[error("the {0} snake is not on the board")]
    Missing(Colour),
    /// It would have fewer than three cells.
    #[error("the {colour} snake can spare {spare} cell(s), not {cells}")]
    TooShort {
        /// Which snake.
        colour: Colour,
        /// How many cells were to go.
        cells: usize,
        /// How many could.
        spare: usize,
    },
    /// It cannot lie on those cells.
    #[error(transparent)]
    Body(#[from] SetupError),
    /// The round has ended.
    #[error(transparent)]
    Over(#[from] RoundOver),
}

/// # Changes between ticks
///
/// Each is checked, and one that fails changes nothing. A finished position refuses them all. In a
/// game, make them through [`edit`](crate::GameOf::edit).
impl<T: Snakes<S> + ?Sized, S: Size> PositionOf<T, S> {
    /// Puts a fruit on `cell`, in place of all others.
    ///
    /// # Errors
    /// If the cell is off the board, or has a snake or a wall.
    #[inline]
    pub fn place_fruit(&mut self, cell: Cell) -> Result<(), FruitError> {
        self.check_free_for_fruit(cell)?;
        self.fruit = FruitList::EMPTY;
        self.fruit.insert(PackedCell::of(cell));
        Ok(())
    }

    /// Puts one more fruit on the board.
    ///
    /// # Errors
    /// If the cell is not empty, or the round has its [count](Self::set_fruit_count) already.
    pub fn add_fruit(&mut self, cell: Cell) -> Result<(), FruitError> {
        self.check_free_for_fruit(cell)?;
        if self.has_fruit_at(cell) {
            return Err(FruitError::OnFruit(cell));
        }
        if self.fruit.has(self.fruit_count) {
            return Err(FruitError::TooMany(self.fruit_count));
        }
        self.fruit.insert(PackedCell::of(cell));
        Ok(())
    }

    /// Takes a fruit off the board.
    ///
    /// # Errors
    /// If there is none on `cell`.
    pub fn remove_fruit(&mut self, cell: Cell) -> Result<(), FruitError> {
        self.check_not_over()?;
        if !self.has_fruit_at(cell) {
            return Err(FruitError::Missing(cell));
        }
        self.fruit.remove(PackedCell::of(cell));
        Ok(())
    }

    /// Changes how many fruit the round has at once.
    ///
    /// # Errors
    /// If `count` is not 1 to 16, or more than that are on the board.
    pub fn set_fruit_count(&mut self, count: u8) -> Result<(), FruitError> {
        self.check_not_over()?;
        if !(1..=Rules::MAX_FRUIT).contains(&count) {
            return Err(FruitError::Count(count));
        }
        if self.fruit.len() > count.into() {
            return Err(FruitError::TooMany(count));
        }
        self.fruit_count = count;
        self.set_end(None);
        Ok(())
    }

    /// Makes an empty cell a wall. If it was the last free cell, the board is full and the round ends.
    ///
    /// # Errors
    /// If the cell is not empty.
    pub fn add_wall(&mut self, cell: Cell) -> Result<(), WallError> {
        self.check_not_over()?;
        self.lay_wall(cell)?;
        self.set_end(self.end_by_growth());
        Ok(())
    }

    /// Makes a wall lawn again.
    ///
    /// # Errors
    /// If there is none on `cell`.
    pub fn remove_wall(&mut self, cell: Cell) -> Result<(), WallError> {
        self.check_not_over()?;
        if !self.occupied.contains(cell) || self.snake_at(cell).is_some() {
            return Err(WallError::Missing(cell));
        }
        self.occupied.clear(cell);
        self.wall_count -= 1;
        Ok(())
    }

    /// Adds to a snake's score, and not to its length. A score stops at the target, and wins there.
    ///
    /// # Errors
    /// If that snake is not on the board.
    pub fn award(&mut self, colour: Colour, points: u32) -> Result<(), SnakeError> {
        let score = self.snake_to_change(colour)?.score().saturating_add(points);
        self.snakes.as_mut()[colour.index()].score =
            score.min(self.rules().target().unwrap_or(score));
        self.set_end(self.end_by_growth());
        Ok(())
    }

    /// Takes `cells` off a snake's tail. Its score stays.
    ///
    /// # Errors
    /// If that snake is not on the board, or would be left with fewer than three cells.
    pub fn trim_tail(&mut self, colour: Colour, cells: usize) -> Result<(), SnakeError> {
        let spare = self.snake_to_change(colour)?.length() - Snake::MIN_LENGTH;
        if cells > spare {
            return Err(SnakeError::TooShort { colour, cells, spare });
        }
        self.drop_tail(colour.index(), cells);
        Ok(())
    }

    /// Lifts a snake and lays it on `body`, head first. Its score stays.
    ///
    /// # Errors
    /// If that snake is not on the board, or `body` is not three or more joined cells that are empty
    /// or its own.
    pub fn move_snake(&mut self, colour: Colour, body: &[Cell]) -> Result<(), SnakeError> {
        let (before, occupied) = (self.snake_to_change(colour)?.clone(), self.occupied);
        if let Some(&cell) = body.iter().find(|&&cell| self.has_fruit_at(cell)) {
            return Err(SetupError::Fruit(FruitError::OnSnake(cell)).into());
        }
        before.cells().for_each(|cell| self.occupied.clear(cell));
        self.snakes.as_mut()[colour.index()] = Snake::OUT;
        self.snakes.as_mut()[colour.index()].score = before.score();
        if let Err(error) = self.lay_snake(colour, body) {
            (self.snakes.as_mut()[colour.index()], self.occupied) = (before, occupied);
            return Err(error.into());
        }
        self.set_end(self.end_by_growth());
        Ok(())
    }

    fn snake_to_change(&self, colour: Colour) -> Result<&Snake<S>, SnakeError> {
        self.check_not_over()?;
        self.living_snake(colour).ok_or(SnakeError::Missing(colour))
    }

    #[inline]
    fn check_free_for_fruit(&self, cell: Cell) -> Result<(), FruitError> {
        self.check_not_over()?;
        if !self.board.contains(cell) {
            Err(FruitError::OffBoard(cell))
        } else if !self.occupied.holds(cell) {
            Ok(())
        } else if self.snake_at(cell).is_some() {
            Err(FruitError::OnSnake(cell))
        } else {
            Err(FruitError::OnWall(cell))
        }
    }

    pub(crate) fn lay_wall(&mut self, cell: Cell) -> Result<(), WallError> {
        if !self.board.contains(cell) {
            Err(WallError::OffBoard(cell))
        } else if self.has_fruit_at(cell) {
            Err(WallError::OnFruit(cell))
        } else if self.occupied.insert(cell) {
            self.wall_count += 1;
            Ok(())
        } else {
            Err(self
                .snake_at(cell)
                .map_or(WallError::OnWall(cell), |colour| WallError::OnSnake(cell, colour)))
        }
    }
}

use core::{
    fmt,
    hash::{Hash, Hasher},
};

use crate::{
    Board, Cell, CellSet, Colour, Direction, End, Mode, Rules, SetupError, Snake,
    setup::check_rules, spot::Spot,
};

/// A position with one snake.
pub type Solo = Position<1>;

/// A position with two snakes, green first.
pub type Duel = Position<2>;

/// Stands for "no fruit". No head can reach it, so a tick needs only one comparison.
pub(crate) const NOWHERE: Spot = Spot::of(Cell::new(128, 128));

/// All that can be seen of a round with `N` snakes: the board, the snakes, the fruit and the
/// scores. Use it as [`Solo`] or [`Duel`].
///
/// A position is a plain value that is always valid. It holds no generator, so after a meal it has
/// no fruit until one is [placed](Self::place_fruit); a [`Game`](crate::Game) does that for you.
///
/// # Diagrams
///
/// `Display` prints a diagram, and `parse` reads it back:
///
/// ```
/// use snake_core::{Direction, Event, Solo};
///
/// let mut position: Solo = "
///     wrap score=2
///     . . . . .
///     * . > > G
///     . > ^ . .
///     . . . . .
/// ".parse()?;
/// assert_eq!(position.step(Direction::Right)?.event(), Event::Ate);
/// assert_eq!(position.to_string(), "\
/// wrap score=3
/// . . . . .
/// G . > > >
/// . > ^ . .
/// . . . . .
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `G` is the green (or only) head, `A` the amber head, `*` the fruit and `.` a free cell. Each
/// body cell is an arrow, `^ > v <`, that points to the next cell on the way to its head. Spaces
/// and blank lines do not count.
///
/// The first line may name the mode (`classic`, `wrap`, `calm` or `duel`), followed by any of
/// `score=2` (in a duel `score=2,0`), `target=15` and `end=wall`. Without it a solo position is
/// Classic, a duel's target is 15, and scores are 0.
#[derive(Clone, PartialEq, Eq)]
pub struct Position<const N: usize> {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) fruit: Spot,
    pub(crate) end: Option<End>,
    pub(crate) snakes: [Snake; N],
    pub(crate) occupied: CellSet,
}

/// Why fruit cannot go on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FruitError {
    /// The board has no such cell.
    #[error("the fruit at {0} is off the board")]
    OffBoard(Cell),
    /// A snake lies there.
    #[error("the fruit at {0} is on a snake")]
    OnSnake(Cell),
}

impl Solo {
    /// The start of a solo round, with no fruit yet.
    pub fn new(mode: Mode, board: Board) -> Self {
        Self::starting(mode.into(), board)
    }

    /// The mode being played.
    #[inline]
    pub const fn mode(&self) -> Mode {
        match self.rules {
            Rules::Solo(mode) => mode,
            Rules::Duel { .. } => Mode::Classic,
        }
    }

    /// The snake.
    #[inline]
    pub const fn snake(&self) -> &Snake {
        &self.snakes[0]
    }

    /// The number of fruit eaten.
    #[inline]
    pub const fn score(&self) -> u32 {
        self.snake().score()
    }
}

impl Duel {
    /// The usual target score.
    pub const DEFAULT_TARGET: u32 = 15;
    /// The narrowest board that has room for both snakes.
    pub const MIN_WIDTH: u8 = 8;

    /// The start of a duel, with no fruit yet.
    ///
    /// # Errors
    /// If the board is under 8 wide, or the target is 0.
    pub fn new(board: Board, target: u32) -> Result<Self, SetupError> {
        Self::opening(Rules::Duel { target }, board)
    }

    /// The score that wins at once.
    #[inline]
    pub fn target(&self) -> u32 {
        self.rules.target().unwrap_or_default()
    }

    /// The snake of one side.
    #[inline]
    pub const fn snake(&self, colour: Colour) -> &Snake {
        &self.snakes[colour.index()]
    }
}

impl<const N: usize> Position<N> {
    /// Lone heads on an empty board, which the caller goes on to give bodies.
    #[inline]
    pub(crate) fn hatch(rules: Rules, board: Board, heads: [(Cell, u32); N]) -> Self {
        let snakes = heads.map(|(head, score)| Snake::hatch(board, head, score));
        Self { rules, board, fruit: NOWHERE, end: None, snakes, occupied: CellSet::EMPTY }
    }

    /// The usual start under `rules`, with no fruit yet.
    pub(crate) fn opening(rules: Rules, board: Board) -> Result<Self, SetupError> {
        check_rules(rules, board, N)?;
        Ok(Self::starting(rules, board))
    }

    #[inline]
    fn starting(rules: Rules, board: Board) -> Self {
        let (width, row) = (board.width(), board.height() / 2);
        let heads: [_; N] = core::array::from_fn(|i| match (N, i) {
            (1, _) => (Cell::new(width / 2, row), Direction::Right),
            (_, 0) => (Cell::new(3, row), Direction::Right),
            _ => (Cell::new(width - 4, row), Direction::Left),
        });
        let mut position = Self::hatch(rules, board, heads.map(|(head, _)| (head, 0)));
        for (snake, (head, heading)) in position.snakes.iter_mut().zip(heads) {
            position.occupied.insert(head);
            for _ in 1..Snake::MIN_LENGTH {
                snake.extend(heading);
                position.occupied.insert(snake.tail());
            }
        }
        position
    }

    /// Which game is being played.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The size of the grid.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The snakes, green first.
    #[inline]
    pub const fn snakes(&self) -> &[Snake; N] {
        &self.snakes
    }

    /// Each snake's score, green first.
    #[inline]
    pub fn scores(&self) -> [u32; N] {
        self.snakes.each_ref().map(Snake::score)
    }

    /// Where the fruit is, if there is one.
    #[inline]
    pub fn fruit(&self) -> Option<Cell> {
        (self.fruit != NOWHERE).then_some(self.fruit.cell())
    }

    /// How the round ended, or `None` while it is on.
    #[inline]
    pub const fn end(&self) -> Option<End> {
        self.end
    }

    /// The cells that any snake lies on.
    #[inline]
    pub const fn occupied(&self) -> &CellSet {
        &self.occupied
    }

    /// The number of cells that no snake lies on.
    #[inline]
    pub fn free_cells(&self) -> usize {
        self.board.area() - self.snakes.iter().map(Snake::length).sum::<usize>()
    }

    /// Where a step from `cell` leads under these rules, or `None` into a wall or from off the board.
    #[inline]
    pub const fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if !self.board.contains(cell) {
            return None;
        }
        match self.board.neighbour(cell, direction) {
            None if self.rules.wraps() => Some(self.board.far_side(cell, direction)),
            next => next,
        }
    }

    /// Puts the fruit on `cell`, in place of any other.
    ///
    /// # Errors
    /// If the cell is off the board or a snake lies on it. The position is then unchanged.
    pub fn place_fruit(&mut self, cell: Cell) -> Result<(), FruitError> {
        if !self.board.contains(cell) {
            return Err(FruitError::OffBoard(cell));
        }
        if self.occupied.holds(cell) {
            return Err(FruitError::OnSnake(cell));
        }
        self.fruit = Spot::of(cell);
        Ok(())
    }
}

// `occupied` follows from the snakes, and hashing it would cost more than all the rest.
impl<const N: usize> Hash for Position<N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.rules, self.board, self.fruit, self.end, &self.snakes).hash(hasher);
    }
}

/// The diagram, on lines of its own, so that a failed assertion shows both boards.
impl<const N: usize> fmt::Debug for Position<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

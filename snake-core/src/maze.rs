#[cfg(feature = "alloc")]
use alloc::boxed::Box;
use core::{fmt, str::FromStr};

use crate::{
    AnyPosition, Board, CellSet, Colour, DiagramError, MAX_SNAKES, Position, Rules, Setup,
    SetupError, Size, Snake, SnakeSetup, WallError, diagram::Picture,
};

/// A board and its walls, with starts for the snakes if it likes.
///
/// Its text is a [diagram](crate::PositionOf#diagrams) that need not have snakes, fruit or a first line.
///
/// ```
/// use snake_core::{Game, Maze, Mode, Solo};
///
/// let maze: Maze = "
///     . . . . . . . .
///     . # # . . # # #
///     . . . . . # . #
///     . . . . . # # #
/// ".parse()?;
/// let game = Game::new(Solo::in_maze(Mode::Classic, &maze)?, 7);
/// assert_eq!(game.position().wall_count(), 11); // The cell that is shut in is a wall too.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    picture: Picture,
    /// Whether the snakes that are drawn may cross the edges.
    wraps: bool,
}

macro_rules! built_in {
    ($($name:literal)+) => {
        const NAMES: [&str; 12] = [$($name),+];
        const FILES: [&str; 12] = [$(include_str!(concat!("../mazes/", $name, ".txt"))),+];
    };
}

built_in!("corners" "pond" "pillars" "lanes" "orchard" "cross" "courtyard" "gates" "rooms" "comb" "keep" "labyrinth");

impl Maze {
    /// The built-in mazes, from gentle to hard. Each is at most 20x20, is made of 2x2 blocks so that
    /// it can be filled, has starts for one to four snakes, and never changes.
    pub const NAMES: [&str; 12] = NAMES;

    /// The longest text that is read as a maze: 1 MiB.
    pub const MAX_FILE_BYTES: usize = 1 << 20;

    /// The built-in maze of that [name](Self::NAMES), in any case.
    pub fn built_in(name: &str) -> Option<Self> {
        FILES[NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?].parse().ok()
    }

    /// The maze with those of `walls` that are on `board`, and the usual starts.
    pub fn new(board: Board, walls: &CellSet) -> Self {
        let mut maze = Self::from(board);
        maze.picture.add_walls(&(*walls & CellSet::full(board)));
        maze
    }

    /// The size of the grid.
    pub const fn board(&self) -> Board {
        self.picture.board
    }

    /// The walls as drawn. A round also makes walls of the cells that none of its snakes can reach.
    pub fn walls(&self) -> CellSet {
        self.picture.walls()
    }

    /// How many snakes are drawn. A round with just that many starts as they do.
    pub fn snake_count(&self) -> usize {
        self.picture.drawn_heads().into_iter().filter(|&is_drawn| is_drawn).count()
    }

    /// Lends the snakes that are drawn to `use_snakes`, in the order of their colours.
    fn with_snakes(
        &self,
        use_snakes: impl FnOnce(&[SnakeSetup<'_>]) -> Result<(), SetupError>,
    ) -> Result<Result<(), SetupError>, DiagramError> {
        self.picture.trace(MAX_SNAKES, self.wraps, |snakes| {
            let mut count = 0;
            for i in (0..MAX_SNAKES).filter(|&i| self.picture.drawn_heads()[i]) {
                snakes[count] = snakes[i];
                count += 1;
            }
            use_snakes(&snakes[..count])
        })
    }

    fn fill<S: Size>(&self, blank: &mut AnyPosition<S>, rules: Rules) -> Result<(), SetupError> {
        let (board, walls) = (self.board(), self.walls());
        if self.snake_count() == blank.snake_count() {
            let lay = |snakes: &[SnakeSetup<'_>]| {
                blank.lay_snakes(&Setup { rules, board, snakes, fruit: None, end: None })
            };
            // The same tracing succeeded when the maze was read.
            self.with_snakes(lay).unwrap_or(Ok(()))?;
        } else {
            blank.check_and_set_rules(rules, board)?;
            blank.lay_usual_snakes();
        }
        let heads: CellSet = blank.snakes().iter().map(Snake::head).collect();
        let lawn = CellSet::full(board) - walls;
        let snakes = blank.snake_count();
        blank.lay_walls(&walls).map_err(|error| match error {
            WallError::OnSnake(cell, colour) => SetupError::WallOnStart { cell, colour, snakes },
            other => other.into(),
        })?;
        blank.lay_walls(&(lawn - heads.flood(&lawn, board, rules.wraps())))?;
        blank.settle_end(None)?;
        if blank.end().is_some() { Err(SetupError::ShutIn) } else { Ok(()) }
    }
}

impl<const N: usize, S: Size> Position<N, S> {
    /// The start of a round in a maze, with no fruit yet. Cells that no snake can reach become walls.
    ///
    /// # Errors
    /// If the rules or the board do not suit this many snakes, a wall is on a snake's start, or no snake
    /// can reach a free cell.
    pub fn in_maze(rules: impl Into<Rules>, maze: &Maze) -> Result<Self, SetupError> {
        Self::build(|blank| maze.fill(blank, rules.into()))
    }
}

#[cfg(feature = "alloc")]
impl AnyPosition {
    /// The start of a round of 1 to 8 snakes, as [`in_maze`](crate::PositionOf::in_maze) gives it.
    /// For an open lawn, make the maze from a [`Board`].
    ///
    /// # Errors
    /// As for `in_maze`.
    pub fn start(
        rules: impl Into<Rules>,
        snakes: usize,
        maze: &Maze,
    ) -> Result<Box<Self>, SetupError> {
        Self::build(snakes, |blank| maze.fill(blank, rules.into()))
    }
}

/// An open lawn.
impl From<Board> for Maze {
    fn from(board: Board) -> Self {
        Self { picture: Picture::lawn(board), wraps: false }
    }
}

impl FromStr for Maze {
    type Err = DiagramError;

    fn from_str(text: &str) -> Result<Self, DiagramError> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(DiagramError::TooLarge);
        }
        let (header, mut picture) = Picture::parse(text)?;
        picture.take_fruit();
        let maze = Self { picture, wraps: header.wraps() };
        maze.picture.trace(MAX_SNAKES, maze.wraps, |snakes| {
            let mut lengths = snakes.iter().map(|snake| snake.body.len()).zip(Colour::ALL);
            let short = lengths.find(|(length, _)| (1..Snake::MIN_LENGTH).contains(length));
            short.map_or(Ok(()), |(length, colour)| Err(SetupError::TooShort(colour, length)))
        })??;
        Ok(maze)
    }
}

/// The maze file.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.wraps { "wrap\n" } else { "" }, self.picture)
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

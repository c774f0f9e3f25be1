use core::str::FromStr;

use super::{ARROWS, FREE, FRUIT, Grid, HEADS, SIDE};
use crate::{
    Board, BoardError, Cell, Direction, Duel, End, Mode, Position, Rules, Setup, SetupError,
    SnakeSetup,
};

/// Why a text is not a [diagram](Position#diagrams). Lines, columns and words count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagramError {
    /// A word of the first line makes no sense there.
    #[error(
        "word {0} of the first line: expected classic, wrap, calm or duel, then any of score=N \
         (in a duel score=N,N), target=N (in a duel) and end=NAME"
    )]
    Header(usize),
    /// A character stands for nothing.
    #[error("line {line}, column {column}: {symbol:?} is none of . * G A ^ > v <")]
    Symbol {
        /// Its line.
        line: usize,
        /// Its column.
        column: usize,
        /// The character.
        symbol: char,
    },
    /// A row is not as long as the first.
    #[error("line {line} has {found} cells, but the first row has {expected}")]
    Ragged {
        /// Its line.
        line: usize,
        /// Its number of cells.
        found: usize,
        /// The number of cells in the first row.
        expected: usize,
    },
    /// There is a second fruit, or a second head of one colour.
    #[error("there is a second {0:?} at {1}")]
    Repeated(char, Cell),
    /// A snake has no head.
    #[error("there is no head {0:?}")]
    MissingHead(char),
    /// Two arrows point at one cell.
    #[error("the body forks at {0}: two arrows point there")]
    Fork(Cell),
    /// An arrow or a head is part of no snake in this mode.
    #[error("the {0:?} at {1} is not part of a snake in this mode")]
    Stray(char, Cell),
    /// The rows do not make a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The picture is clear, but is not a position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Reads a [diagram](Position#diagrams).
impl<const N: usize> FromStr for Position<N> {
    type Err = DiagramError;

    fn from_str(text: &str) -> Result<Self, DiagramError> {
        let mut lines =
            (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
        let header = match lines.next_if(|(_, line)| is_header(line)) {
            Some((_, line)) => Header::parse(line)?,
            None => Header::new(if N == 2 { DEFAULT_DUEL } else { Mode::Classic.into() }),
        };
        let mut picture = Picture::read(lines)?;
        let count = header.rules.snake_count();
        let mut cells = [Cell::default(); Board::MAX_CELLS];
        let mut unused = &mut cells[..];
        let mut snakes = [SnakeSetup { body: &[], score: 0 }; 2];
        for (i, snake) in snakes[..count].iter_mut().enumerate() {
            let length = picture.lift_snake(i, header.rules.wraps(), unused)?;
            let body;
            (body, unused) = unused.split_at_mut(length);
            *snake = SnakeSetup { body, score: header.scores[i] };
        }
        picture.check_nothing_left()?;
        Ok(Self::from_setup(&Setup {
            rules: header.rules,
            board: picture.board,
            snakes: &snakes[..count],
            fruit: picture.fruit,
            end: header.end,
        })?)
    }
}

const DEFAULT_DUEL: Rules = Rules::Duel { target: Duel::DEFAULT_TARGET };

/// A header starts with a word; a row starts with a symbol, even if that is a letter.
fn is_header(line: &str) -> bool {
    let first = line.trim_start().bytes().next();
    first.is_some_and(|first| first.is_ascii_alphabetic() && !is_symbol(first))
}

fn is_symbol(byte: u8) -> bool {
    byte == FREE || byte == FRUIT || HEADS.contains(&byte) || ARROWS.contains(&byte)
}

struct Header {
    rules: Rules,
    scores: [u32; 2],
    end: Option<End>,
}

impl Header {
    fn new(rules: Rules) -> Self {
        Self { rules, scores: [0; 2], end: None }
    }

    fn parse(line: &str) -> Result<Self, DiagramError> {
        let mut words = line.split_whitespace();
        let mode = words.next().unwrap_or_default();
        let mut header = Self::new(if mode.eq_ignore_ascii_case(DEFAULT_DUEL.name()) {
            DEFAULT_DUEL
        } else {
            Rules::Solo(mode.parse().map_err(|_| DiagramError::Header(1))?)
        });
        for (number, word) in (2..).zip(words) {
            header.set(word).ok_or(DiagramError::Header(number))?;
        }
        Ok(header)
    }

    fn set(&mut self, word: &str) -> Option<()> {
        match (word.split_once('=')?, &mut self.rules) {
            (("score", score), Rules::Solo(_)) => self.scores[0] = score.parse().ok()?,
            (("score", scores), Rules::Duel { .. }) => {
                let (green, amber) = scores.split_once(',')?;
                self.scores = [green.parse().ok()?, amber.parse().ok()?];
            }
            (("target", number), Rules::Duel { target }) => *target = number.parse().ok()?,
            (("end", name), _) => self.end = Some(name.parse().ok()?),
            _ => return None,
        }
        Some(())
    }
}

/// The rows of a diagram. Snakes are lifted off the grid as they are traced.
struct Picture {
    board: Board,
    grid: Grid,
    heads: [Option<Cell>; 2],
    fruit: Option<Cell>,
}

impl Picture {
    fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, DiagramError> {
        let mut picture =
            Self { board: Board::SMALL, grid: Grid::EMPTY, heads: [None; 2], fruit: None };
        let (mut width, mut height) = (None, 0);
        for (line, text) in lines {
            let found = picture.read_row(line, text, height)?;
            let expected = *width.get_or_insert(found);
            if found != expected {
                return Err(DiagramError::Ragged { line, found, expected });
            }
            height += 1;
        }
        let side = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        picture.board = Board::new(side(width.unwrap_or(0)), side(height))?;
        Ok(picture)
    }

    /// Returns the number of cells in the row. Those off the largest board are only counted.
    fn read_row(&mut self, line: usize, text: &str, y: usize) -> Result<usize, DiagramError> {
        let mut x = 0;
        for (column, symbol) in
            (1..).zip(text.chars()).filter(|(_, symbol)| !symbol.is_whitespace())
        {
            let byte = u8::try_from(symbol).ok().filter(|&byte| is_symbol(byte));
            let byte = byte.ok_or(DiagramError::Symbol { line, column, symbol })?;
            if byte != FREE && x < SIDE && y < SIDE {
                self.put(Cell::new(x as u8, y as u8), byte)?;
            }
            x += 1;
        }
        Ok(x)
    }

    fn put(&mut self, cell: Cell, symbol: u8) -> Result<(), DiagramError> {
        let earlier = if symbol == FRUIT {
            self.fruit.replace(cell)
        } else {
            *self.grid.at(cell) = symbol;
            HEADS.iter().position(|&head| head == symbol).and_then(|i| self.heads[i].replace(cell))
        };
        earlier.map_or(Ok(()), |_| Err(DiagramError::Repeated(symbol.into(), cell)))
    }

    /// Follows the arrows back from a head into `body`, and returns the snake's length.
    fn lift_snake(
        &mut self,
        snake: usize,
        wraps: bool,
        body: &mut [Cell],
    ) -> Result<usize, DiagramError> {
        let mut next =
            Some(self.heads[snake].ok_or(DiagramError::MissingHead(HEADS[snake].into()))?);
        let mut length = 0;
        while let Some(cell) = next.take() {
            *self.grid.at(cell) = FREE;
            body[length] = cell;
            length += 1;
            for way in Direction::ALL {
                let behind = self.board.wrapping_neighbour(cell, way);
                let points_here = *self.grid.at(behind) == ARROWS[way.opposite() as usize]
                    && (wraps || self.board.neighbour(cell, way).is_some());
                if points_here && next.replace(behind).is_some() {
                    return Err(DiagramError::Fork(cell));
                }
            }
        }
        Ok(length)
    }

    fn check_nothing_left(&mut self) -> Result<(), DiagramError> {
        match self.board.cells().find(|&cell| *self.grid.at(cell) != FREE) {
            Some(cell) => Err(DiagramError::Stray((*self.grid.at(cell)).into(), cell)),
            None => Ok(()),
        }
    }
}

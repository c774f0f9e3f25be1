use core::fmt;

use super::{ARROWS, DiagramError, FRUIT, HEADS, Header, LAWN, WALL, is_symbol};
use crate::{AnyPosition, Board, Cell, CellSet, Direction, MAX_SNAKES, Size, SnakeSetup};

const SIDE: usize = Board::MAX_SIDE as usize;

/// The rows of a diagram: a symbol for each cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Picture {
    pub(crate) board: Board,
    grid: [[u8; SIDE]; SIDE],
    heads: [Option<Cell>; MAX_SNAKES],
}

impl Picture {
    pub(crate) const fn lawn(board: Board) -> Self {
        Self { board, grid: [[LAWN; SIDE]; SIDE], heads: [None; _] }
    }

    pub(crate) fn of<S: Size>(position: &AnyPosition<S>) -> Self {
        let mut picture = Self::lawn(position.board());
        position.walls().iter().for_each(|cell| *picture.at(cell) = WALL);
        position.fruits().for_each(|cell| *picture.at(cell) = FRUIT);
        for (colour, snake) in position.living() {
            picture.heads[colour.index()] = Some(snake.head());
            *picture.at(snake.head()) = HEADS[colour.index()];
            for (cell, forward) in snake.cells().skip(1).zip(snake.moves()) {
                *picture.at(cell) = ARROWS[forward as usize];
            }
        }
        picture
    }

    pub(crate) fn parse(text: &str) -> Result<(Header, Self), DiagramError> {
        let lines = (1..)
            .zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')));
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).peekable();
        let header = lines.next_if(|(_, line)| Header::is_on(line));
        let header = header.map_or(Ok(Header::default()), |(_, line)| Header::parse(line))?;
        let mut picture = Self::lawn(Board::SMALLEST);
        let (mut width, mut height) = (None, 0);
        for (line, text) in lines {
            let found = picture.read_row(line, text, height)?;
            let expected = *width.get_or_insert(found);
            height += 1;
            if found != expected {
                return Err(DiagramError::Ragged { row: height, line, found, expected });
            }
        }
        let side = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        picture.board = Board::new(side(width.ok_or(DiagramError::Empty)?), side(height))?;
        Ok((header, picture))
    }

    /// Returns the number of cells in the row. Those off the largest board are only counted.
    fn read_row(&mut self, line: usize, text: &str, y: usize) -> Result<usize, DiagramError> {
        let mut x = 0;
        for (column, symbol) in
            (1..).zip(text.chars()).filter(|(_, symbol)| !symbol.is_whitespace())
        {
            let byte = u8::try_from(symbol).ok().filter(|&byte| is_symbol(byte));
            let byte = byte.ok_or(DiagramError::Symbol { line, column, symbol })?;
            if byte != LAWN && x < SIDE && y < SIDE {
                let cell = Cell::new(x as u8, y as u8);
                *self.at(cell) = byte;
                let snake = HEADS.iter().position(|&head| head == byte);
                if snake.is_some_and(|snake| self.heads[snake].replace(cell).is_some()) {
                    return Err(DiagramError::Repeated(symbol, cell));
                }
            }
            x += 1;
        }
        Ok(x)
    }

    fn at(&mut self, cell: Cell) -> &mut u8 {
        &mut self.grid[usize::from(cell.y) % SIDE][usize::from(cell.x) % SIDE]
    }

    fn cells_with(&self, symbol: u8) -> CellSet {
        let mut cells = CellSet::<crate::UpTo>::EMPTY;
        for (bits, row) in cells.rows_mut().iter_mut().zip(self.rows()) {
            *bits = row.iter().rev().fold(0, |bits, &at| bits << 1 | u64::from(at == symbol));
        }
        cells
    }

    fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.grid[..self.board.height().into()].iter().map(|row| &row[..self.board.width().into()])
    }

    pub(crate) fn walls(&self) -> CellSet {
        self.cells_with(WALL)
    }

    pub(crate) fn add_walls(&mut self, walls: &CellSet) {
        walls.iter().for_each(|cell| *self.at(cell) = WALL);
    }

    pub(crate) fn take_fruit(&mut self) -> CellSet {
        let fruit = self.cells_with(FRUIT);
        fruit.iter().for_each(|cell| *self.at(cell) = LAWN);
        fruit
    }

    /// Whether each colour's head is drawn.
    pub(crate) fn drawn_heads(&self) -> [bool; MAX_SNAKES] {
        self.heads.map(|head| head.is_some())
    }

    /// Follows the arrows back from the first `count` heads, and lends the bodies to `use_snakes`.
    /// That of a head that is not drawn is empty. Any other head or arrow is an error.
    pub(crate) fn trace<U>(
        &self,
        count: usize,
        wraps: bool,
        use_snakes: impl FnOnce(&mut [SnakeSetup<'_>]) -> U,
    ) -> Result<U, DiagramError> {
        let (mut rest, mut cells) = (self.clone(), [Cell::default(); Board::MAX_CELLS]);
        let mut unused = &mut cells[..];
        let mut snakes = [SnakeSetup { body: &[], score: 0 }; MAX_SNAKES];
        for (snake, head) in snakes[..count].iter_mut().zip(self.heads) {
            let length = rest.lift_snake(head, wraps, unused)?;
            (snake.body, unused) = {
                let (body, unused) = unused.split_at_mut(length);
                (&*body, unused)
            };
        }
        for (y, row) in (0..).zip(rest.rows()) {
            if let Some(x) = row.iter().position(|symbol| ![LAWN, WALL, FRUIT].contains(symbol)) {
                return Err(DiagramError::Stray(row[x].into(), Cell::new(x as u8, y)));
            }
        }
        Ok(use_snakes(&mut snakes[..count]))
    }

    /// Moves a snake from the grid into `body`, and returns its length.
    fn lift_snake(
        &mut self,
        mut next: Option<Cell>,
        wraps: bool,
        body: &mut [Cell],
    ) -> Result<usize, DiagramError> {
        let mut length = 0;
        while let Some(cell) = next.take() {
            *self.at(cell) = LAWN;
            body[length] = cell;
            length += 1;
            for way in Direction::ALL {
                let behind = self.board.wrapping_neighbour(cell, way);
                let points_here = *self.at(behind) == ARROWS[way.opposite() as usize]
                    && (wraps || self.board.neighbour(cell, way).is_some());
                if points_here && next.replace(behind).is_some() {
                    return Err(DiagramError::Fork(cell));
                }
            }
        }
        Ok(length)
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = [b' '; 2 * SIDE];
        let line = &mut line[..2 * usize::from(self.board.width())];
        line[line.len() - 1] = b'\n';
        for row in self.rows() {
            for (pair, &symbol) in line.chunks_exact_mut(2).zip(row) {
                pair[0] = symbol;
            }
            f.write_str(str::from_utf8(line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

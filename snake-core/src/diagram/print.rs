use core::fmt;

use super::{ARROWS, FRUIT, Grid, HEADS, SIDE};
use crate::Position;

/// The [diagram](Position#diagrams).
impl<const N: usize> fmt::Display for Position<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_header(f)?;
        let mut grid = Grid::EMPTY;
        for (snake, head) in self.snakes.iter().zip(HEADS) {
            *grid.at(snake.head()) = head;
            for (cell, forward) in snake.cells().skip(1).zip(snake.moves()) {
                *grid.at(cell) = ARROWS[forward as usize];
            }
        }
        if let Some(cell) = self.fruit() {
            *grid.at(cell) = FRUIT;
        }
        let mut line = [b' '; 2 * SIDE];
        let line = &mut line[..2 * usize::from(self.board.width())];
        line[line.len() - 1] = b'\n';
        for row in &grid.0[..self.board.height().into()] {
            for (pair, &symbol) in line.chunks_exact_mut(2).zip(row) {
                pair[0] = symbol;
            }
            f.write_str(str::from_utf8(line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

impl<const N: usize> Position<N> {
    fn write_header(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rules.name())?;
        for (score, before) in self.scores().into_iter().zip([" score=", ","]) {
            write!(f, "{before}{score}")?;
        }
        if let Some(target) = self.rules.target() {
            write!(f, " target={target}")?;
        }
        if let Some(end) = self.end {
            write!(f, " end={end}")?;
        }
        writeln!(f)
    }
}

use crate::{End, FruitRng, GameOf, Size, Snakes};

/// 64-bit FNV-1a.
struct Fnv(u64);

impl Fnv {
    fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn add_name(&mut self, name: &str) {
        self.add(name.as_bytes());
        self.add(&[0]);
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> GameOf<T, FruitRng, S> {
    /// A digest of the position, the generator and the tick count, for peers in lockstep to compare.
    ///
    /// It is the same on every platform, at every [`Size`] and in every release. It catches accidents,
    /// and not forgery.
    ///
    /// ```
    /// use snake_core::{Board, Direction, Game, Mode};
    ///
    /// let (mut here, mut there) = (Game::solo(Mode::Wrap, Board::SMALL, 7), Game::solo(Mode::Wrap, Board::SMALL, 7));
    /// here.step(Direction::Up)?;
    /// there.step(Direction::Down)?;
    /// assert_ne!(here.checksum(), there.checksum());
    /// # Ok::<(), snake_core::RoundOver>(())
    /// ```
    pub fn checksum(&self) -> u64 {
        let (position, board) = (&self.position, self.position.board);
        let mut sum = Fnv(0xcbf2_9ce4_8422_2325);
        sum.add_name(position.mode.name());
        sum.add_name(position.end.map_or("", End::name));
        sum.add(&[
            board.width(),
            board.height(),
            position.fruit_count,
            position.snake_count() as u8,
        ]);
        sum.add(&position.target.to_le_bytes());
        for snake in position.snakes.as_ref() {
            sum.add(&snake.score().to_le_bytes());
            sum.add(&(snake.length() as u16).to_le_bytes());
            snake.cells().for_each(|cell| sum.add(&[cell.x, cell.y]));
        }
        sum.add(&[position.fruits().len() as u8]);
        position.fruits().for_each(|cell| sum.add(&[cell.x, cell.y]));
        for &row in position.occupied.rows().as_ref().iter().take(board.height().into()) {
            sum.add(&row.into().to_le_bytes()[..board.width().div_ceil(8).into()]);
        }
        for number in [self.rng.seed(), self.rng.block, self.rng.word.into(), self.ticks] {
            sum.add(&number.to_le_bytes());
        }
        sum.0
    }
}

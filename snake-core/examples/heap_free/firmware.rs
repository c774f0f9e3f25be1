use core::time::Duration;

use snake_core::{Board, Direction, FruitRng, Game, Mode, Position, Speed, TurnQueue, UpTo};

/// With the size in its type, a row of the position is one byte, as a row of LEDs is.
type Matrix = UpTo<8>;

pub(crate) struct Toy {
    start: Position<1, Matrix>,
    game: Game<1, FruitRng, Matrix>,
    turns: TurnQueue,
}

impl Toy {
    pub(crate) fn new(seed: u64) -> Option<Self> {
        let start = Position::<1, Matrix>::start(Mode::Wrap, Board::new(8, 8).ok()?).ok()?;
        Some(Self { game: Game::new(start.clone(), seed), start, turns: TurnQueue::default() })
    }

    pub(crate) fn button(&mut self, direction: Direction) {
        self.turns.press(direction, self.game.position().snake().heading());
    }

    /// Plays a tick. Returns a byte of LEDs for each row, and when to call again.
    pub(crate) fn timer(&mut self) -> ([u8; 8], Duration) {
        let way = self.turns.next_move(self.game.position().snake().heading());
        if self.game.step(way).is_err() {
            self.game.restart(&self.start, self.game.seed().wrapping_add(1));
        }
        let position = self.game.position();
        let mut leds = *position.occupied().rows();
        if let Some(fruit) = position.fruit() {
            leds[usize::from(fruit.y)] |= 1 << fruit.x;
        }
        (leds, Speed::Gentle.tick_duration(Mode::Wrap, position.score()))
    }

    /// Plays many rounds with buttons pressed at random. Any two machines give the same answer.
    pub(crate) fn self_test(&mut self) -> u64 {
        let (mut dice, mut sum) = (1_u32, 0_u64);
        for _ in 0..100_000 {
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            self.button(Direction::ALL[(dice >> 30) as usize]);
            core::hint::black_box(self.timer());
            sum = sum.rotate_left(1) ^ self.game.checksum();
        }
        sum
    }
}

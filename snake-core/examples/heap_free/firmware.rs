use core::time::Duration;

use snake_core::{Board, BoardError, Direction, Game, Mode, SoloGame, Speed, TurnQueue};

pub(crate) struct Toy {
    game: SoloGame,
    turns: TurnQueue,
}

impl Toy {
    pub(crate) fn new(seed: u64) -> Result<Self, BoardError> {
        Ok(Self {
            game: Game::solo(Mode::Wrap, Board::new(8, 8)?, seed),
            turns: TurnQueue::default(),
        })
    }

    pub(crate) fn button(&mut self, direction: Direction) {
        self.turns.press(direction, self.game.position().snake().heading());
    }

    /// Plays a tick. Returns a byte of LEDs for each row, and when to call again.
    pub(crate) fn timer(&mut self) -> ([u8; 8], Duration) {
        let way = self.turns.next_move(self.game.position().snake().heading());
        if self.game.step(way).is_err() {
            let (board, seed) = (self.game.position().board(), self.game.seed());
            self.game = Game::solo(Mode::Wrap, board, seed.wrapping_add(1));
        }
        let position = self.game.position();
        let mut leds = core::array::from_fn(|y| position.occupied().rows()[y] as u8);
        if let Some(fruit) = position.fruit() {
            leds[usize::from(fruit.y)] |= 1 << fruit.x;
        }
        (leds, Speed::Gentle.tick_duration(Mode::Wrap, position.score()))
    }
}

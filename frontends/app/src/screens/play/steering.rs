//! Gives each turn to its snake, and sets a waiting round off.

use std::time::Duration;

use snake_core::{Colour, Snake};

use super::{Phase, Round};
use crate::Direction;
use crate::input::keys::{Intent, Source};
use crate::round::seats::Presses;
use crate::view::grid;

/// How long a press on a pad takes to show that it is the start of a swipe. A tick waits for that, so that the press
/// is neither played wrongly nor a cell late.
const PAD_DOUBT: Duration = Duration::from_millis(70);

/// A turn from a pad that no tick has played yet.
pub(super) struct PadPress {
    snake: usize,
    at: Duration,
    /// What waited before it.
    before: Presses,
}

impl Round {
    pub(super) fn steer(&mut self, intent: Intent, now: Duration) {
        let (source, direction) = match intent {
            Intent::Steer(source, direction) => (source, direction),
            Intent::PadPress(colour, direction) | Intent::PadSwipe(colour, direction) => {
                (Source::Snake(colour), direction)
            }
            _ => return,
        };
        let Some(snake) = self.snake_of(source).filter(|_| self.unseen.is_none()) else { return };
        let earlier = self.pad_presses.extract_if(.., |press| press.snake == snake).last();
        if let Some(presses) = self.seats.presses(snake) {
            match (intent, earlier) {
                (Intent::PadPress(..), _) => {
                    self.pad_presses.push(PadPress { snake, at: now, before: *presses });
                }
                (Intent::PadSwipe(..), Some(earlier)) => *presses = earlier.before,
                _ => {}
            }
            self.turn(snake, direction, now);
        }
    }

    /// One person steers with anything. Several have a set of keys each, in the order of their seats.
    fn snake_of(&self, source: Source) -> Option<usize> {
        let mut people = self.setup.people();
        match source {
            _ if self.setup.people().count() == 1 => people.next().filter(|_| source.is_main()),
            Source::Keys(set) => people.nth(set),
            Source::Snake(colour) => people.find(|&snake| snake == colour as usize),
        }
    }

    fn turn(&mut self, snake: usize, direction: Direction, now: Duration) {
        let direction = grid::to_engine(direction);
        let heading = self.position().living_snake(Colour::ALL[snake]).map(Snake::heading);
        if matches!(self.phase, Phase::Waiting) {
            // Straight back would set the snake off ahead, which is the one way that the player did not want.
            if heading == Some(direction.opposite())
                || (heading.is_none() && !self.are_people_out())
            {
                return;
            }
            // With rivals, everyone has a tick's time for a first turn.
            let delay = if self.setup.is_solo() { Duration::ZERO } else { self.interval() };
            self.phase = Phase::Running { next_tick: now.saturating_add(delay) };
        }
        if let Some((presses, heading)) = self.seats.presses(snake).zip(heading) {
            presses.press(direction, heading);
        }
    }

    /// When a tick that is `due` can be played.
    pub(super) fn after_pad_presses(&self, due: Duration) -> Duration {
        let doubts =
            self.pad_presses.iter().map(|press| press.at.min(due).saturating_add(PAD_DOUBT));
        doubts.fold(due, Duration::max)
    }

    pub(super) fn forget_presses(&mut self) {
        self.seats.forget_presses();
        self.pad_presses.clear();
    }
}

//! Gives each turn to its snake, and sets a waiting round off.

use std::time::Duration;

use snake_core::{Colour, Direction, Snake};

use super::pad::PadPress;
use super::{Phase, Round};
use crate::input::keys::{Intent, Source};
use crate::view::grid;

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
        let direction = grid::to_engine(direction);
        let earlier = self.pad_presses.extract_if(.., |press| press.snake == snake).last();
        if matches!(intent, Intent::PadSwipe(..))
            && earlier.is_some_and(|press| self.replace_with_swipe(press, direction, now))
        {
            return;
        }
        let Some(&mut presses) = self.seats.presses(snake) else { return };
        if self.turn(snake, direction, now) && matches!(intent, Intent::PadPress(..)) {
            let recorder = self.recorder.clone();
            self.pad_presses.push(PadPress { snake, at: now, presses, recorder });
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

    /// Whether the press did anything.
    fn turn(&mut self, snake: usize, direction: Direction, now: Duration) -> bool {
        let heading = self.position().living_snake(Colour::ALL[snake]).map(Snake::heading);
        let was_waiting = matches!(self.phase, Phase::Waiting);
        if was_waiting {
            // Straight back would set the snake off ahead, which is the one way that the player did not want.
            if heading == Some(direction.opposite())
                || (heading.is_none() && !self.are_people_out())
            {
                return false;
            }
            // With rivals, everyone has a tick's time for a first turn.
            let delay = if self.setup.is_solo() { Duration::ZERO } else { self.interval() };
            self.phase = Phase::Running { next_tick: now.saturating_add(delay) };
        }
        let presses = self.seats.presses(snake).zip(heading);
        presses.is_some_and(|(presses, heading)| presses.press(direction, heading) || was_waiting)
    }

    pub(super) fn forget_presses(&mut self) {
        self.seats.forget_presses();
        self.pad_presses.clear();
    }
}

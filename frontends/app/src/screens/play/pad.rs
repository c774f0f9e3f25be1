//! A press on a pad turns at once, but may prove to be the start of a swipe. The swipe then takes its place, even in
//! ticks that have been played.

use std::time::Duration;

use snake_core::{AnyRecorder, AnyStep, Direction, Event, Snake};

use super::Round;
use crate::round::seats::Presses;

/// How long a finger may rest on a pad before it swipes.
const LONGEST_REST: Duration = Duration::from_millis(300);

/// A turn from a pad, and how things stood before it.
pub(super) struct PadPress {
    pub(super) snake: usize,
    pub(super) at: Duration,
    pub(super) presses: Presses,
    pub(super) recorder: AnyRecorder,
}

impl Round {
    /// Undoes a press, and says whether it did. The other snakes move as they have, and nobody crashes because of it.
    pub(super) fn replace_with_swipe(
        &mut self,
        press: PadPress,
        way: Direction,
        now: Duration,
    ) -> bool {
        let PadPress { snake, at, mut presses, mut recorder } = press;
        let played = self.recorder.replay();
        let since = played.moves().skip(recorder.game().ticks() as usize);
        if since.len() > 0 && now >= at.saturating_add(LONGEST_REST) {
            return false;
        }
        let heading = |recorder: &AnyRecorder| recorder.game().position().snakes()[snake].heading();
        presses.press(way, heading(&recorder));
        let mut last_tick = None;
        for moves in since {
            let (mut moves, before) = (moves.to_vec(), recorder.game().clone());
            moves[snake] = presses.next_move(heading(&recorder));
            let Some(step) = recorder.step(&moves).ok().filter(is_harmless) else { return false };
            last_tick = Some((before, step));
        }
        if let Some((before, step)) = last_tick {
            self.scene.before_tick(before.position());
            self.scene.last_step = Some(step);
            self.pad_presses.retain(|other| other.recorder.game().ticks() < played.ticks());
        }
        self.recorder = recorder;
        self.seats.presses(snake).into_iter().for_each(|waiting| *waiting = presses);
        true
    }

    /// Call it as a tick begins. Rivals' answers to a position cannot be taken back, so only a solo round can be undone
    /// by more than one tick.
    pub(super) fn expire_pad_presses(&mut self, now: Duration) {
        let (ticks, is_solo) = (self.game().ticks(), self.setup.is_solo());
        self.pad_presses.retain(|press| {
            now < press.at.saturating_add(LONGEST_REST)
                && (is_solo || press.recorder.game().ticks() == ticks)
        });
    }

    /// Whether a swipe may yet change the position, so that no bot must see it.
    pub(super) fn may_undo_tick(&self) -> bool {
        self.pad_presses.iter().any(|press| press.recorder.game().ticks() < self.game().ticks())
    }

    /// When a tick that is `due` can be played. A crash cannot be undone, so only that waits for a swipe.
    pub(super) fn after_pad_presses(&self, due: Duration) -> Duration {
        let fatal = self.pad_presses.iter().filter(|press| self.is_about_to_crash(press.snake));
        fatal.map(|press| press.at.min(due).saturating_add(LONGEST_REST)).fold(due, Duration::max)
    }

    /// If the others go straight on.
    fn is_about_to_crash(&self, snake: usize) -> bool {
        let way = |(index, snake): (usize, &Snake)| match self.seats.waiting_turn(index) {
            Some(turn) => turn,
            None if snake.is_out() => Direction::Up,
            None => snake.heading(),
        };
        let moves: Vec<_> = self.position().snakes().iter().enumerate().map(way).collect();
        self.game().clone().step(&moves).is_ok_and(|step| is_crash(&step.events()[snake]))
    }
}

pub(super) fn is_harmless(step: &AnyStep) -> bool {
    step.end.is_none() && !step.events().iter().any(is_crash)
}

fn is_crash(event: &Event) -> bool {
    matches!(event, Event::Crashed(_) | Event::Bumped(_))
}

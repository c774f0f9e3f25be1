//! Tells a held key from one that is pressed again. A terminal sends the same for both, so only the timing can.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};

/// No keyboard repeats faster than this, so such keys were sent together by a program.
const FASTEST_REPEAT: Duration = Duration::from_millis(8);
/// Keyboards repeat within this, and fingers are slower.
const SLOWEST_REPEAT: Duration = Duration::from_millis(100);
/// A held key begins to repeat within this.
const LONGEST_DELAY: Duration = Duration::from_millis(1100);

#[derive(Default)]
pub(super) struct HeldKeys {
    last: Option<(KeyEvent, Instant)>,
    is_held: bool,
    /// A second press or a first repeat. Whether more follow at once tells which.
    doubtful: Option<KeyEvent>,
}

impl HeldKeys {
    /// How long to wait for an event before calling [`Self::mark`] with none.
    pub(super) fn patience(&self) -> Option<Duration> {
        self.doubtful.map(|_| SLOWEST_REPEAT)
    }

    /// The events to pass on now, with their repeats marked.
    pub(super) fn mark(
        &mut self,
        mut event: Option<Event>,
        now: Instant,
    ) -> impl Iterator<Item = Event> + use<> {
        let mut earlier = self.doubtful.take();
        if let Some(Event::Key(key)) = event {
            let last = self.last.replace((key, now));
            let same = last.filter(|&(last, _)| last == key && changes_screen(key));
            let gap = same.map_or(Duration::MAX, |(_, then)| now - then);
            // Repeats that were held up on the way arrive together.
            self.is_held = gap < SLOWEST_REPEAT
                && (gap >= FASTEST_REPEAT || self.is_held || earlier.is_some());
            if self.is_held {
                let repeat = KeyEvent { kind: KeyEventKind::Repeat, ..key };
                (earlier, event) = (earlier.and(Some(repeat)), Some(Event::Key(repeat)));
            } else if (SLOWEST_REPEAT..LONGEST_DELAY).contains(&gap) {
                (self.doubtful, event) = (Some(key), None);
            }
        }
        earlier.map(Event::Key).into_iter().chain(event)
    }
}

/// Only these are watched, so that no turn is ever delayed.
fn changes_screen(key: KeyEvent) -> bool {
    key.is_press()
        && matches!(key.code, KeyCode::Esc | KeyCode::Enter | KeyCode::Char(' ' | 'q' | 'Q'))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `P` for each press and `r` for each repeat, of a key that arrives at these milliseconds.
    fn marked(code: KeyCode, times: &[u64]) -> String {
        let (mut held, start, mut events) = (HeldKeys::default(), Instant::now(), Vec::new());
        for &time in times {
            let now = start + Duration::from_millis(time);
            events.extend(held.mark(Some(Event::Key(code.into())), now));
        }
        events.extend(held.mark(None, start));
        events.iter().map(|event| if event.is_key_press() { 'P' } else { 'r' }).collect()
    }

    #[test]
    fn a_held_key_is_one_press_and_a_finger_is_not_held() {
        for (times, expected) in [
            (&[0, 660, 700, 740, 780][..], "Prrrr"),
            (&[0, 250, 283, 450, 452, 485], "Prrrrr"),
            (&[0, 500, 583, 666, 1200], "PrrrP"),
            (&[0, 140, 300, 900], "PPPP"),
            (&[0, 500, 540, 700, 860], "PrrPP"),
            (&[0, 0, 1], "PPP"),
        ] {
            assert_eq!(marked(KeyCode::Esc, times), expected, "{times:?}");
        }
        assert_eq!(marked(KeyCode::Up, &[0, 500, 530]), "PPP");
    }
}

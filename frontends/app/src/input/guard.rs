//! Drops a press that was meant for the screen before.

use std::time::Duration;

use crate::Point;

/// The longest gap in a double tap.
const DOUBLE_TAP: Duration = Duration::from_millis(500);
/// How far apart its halves may land, in CSS pixels or window points.
const SAME_PLACE: f32 = 40.0;
/// A press that comes sooner than this after a page that nobody asked for is no answer to it.
const REACTION: Duration = Duration::from_millis(400);

/// What brought up the present screen.
#[derive(Clone, Copy, Default)]
pub(crate) enum Cause {
    /// A key or a button, which stays where it is from screen to screen.
    #[default]
    Key,
    Tap(Point),
    /// It came by itself, as the end of a round does.
    Clock,
}

#[derive(Default)]
pub(crate) struct Guard {
    cause: Cause,
    since: Duration,
}

impl Guard {
    pub(crate) fn new(cause: Cause, now: Duration) -> Self {
        Self { cause, since: now }
    }

    /// Until when every press is dropped, if that is still to come.
    pub(crate) fn closed_until(&self, now: Duration) -> Option<Duration> {
        let until = self.since.saturating_add(REACTION);
        (matches!(self.cause, Cause::Clock) && (self.since..until).contains(&now)).then_some(until)
    }

    pub(crate) fn admits_tap(&self, place: Point, now: Duration) -> bool {
        let is_second_half = matches!(self.cause, Cause::Tap(first) if (place - first).length() < SAME_PLACE)
            && now.checked_sub(self.since).is_some_and(|gap| gap < DOUBLE_TAP);
        !is_second_half && self.closed_until(now).is_none()
    }
}

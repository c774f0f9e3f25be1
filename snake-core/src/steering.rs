use crate::Direction;

/// Solo steering: up to three turns wait in order, and each tick plays one.
///
/// [`clear`](Self::clear) it on a bump, a pause and a loss of focus.
///
/// ```
/// use snake_core::{Direction::*, TurnQueue};
///
/// let mut turns = TurnQueue::default();
/// for press in [Up, Down, Left] {
///     turns.press(press, Right);
/// }
/// assert_eq!(turns.next_move(Right), Up);
/// assert_eq!(turns.next_move(Up), Left); // Down would have reversed Up, so it was dropped.
/// assert_eq!(turns.next_move(Left), Left);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TurnQueue([Option<Direction>; 3]);

impl TurnQueue {
    /// Offers a press, given the snake's `heading`, and says whether it was queued.
    ///
    /// It is dropped if it repeats or reverses the last waiting turn (or the heading, when none
    /// waits), or if three turns wait already.
    pub fn press(&mut self, direction: Direction, heading: Direction) -> bool {
        let last = self.0.into_iter().flatten().next_back().unwrap_or(heading);
        let is_turn = direction != last && direction != last.opposite();
        let place = self.0.iter_mut().find(|place| place.is_none()).filter(|_| is_turn);
        place.map(|place| *place = Some(direction)).is_some()
    }

    /// The turn that the next tick will play, if one waits.
    pub const fn waiting(&self) -> Option<Direction> {
        self.0[0]
    }

    /// Takes the move for this tick: the first waiting turn, or else `heading`.
    pub fn next_move(&mut self, heading: Direction) -> Direction {
        let [first, second, third] = self.0;
        self.0 = [second, third, None];
        first.unwrap_or(heading)
    }

    /// Drops every waiting turn.
    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

/// Steering in a duel or a melee: there is no queue, and the latest press before a tick counts.
///
/// ```
/// use snake_core::{Direction::*, LatestPress};
///
/// let mut latest = LatestPress::default();
/// for press in [Up, Down, Left] {
///     latest.press(press, Right);
/// }
/// assert_eq!(latest.next_move(Right), Down); // Left is straight back, so it never happened.
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LatestPress(Option<Direction>);

impl LatestPress {
    /// Offers a press, and says whether it counts: it does unless it is straight back from `heading`.
    pub fn press(&mut self, direction: Direction, heading: Direction) -> bool {
        let counts = direction != heading.opposite();
        if counts {
            self.0 = Some(direction);
        }
        counts
    }

    /// The press that the next tick will play, if there is one.
    pub const fn waiting(&self) -> Option<Direction> {
        self.0
    }

    /// Takes the move for this tick: the latest press, or else `heading`.
    pub fn next_move(&mut self, heading: Direction) -> Direction {
        self.0.take().unwrap_or(heading)
    }

    /// Forgets the press.
    pub fn clear(&mut self) {
        self.0 = None;
    }
}

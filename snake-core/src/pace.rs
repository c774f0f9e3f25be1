use core::time::Duration;

use crate::{Mode, Rules, named::named};

/// How long the game rests after a bump in Calm, before it carries on by itself.
pub const BUMP_REST: Duration = Duration::from_secs(1);

/// The speed that a player picks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Speed {
    /// 5.5 cells a second.
    Gentle,
    /// 8 cells a second.
    #[default]
    Classic,
    /// 11 cells a second.
    Brisk,
}

named!(pub Speed { "gentle" => [Self::Gentle], "classic" => [Self::Classic], "brisk" => [Self::Brisk] });

impl Speed {
    /// Every speed, slowest first.
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Classic, Self::Brisk];

    /// The time from one tick to the next, to the nearest nanosecond.
    ///
    /// Classic and Wrap gain 1% a fruit, up to 30%. Calm goes at a constant 70%, and a duel or a
    /// melee at a constant 100%.
    ///
    /// ```
    /// use core::time::Duration;
    /// use snake_core::{Mode, Speed};
    ///
    /// assert_eq!(Speed::Classic.tick_duration(Mode::Classic, 0), Duration::from_millis(125));
    /// assert_eq!(Speed::Classic.tick_duration(Mode::Classic, 25), Duration::from_millis(100));
    /// ```
    pub fn tick_duration(self, rules: impl Into<Rules>, score: u32) -> Duration {
        let cells_in_two_seconds: u64 = match self {
            Self::Gentle => 11,
            Self::Classic => 16,
            Self::Brisk => 22,
        };
        let percent = match rules.into() {
            Rules { target: Some(_), .. } => 100,
            Rules { mode: Mode::Calm, .. } => 70,
            _ => 100 + u64::from(score.min(30)),
        };
        let cells_in_200_seconds = cells_in_two_seconds * percent;
        Duration::from_nanos((200_000_000_000 + cells_in_200_seconds / 2) / cells_in_200_seconds)
    }
}

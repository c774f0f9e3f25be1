//! What a round of the Daily is, and when it can be entered.

use std::ops::Range;

use snake_core::{Date, Game, Replay};

/// The longest Daily that can be entered: about two hours at the quickest.
pub const MOST_DAILY_TICKS: usize = 100_000;

const HOUR: i64 = 3600;

/// Why a round cannot be entered for a Daily.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotDaily {
    /// It has other rules, another board or another start, or its seed is no date.
    #[error(
        "a Daily is Classic on the open medium lawn, from the usual start, with a date as its seed"
    )]
    OtherRound,
    /// It has more than [`MOST_DAILY_TICKS`] moves.
    #[error("a Daily has at most {MOST_DAILY_TICKS} moves")]
    TooLong,
    /// Its moves do not give its result.
    #[error("the replay does not play out: {0}")]
    Unsound(String),
    /// Its date has not begun anywhere.
    #[error("the Daily of {0} is not open yet; check this device's date")]
    Early(Date),
    /// Its date is over everywhere.
    #[error("the Daily of {0} has closed")]
    Closed(Date),
}

/// The Unix times, in seconds, at which `date` is today somewhere on Earth: from its start at
/// UTC+14 to its end at UTC−12.
pub fn opening_times(date: Date) -> Range<i64> {
    // Years that start in March have their leap day last.
    let months = i64::from(date.year()) * 12 + i64::from(date.month()) - 3;
    let (year, month) = (months / 12, months % 12);
    let day_of_year = (153 * month + 2) / 5 + i64::from(date.day()) - 1;
    let days = year * 365 + year / 4 - year / 100 + year / 400 + day_of_year;
    const DAYS_TO_1970: i64 = 719_468;
    let midnight = (days - DAYS_TO_1970) * 24 * HOUR;
    midnight - 14 * HOUR..midnight + (24 + 12) * HOUR
}

/// The date and score of a round of a Daily that is open at the Unix time `now`. The round need not
/// have ended, since a player may finish early.
///
/// # Errors
/// If it is another kind of round, or its Daily is not open.
pub fn check_daily(replay: &Replay<1>, now: i64) -> Result<(Date, u32), NotDaily> {
    let is_daily = |&date: &Date| replay.game() == Game::daily(date);
    let date = Date::from_seed(replay.seed).filter(is_daily).ok_or(NotDaily::OtherRound)?;
    let open = opening_times(date);
    if now < open.start {
        Err(NotDaily::Early(date))
    } else if now >= open.end {
        Err(NotDaily::Closed(date))
    } else if replay.moves.len() > MOST_DAILY_TICKS {
        Err(NotDaily::TooLong)
    } else {
        let game = replay.verify().map_err(|error| NotDaily::Unsound(error.to_string()))?;
        Ok((date, game.position().score()))
    }
}

use core::{fmt, str::FromStr};

/// A day of the Gregorian calendar, in the years 1 to 9999. It names a Daily.
///
/// ```
/// use snake_core::Date;
///
/// assert_eq!(Date::new(2027, 1, 2)?.seed(), 20270102);
/// assert!(Date::new(2027, 2, 29).is_err());
/// # Ok::<(), snake_core::DateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// The calendar has no such day, or the text is not written as a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct DateError(Option<Date>);

impl fmt::Display for DateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(date) => write!(f, "{date} is not a date in the years 1 to 9999"),
            None => f.write_str("a date is written as YYYY-MM-DD"),
        }
    }
}

impl Date {
    /// Checks a date. Months and days count from 1.
    ///
    /// # Errors
    /// If there is no such day.
    pub const fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
            4 | 6 | 9 | 11 => 30,
            2 => 28 + is_leap as u8,
            _ => 0,
        };
        let date = Self { year, month, day };
        if matches!(year, 1..=9999) && day >= 1 && day <= days {
            Ok(date)
        } else {
            Err(DateError(Some(date)))
        }
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }

    /// The seed of that day's Daily: the number `YYYYMMDD`.
    pub const fn seed(self) -> u64 {
        self.year as u64 * 10_000 + self.month as u64 * 100 + self.day as u64
    }

    /// The date whose [`seed`](Self::seed) this is, if it is any date's.
    ///
    /// ```
    /// use snake_core::Date;
    ///
    /// assert_eq!(Date::from_seed(20270102), Some(Date::new(2027, 1, 2)?));
    /// assert_eq!([7, 20270230, u64::MAX].map(Date::from_seed), [None; 3]);
    /// # Ok::<(), snake_core::DateError>(())
    /// ```
    pub fn from_seed(seed: u64) -> Option<Self> {
        let year = (seed / 10_000).try_into().ok()?;
        Self::new(year, (seed / 100 % 100) as u8, (seed % 100) as u8).ok()
    }
}

/// `YYYY-MM-DD`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// Reads `YYYY-MM-DD`.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let shape = text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
        if !shape.eq(*b"0000-00-00") {
            return Err(DateError(None));
        }
        let bad = |_| DateError(None);
        Self::new(
            text[..4].parse().map_err(bad)?,
            text[5..7].parse().map_err(bad)?,
            text[8..].parse().map_err(bad)?,
        )
    }
}

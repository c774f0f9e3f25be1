//! Means and shares, with their 95% confidence intervals.

use std::fmt;

/// The normal distribution's 97.5th percentile.
pub(super) const Z_95: f64 = 1.959_964;

/// A measured value, and its 95% confidence interval.
///
/// It prints as `45.8 (45.1 to 46.5)`, with the precision asked for or else one decimal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The value.
    pub value: f64,
    /// The lower end of the interval. It is infinite for the mean of one round.
    pub low: f64,
    /// The upper end, likewise.
    pub high: f64,
}

impl Estimate {
    pub(crate) fn around(value: f64, margin: f64) -> Self {
        Self { value, low: value - margin, high: value + margin }
    }

    /// `part` out of `whole`, with Wilson's interval, which stays honest at 0% and at 100%.
    pub(crate) fn share(part: f64, whole: f64) -> Self {
        let (n, z2) = (whole, Z_95 * Z_95);
        let centre = (part + z2 / 2.0) / (n + z2);
        let margin = Z_95 * (part * (n - part) / n + z2 / 4.0).sqrt() / (n + z2);
        Self { value: part / n, low: (centre - margin).max(0.0), high: (centre + margin).min(1.0) }
    }

    /// The mean of `count` samples that each lie from 0 to 1, given their sum and that of their
    /// squares.
    ///
    /// This is Wilson's interval, with the count raised by as much as the samples vary less than
    /// coin tosses would. One imagined 0 and one imagined 1 keep it from closing up when all the
    /// samples agree. For samples of 0 and 1 alone it is exactly [`share`](Self::share).
    pub(crate) fn mean_share(sum: f64, squares: f64, count: f64) -> Self {
        let mean = sum / count;
        let imagined = mean.powi(2) + (1.0 - mean).powi(2);
        let (tossed, seen) = (sum * (1.0 - mean), (squares - sum * mean).max(0.0));
        let effective = count * (tossed + imagined) / (seen + imagined);
        Self { value: mean, ..Self::share(mean * effective, effective) }
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, low: self.low * factor, high: self.high * factor }
    }

    /// A share, as `62.0% (55.1 to 68.4)`.
    pub(crate) fn percent(self) -> String {
        let Self { value, low, high } = self.times(100.0);
        format!("{value:.1}% ({low:.1} to {high:.1})")
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { value, low, high }, digits) = (self, f.precision().unwrap_or(1));
        write!(f, "{value:.digits$}")?;
        if low.is_finite() {
            write!(f, " ({low:.digits$} to {high:.digits$})")?;
        }
        Ok(())
    }
}

/// A running mean and variance, by Welford's method, of values that are never negative.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
    count: u64,
    mean: f64,
    squares: f64,
}

impl Mean {
    pub(crate) fn add(&mut self, value: f64) {
        self.count += 1;
        let before = value - self.mean;
        self.mean += before / self.count as f64;
        self.squares += before * (value - self.mean);
    }

    pub(crate) const fn count(&self) -> u64 {
        self.count
    }

    /// With Student's interval.
    pub(crate) fn estimate(&self) -> Estimate {
        if self.count < 2 {
            return Estimate::around(self.mean, f64::INFINITY);
        }
        let n = self.count as f64;
        let margin = t_95(self.count - 1) * (self.squares / (n - 1.0) / n).sqrt();
        Estimate { low: (self.mean - margin).max(0.0), ..Estimate::around(self.mean, margin) }
    }
}

/// The 97.5th percentile of Student's t, to within 0.1%.
fn t_95(freedom: u64) -> f64 {
    match freedom {
        ..=1 => 12.706,
        2 => 4.303,
        3 => 3.182,
        4 => 2.776,
        // The Cornish-Fisher series in 1/n.
        _ => [1.5895, 2.5558, 2.8225, 2.3723, Z_95].iter().fold(0.0, |t, c| t / freedom as f64 + c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn t_matches_the_tables() {
        for (freedom, t) in [(5, 2.571), (10, 2.228), (30, 2.042), (1000, 1.962)] {
            assert!((t_95(freedom) / t - 1.0).abs() < 0.001, "{freedom}: {}", t_95(freedom));
        }
    }

    #[test]
    fn a_mean_has_students_interval() {
        let mut mean = Mean::default();
        mean.add(2.0);
        assert_eq!(mean.estimate().to_string(), "2.0");
        [4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].into_iter().for_each(|value| mean.add(value));
        assert_eq!(format!("{:.2}", mean.estimate()), "5.00 (3.21 to 6.79)");
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(Estimate::share(50.0, 100.0).percent(), "50.0% (40.4 to 59.6)");
        assert_eq!(Estimate::share(20.0, 20.0).percent(), "100.0% (83.9 to 100.0)");
        assert_eq!(Estimate::share(0.0, 20.0).percent(), "0.0% (0.0 to 16.1)");
    }

    #[test]
    fn seeds_that_all_split_evenly_leave_only_the_doubt_about_rare_ones() {
        assert_eq!(Estimate::mean_share(100.0, 50.0, 200.0).percent(), "50.0% (49.3 to 50.7)");
        assert_eq!(Estimate::mean_share(50.0, 50.0, 100.0).percent(), "50.0% (40.4 to 59.6)");
        assert_eq!(Estimate::mean_share(20.0, 20.0, 20.0).percent(), "100.0% (83.9 to 100.0)");
    }
}

//! Wald's sequential probability ratio test, in the generalised form that chess engines use.

use std::fmt;

use super::elo::{ELO_PER_LOGIT, expected_share};
use crate::Error;

/// A sequential test of whether one bot is stronger than another.
///
/// It tells a lead of `elo1` or more from one of `elo0` or less, and is wrong about once in
/// twenty at either bound. For a lead between the two, either verdict may come.
///
/// ```
/// use snake_arena::{Arena, Sprt, Verdict};
///
/// let (new, old) = ("normal".parse()?, "easy".parse()?);
/// let report = Arena::new().games(10_000).target(40).sprt(&new, &old, Sprt::new(0.0, 30.0)?)?;
/// assert_eq!(report.sprt().and_then(Sprt::verdict), Some(Verdict::Accepted));
/// # Ok::<(), snake_arena::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
    /// The number of seeds on which the new bot took 0, ½, 1, 1½ and 2 points.
    seeds: [u64; 5],
    llr: f64,
}

/// What a finished [`Sprt`] says of the new bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its lead is more than `elo0`.
    Accepted,
    /// Its lead is less than `elo1`.
    Rejected,
}

impl Sprt {
    /// The test ends when the [`llr`](Self::llr) is this far from 0: ln 19, for errors of 5%.
    pub const BOUND: f64 = 2.944_438_979_166_44;
    /// The largest size of `elo0` or `elo1`.
    pub const MAX_ELO: f64 = 1000.0;

    /// A test that has seen no seed yet.
    ///
    /// # Errors
    /// Unless `elo0` is below `elo1`, and both are within [`MAX_ELO`](Self::MAX_ELO) of 0.
    pub fn new(elo0: f64, elo1: f64) -> Result<Self, Error> {
        let is_sound = -Self::MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= Self::MAX_ELO;
        let test = Self { elo0, elo1, seeds: [0; 5], llr: 0.0 };
        is_sound.then_some(test).ok_or(Error::SprtBounds { elo0, elo1 })
    }

    /// The log of the likelihood ratio. Above 0 the results favour `elo1`.
    pub const fn llr(&self) -> f64 {
        self.llr
    }

    /// `None` while the answer is not known.
    pub fn verdict(&self) -> Option<Verdict> {
        let verdict = if self.llr > 0.0 { Verdict::Accepted } else { Verdict::Rejected };
        (self.llr.abs() >= Self::BOUND).then_some(verdict)
    }

    /// The same test, before its first seed.
    pub(crate) const fn restarted(self) -> Self {
        Self { seeds: [0; 5], llr: 0.0, ..self }
    }

    /// `points` is what the new bot took of the seed's two.
    pub(crate) fn add_seed(&mut self, points: f64) {
        self.seeds[(2.0 * points) as usize] += 1;
        self.llr = self.misfit(self.elo0) - self.misfit(self.elo1);
    }

    /// How much less likely the results are, in logs, under the best distribution of a seed's
    /// points that gives this lead than under the best of all.
    ///
    /// That distribution is the observed one with each share `x` divided by `1 + λ(x - mean)`, for
    /// the λ that maximises the sum below. No normal approximation is made, so it holds from the
    /// first seed, and when every seed ends alike.
    fn misfit(&self, elo: f64) -> f64 {
        let mean = expected_share(elo / ELO_PER_LOGIT);
        let terms = || (0..).zip(self.seeds).map(|(i, n)| (f64::from(i) / 4.0 - mean, n as f64));
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        let mut lambda = 0.0;
        for _ in 0..40 {
            lambda = f64::midpoint(low, high);
            let slope: f64 = terms().map(|(gap, n)| n * gap / (1.0 + lambda * gap)).sum();
            *(if slope > 0.0 { &mut low } else { &mut high }) = lambda;
        }
        terms().map(|(gap, n)| n * (lambda * gap).ln_1p()).sum()
    }

    /// A sentence on where the test stands.
    pub(crate) fn describe(&self, new: &str, old: &str) -> String {
        let Self { elo0, elo1, .. } = self;
        match self.verdict() {
            Some(Verdict::Accepted) => {
                format!("Accepted: {new} leads {old} by more than {elo0} Elo")
            }
            Some(Verdict::Rejected) => format!("Rejected: {new} does not lead {old} by {elo1} Elo"),
            None => {
                format!("No verdict yet on whether {new} leads {old} by {elo0} or by {elo1} Elo")
            }
        }
    }
}

/// As `LLR 1.20 of ±2.94`.
impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LLR {:.2} of ±{:.2}", self.llr, Self::BOUND)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_sweeps_alone_it_is_walds_test_for_a_coin() {
        let mut test = Sprt::new(0.0, 100.0).unwrap();
        [2.0, 2.0, 0.0].repeat(4).into_iter().for_each(|points| test.add_seed(points));
        let heads = 1.0 / (1.0 + 10_f64.powf(-0.25));
        let expected = 8.0 * (heads / 0.5).ln() + 4.0 * ((1.0 - heads) / 0.5).ln();
        assert!((test.llr() - expected).abs() < 1e-9, "{test}");
    }

    #[test]
    fn identical_bots_are_rejected_once_a_lead_would_have_shown() {
        // A lead of 10 Elo needs 2.9% of the seeds swept, and 0.971^101 is 1/19.
        let mut test = Sprt::new(0.0, 10.0).unwrap();
        let seeds = (1..).find(|_| {
            test.add_seed(1.0);
            test.verdict().is_some()
        });
        assert_eq!((seeds, test.verdict()), (Some(101), Some(Verdict::Rejected)));
    }
}

//! Elo ratings that best explain a table of results: a Bradley-Terry fit.

use std::f64::consts::LN_10;

use super::{Estimate, estimate::Z_95};

pub(super) const ELO_PER_LOGIT: f64 = 400.0 / LN_10;

type Matrix = Vec<Vec<f64>>;

/// The results of a field in which every pair meets equally often on every seed.
#[derive(Clone, Debug)]
pub(crate) struct Ratings {
    seeds: f64,
    /// `points[a][b]` is what `a` took from `b`.
    points: Matrix,
    /// Over the seeds, the sum of the product of `a`'s points and `b`'s.
    products: Matrix,
}

impl Ratings {
    pub(crate) fn new(bots: usize) -> Self {
        let zeros = vec![vec![0.0; bots]; bots];
        Self { seeds: 0.0, points: zeros.clone(), products: zeros }
    }

    /// `points(a, b)` is what `a` took from `b` on this seed.
    pub(crate) fn add_seed(&mut self, points: impl Fn(usize, usize) -> f64) {
        let n = self.points.len();
        let mut totals = vec![0.0; n];
        for (a, b) in ordered_pairs(n) {
            self.points[a][b] += points(a, b);
            totals[a] += points(a, b);
        }
        for (row, mine) in self.products.iter_mut().zip(&totals) {
            row.iter_mut().zip(&totals).for_each(|(product, theirs)| *product += mine * theirs);
        }
        self.seeds += 1.0;
    }

    /// The ratings have a mean of 0. Their intervals are the sandwich estimate: the fit's response
    /// to each bot's points, applied to how those points really varied from seed to seed.
    pub(crate) fn estimates(&self) -> Vec<Estimate> {
        let (strengths, response) = self.fit();
        let spread = self.spread(&strengths);
        let estimate = |(&strength, row): (&f64, &Vec<f64>)| {
            let variance: f64 = spread.iter().zip(row).map(|(line, r)| r * dot(line, row)).sum();
            Estimate::around(strength, Z_95 * variance.sqrt()).times(ELO_PER_LOGIT)
        };
        strengths.iter().zip(&response).map(estimate).collect()
    }

    /// Gives the strengths in logits, and the inverse of the information matrix.
    ///
    /// Each pair is given one drawn round besides, so that a clean sweep has a finite rating.
    fn fit(&self) -> (Vec<f64>, Matrix) {
        let (points, n) = (&self.points, self.points.len());
        let (mut strengths, mut response) = (vec![0.0; n], Vec::new());
        // Newton's method. It settles within a few dozen steps for any number of rounds.
        for _ in 0..100 {
            // Only differences show in results. Adding 1/n throughout pins the mean.
            let mut information = vec![vec![1.0 / n as f64; n]; n];
            let mut surplus = vec![0.0; n];
            for (a, b) in ordered_pairs(n) {
                let rounds = points[a][b] + points[b][a] + 1.0;
                let expected = expected_share(strengths[a] - strengths[b]);
                surplus[a] += points[a][b] + 0.5 - rounds * expected;
                let weight = rounds * expected * (1.0 - expected);
                information[a][a] += weight;
                information[a][b] -= weight;
            }
            response = invert(information);
            let step: Vec<f64> = response.iter().map(|row| dot(row, &surplus)).collect();
            let longest = step.iter().fold(0.0, |longest, step| step.abs().max(longest));
            for (strength, step) in strengths.iter_mut().zip(step) {
                *strength += step / longest.max(1.0);
            }
            if longest < 1e-7 {
                break;
            }
        }
        (strengths, response)
    }

    /// The covariance of the bots' total points.
    fn spread(&self, strengths: &[f64]) -> Matrix {
        let totals: Vec<f64> = self.points.iter().map(|row| row.iter().sum()).collect();
        let mut spread = self.products.clone();
        for (row, mine) in spread.iter_mut().zip(&totals) {
            row.iter_mut()
                .zip(&totals)
                .for_each(|(sum, theirs)| *sum -= mine * theirs / self.seeds);
        }
        // Seeds that all agree do not prove that no other would differ. So each pair is also
        // given two seeds that go wholly to one side by chance, and the misfit of its extra draw.
        for (a, b) in ordered_pairs(totals.len()) {
            let per_seed = (self.points[a][b] + self.points[b][a]) / self.seeds;
            let share = expected_share(strengths[a] - strengths[b]);
            let doubt = 2.0 * (per_seed.powi(2) * share * (1.0 - share) + (share - 0.5).powi(2));
            spread[a][a] += doubt;
            spread[a][b] -= doubt;
        }
        spread
    }
}

/// The share of the points that goes to a bot which is this many logits stronger.
pub(super) fn expected_share(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

fn ordered_pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(move |a| (0..n).map(move |b| (a, b))).filter(|(a, b)| a != b)
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Gauss-Jordan in place. The matrix is positive definite, so it needs no pivoting.
fn invert(mut matrix: Matrix) -> Matrix {
    for k in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[k][k], 1.0);
        let scaled: Vec<f64> = matrix[k].iter().map(|value| value / pivot).collect();
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[k]);
            row.iter_mut().zip(&scaled).for_each(|(value, scaled)| *value -= factor * scaled);
        }
        matrix[k] = scaled;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On each seed the first of two bots takes this many of two points.
    fn gap(seeds: impl IntoIterator<Item = f64>) -> String {
        let mut ratings = Ratings::new(2);
        for taken in seeds {
            ratings.add_seed(|a, _| if a == 0 { taken } else { 2.0 - taken });
        }
        format!("{:.0}", ratings.estimates()[0].times(2.0))
    }

    #[test]
    fn three_to_one_is_191_points_and_as_sure_as_the_seeds_agree() {
        // For independent rounds the error is 1.96 / sqrt(3200 * 3/16) logits, which is 14 Elo.
        let independent = [[2.0; 9].as_slice(), &[1.0; 6], &[0.0]].concat();
        assert_eq!(gap(independent.repeat(100)), "191 (177 to 205)");
        // When both rounds of a seed go the same way, there are half as many samples.
        assert_eq!(gap([2.0, 2.0, 2.0, 0.0].repeat(400)), "191 (171 to 210)");
    }

    #[test]
    fn a_bot_that_splits_every_seed_is_its_rivals_equal() {
        assert_eq!(gap([1.0; 200]), "0 (-5 to 5)");
    }

    #[test]
    fn clean_sweeps_give_finite_ratings_in_order() {
        let mut ratings = Ratings::new(6);
        (0..100_000).for_each(|_| ratings.add_seed(|a, b| if a < b { 2.0 } else { 0.0 }));
        let found = ratings.estimates();
        assert!(found.iter().all(|it| it.high.is_finite() && it.high > it.value), "{found:?}");
        assert!(found.is_sorted_by(|a, b| a.value > b.value + 1000.0), "{found:?}");
    }
}

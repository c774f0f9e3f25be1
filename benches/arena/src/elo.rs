//! Elo ratings that best explain a table of results: a Bradley-Terry fit.

use std::f64::consts::LN_10;

use crate::{Estimate, estimate::Z_95};

const ELO_PER_LOGIT: f64 = 400.0 / LN_10;

/// `points[a][b]` is what `a` took from `b`. The ratings have a mean of 0.
///
/// Each pair is given one drawn round besides, so that a clean sweep has a finite rating.
pub(crate) fn ratings(points: &[Vec<f64>]) -> Vec<Estimate> {
    let n = points.len();
    let (mut strength, mut covariance) = (vec![0.0_f64; n], Vec::new());
    // Newton's method. It settles within a few dozen steps for any number of rounds.
    for _ in 0..100 {
        // Only differences show in results. Adding 1/n throughout pins the mean.
        let mut information = vec![vec![1.0 / n as f64; n]; n];
        let mut surplus = vec![0.0; n];
        for (a, b) in (0..n).flat_map(|a| (0..n).map(move |b| (a, b))).filter(|(a, b)| a != b) {
            let rounds = points[a][b] + points[b][a] + 1.0;
            let expected = 1.0 / (1.0 + (strength[b] - strength[a]).exp());
            surplus[a] += points[a][b] + 0.5 - rounds * expected;
            let weight = rounds * expected * (1.0 - expected);
            information[a][a] += weight;
            information[a][b] -= weight;
        }
        covariance = invert(information);
        let step: Vec<f64> = covariance
            .iter()
            .map(|row| row.iter().zip(&surplus).map(|(c, s)| c * s).sum())
            .collect();
        let longest = step.iter().fold(0.0, |longest, step| step.abs().max(longest));
        for (strength, step) in strength.iter_mut().zip(step) {
            *strength += step / longest.max(1.0);
        }
        if longest < 1e-7 {
            break;
        }
    }
    let margin = |a: usize| Z_95 * (covariance[a][a] - 1.0 / n as f64).max(0.0).sqrt();
    (0..n).map(|a| Estimate::around(strength[a], margin(a)).times(ELO_PER_LOGIT)).collect()
}

/// Gauss-Jordan in place. The matrix is positive definite, so it needs no pivoting.
fn invert(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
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
    use rand_chacha::ChaCha8Rng;
    use rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn three_to_one_is_191_points() {
        // With the extra draw, 750 to 250. The gap's error is 1.96 / sqrt(1000 * 3/16) logits.
        let found = ratings(&[vec![0.0, 749.5], vec![249.5, 0.0]]);
        assert_eq!(found[0].times(2.0).to_string(), "190.8 (166.0 to 215.7)");
        assert_eq!(found[1].times(2.0).to_string(), "-190.8 (-215.7 to -166.0)");
    }

    #[test]
    fn clean_sweeps_give_finite_ratings_in_order() {
        let sweep = |a: usize, b: usize| if a < b { 1e9 } else { 0.0 };
        let points: Vec<_> = (0..6).map(|a| (0..6).map(|b| sweep(a, b)).collect()).collect();
        let found = ratings(&points);
        assert!(found.iter().all(|rating| rating.high.is_finite()), "{found:?}");
        assert!(found.is_sorted_by(|a, b| a.value > b.value + 1000.0), "{found:?}");
    }

    #[test]
    fn the_interval_holds_the_true_rating_95_times_in_100() {
        let truth = [250.0, -50.0, -200.0];
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut held = 0;
        for _ in 0..300 {
            let mut points = vec![vec![0.0; 3]; 3];
            for (a, b) in [(0, 1), (0, 2), (1, 2)].repeat(100) {
                let chance = 1.0 / (1.0 + 10_f64.powf((truth[b] - truth[a]) / 400.0));
                let won = f64::from(rng.next_u32()) < chance * f64::from(u32::MAX);
                *(if won { &mut points[a][b] } else { &mut points[b][a] }) += 1.0;
            }
            let found = ratings(&points).into_iter().zip(truth);
            held +=
                found.filter(|(rating, truth)| (rating.low..rating.high).contains(truth)).count();
        }
        assert!((830..880).contains(&held), "{held} of 900");
    }
}

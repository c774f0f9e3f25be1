//! What the features of a body will cost in later moves.

use super::evaluation::FEATURE_UNIT;

/// A weight of 1.
const WEIGHT_UNIT: i64 = 100;
/// One move, in the unit of [`ChampionWeights::cost`].
pub(super) const MOVE: i64 = FEATURE_UNIT * WEIGHT_UNIT;

/// How a [`Champion`](crate::Champion) values a body: hundredths of a move for each of the four
/// [features](crate::Champion::features), at six stages from an empty board to a full one.
///
/// The default is what the `fit_champion` example prints. Weights change the number of moves, and
/// never whether the board gets filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChampionWeights(pub [[i16; 4]; 6]);

impl Default for ChampionWeights {
    fn default() -> Self {
        Self([
            [77, 15, 9, -51],
            [63, 21, 66, -72],
            [46, 77, 144, -91],
            [65, 66, 269, -117],
            [36, 422, 345, -125],
            [43, 777, 126, -55],
        ])
    }
}

impl ChampionWeights {
    /// The cost of `features` for a snake of `length`, between the weights of the nearest stages.
    pub(super) fn cost(&self, features: [i64; 4], length: usize, area: usize) -> i64 {
        const STEPS: usize = 64;
        let stages = self.0.len();
        let progress = (length * stages * STEPS / area).saturating_sub(STEPS / 2);
        let (stage, blend) = (progress / STEPS, (progress % STEPS) as i64);
        let [before, after] = [stage, stage + 1].map(|stage| {
            let weights = self.0[stage.min(stages - 1)];
            features.iter().zip(weights).map(|(x, weight)| x * i64::from(weight)).sum::<i64>()
        });
        before + (after - before) * blend / STEPS as i64
    }
}

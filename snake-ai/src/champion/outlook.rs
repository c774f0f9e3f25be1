//! What the shape of the body after a meal will cost in later moves.

use super::{
    streets::Streets,
    table::{Queue, Table, Tick},
    track::Track,
};

/// One move, in the fixed-point unit of the features.
const FEATURE_UNIT: i64 = 256;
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
            [83, 10, 1, -56],
            [72, 15, 63, -75],
            [65, 48, 149, -90],
            [84, 36, 268, -108],
            [83, 220, 319, -118],
            [83, 422, 118, -39],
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

/// Works out the features of bodies.
#[derive(Clone, Debug, Default)]
pub(super) struct Surveyor {
    opens: Table<Tick>,
    queue: Queue,
}

impl Surveyor {
    /// The features of the body that is left of `track` once its first `gone` spots are free.
    pub(super) fn features(&mut self, streets: &Streets, track: &Track, gone: Tick) -> [i64; 4] {
        let body = &track.spots()[usize::from(gone)..];
        let (mut exposure, mut wall) = (0, 0);
        for (&spot, stay) in body.iter().zip(1u32..) {
            let rival = streets[spot].rival;
            exposure += stay.saturating_sub(track.opens()[rival].saturating_sub(gone).into());
            wall += stay * u32::from(rival == spot);
        }
        let (waits, squares) = self.waits(streets, track, gone);

        let length = body.len() as i64;
        let free = (streets.area() as i64 - length).max(1);
        // The last two grow with the side of the board, so that one set of weights fits all sizes.
        let side = streets.area().isqrt() as i64;
        [
            FEATURE_UNIT * waits / free,
            FEATURE_UNIT * squares / (free * length.max(2 * side)),
            FEATURE_UNIT * i64::from(exposure) * side / (20 * length),
            FEATURE_UNIT * i64::from(wall) * side / (20 * length),
        ]
    }

    /// The sum of the moves to each free spot, and of their squares, for a head that can wait for
    /// the tail. A real head waits by coiling up.
    fn waits(&mut self, streets: &Streets, track: &Track, gone: Tick) -> (i64, i64) {
        const REACHED: Tick = Tick::MAX;
        let body = &track.spots()[usize::from(gone)..];
        let opens = &mut self.opens;
        opens.copy_from(track.opens());
        opens[track.head()] = REACHED;
        let mut frontier = self.queue.start(streets.area(), track.head());
        let mut unreached = (streets.area() - body.len()) as i64;
        let (mut waits, mut squares, mut moves) = (0, 0, 0);
        while unreached > 0 {
            waits += unreached;
            squares += unreached * (2 * i64::from(moves) + 1);
            let layer = frontier.len();
            if let Some(&tail) = body.get(usize::from(moves)) {
                let [around, across] = streets[tail].entries.map(|entry| opens[entry] == REACHED);
                let is_awaited = (around | across) & (opens[tail] != REACHED);
                frontier.push_if(is_awaited, tail);
                opens[tail] |= REACHED * Tick::from(is_awaited);
            }
            moves += 1;
            for _ in 0..layer {
                let Some(spot) = frontier.pop() else { break };
                for exit in streets[spot].exits {
                    let opening = opens[exit];
                    let is_open = opening <= gone + moves;
                    frontier.push_if(is_open, exit);
                    opens[exit] = opening | (REACHED * Tick::from(is_open));
                    unreached -= i64::from(opening <= gone);
                }
            }
        }
        (waits, squares)
    }
}

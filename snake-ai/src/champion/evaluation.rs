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
pub(super) struct Evaluator {
    is_reached: Table<bool>,
    queue: Queue,
}

impl Evaluator {
    /// The features of the body that is left of `track` once its first `gone` nodes are free.
    pub(super) fn features(&mut self, streets: &Streets, track: &Track, gone: Tick) -> [i64; 4] {
        let (forks, others) =
            track.opens().entries().as_chunks::<2>().0.split_at(streets.fork_count());
        let stay = |opens: Tick| opens.saturating_sub(gone);
        let exposure: u32 = forks.iter().map(|&[a, b]| u32::from(stay(a).abs_diff(stay(b)))).sum();
        let wall: u32 = others.iter().map(|&[opens, _]| u32::from(stay(opens))).sum();
        let (waits, squares) = self.waits(streets, track, gone);

        let length = (track.nodes().len() - usize::from(gone)) as i64;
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

    /// The sum of the moves to each free cell, and of their squares, for a head that can wait for
    /// the tail. A real head waits by coiling up.
    fn waits(&mut self, streets: &Streets, track: &Track, gone: Tick) -> (i64, i64) {
        let body = &track.nodes()[usize::from(gone)..];
        let (opens, switches) = (track.opens(), streets.switches());
        let is_reached = &mut self.is_reached;
        is_reached.reset(streets.switch_count(), false);
        is_reached[switches[track.head()]] = true;
        let mut frontier = self.queue.start(streets.switch_count(), switches[track.head()]);
        let mut unreached = (streets.area() - body.len()) as i64;
        let twin_wait =
            streets.twin_node().map_or(0, |node| i64::from(opens[node].saturating_sub(gone)));
        let (mut waits, mut squares, mut moves) = (twin_wait, twin_wait * twin_wait, 0);
        while unreached > 0 {
            let layer = frontier.len();
            if let Some(&tail) = body.get(usize::from(moves)) {
                let next = switches[tail];
                let is_new = is_reached[tail / 2] & !is_reached[next];
                is_reached[next] |= is_new;
                // A switch with nothing open but the way that the tail went leads nowhere new.
                let sooner = opens[2 * next].min(opens[2 * next + 1]);
                frontier.push_if(is_new & (sooner <= gone + moves + 1), next);
            }
            moves += 1;
            if layer == 0 {
                continue;
            }
            let mut found = 0;
            for _ in 0..layer {
                let Some(switch) = frontier.pop() else { break };
                for exit in [2 * switch, 2 * switch + 1] {
                    let (opening, next) = (opens[exit], switches[exit]);
                    let is_new = (opening <= gone + moves) & !is_reached[next];
                    frontier.push_if(is_new, next);
                    is_reached[next] |= is_new;
                    found += i64::from(opening <= gone);
                }
            }
            unreached -= found;
            waits += found * i64::from(moves);
            squares += found * i64::from(moves).pow(2);
        }
        (waits, squares)
    }
}

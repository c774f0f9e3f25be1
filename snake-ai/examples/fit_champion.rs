//! Fits [`ChampionWeights`] by self-play, and prints them.
//!
//! `cargo run --release -p snake-ai --example fit_champion [SIDE [ROUNDS [PASSES]]]`
//!
//! Each pass plays some rounds, regresses the moves that were still needed after each meal on the
//! features of the body, and moves the weights towards the result.

use std::{array::from_fn, env, error::Error};

use snake_ai::{Champion, ChampionWeights, SoloBot};
use snake_core::{Board, Mode, SoloGame};

const FEATURES: usize = 4;
const STAGES: usize = 6;
/// Far from the seeds on which the bot is reported.
const FIRST_SEED: u64 = 1 << 40;
const EFFORT: u16 = 8;
/// The lambda of TD(lambda): how far a target trusts the moves played over the next estimate.
const LAMBDA: f64 = 0.7;
/// The share of each pass's result that goes into the weights.
const STEP: f64 = 0.5;

type Weights = [[f64; FEATURES]; STAGES];

/// The features after a meal, then the moves to the next one.
type Trip = [f64; FEATURES + 1];

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, default: &str| env::args().nth(index).unwrap_or(default.into());
    let board: Board = argument(1, "20").parse()?;
    let rounds: u64 = argument(2, "300").parse()?;
    let passes: u64 = argument(3, "5").parse()?;

    let mut weights: Weights = [[1.2, 0.0, 0.4, 0.0]; STAGES];
    for pass in 0..passes {
        let mut bot = Champion::new(Mode::Classic, board, EFFORT)?.with_weights(rounded(&weights));
        let seeds = (0..rounds).map(|round| FIRST_SEED + pass * rounds + round);
        let mut played =
            seeds.map(|seed| play(&mut bot, board, seed)).collect::<Result<Vec<_>, _>>()?;
        let moves: f64 = played.iter().flatten().map(|trip| trip[FEATURES]).sum();
        eprintln!("pass {pass}: {:.0} moves a round", moves / rounds as f64);

        centre(&mut played);
        let fitted = (0..8).fold(weights, |estimate, _| regress(&played, &estimate));
        for (weight, fit) in weights.as_flattened_mut().iter_mut().zip(fitted.as_flattened()) {
            *weight += STEP * (fit - *weight);
        }
    }
    for stage in rounded(&weights).0 {
        println!("{stage:?},");
    }
    Ok(())
}

fn rounded(weights: &Weights) -> ChampionWeights {
    ChampionWeights(weights.map(|stage| stage.map(|weight| (100.0 * weight).round() as i16)))
}

fn play(bot: &mut Champion, board: Board, seed: u64) -> Result<Vec<Trip>, Box<dyn Error>> {
    let mut game = SoloGame::solo(Mode::Classic, board, seed);
    let mut trips = Vec::new();
    while !game.is_over() {
        let features = bot.features(game.position()).ok_or("the snake left the streets")?;
        let start = game.ticks();
        while !game.step(bot.choose(game.position()))?.ate() {}
        let moves = (game.ticks() - start) as f64;
        trips.push(from_fn(|i| features.get(i).map_or(moves, |&x| x as f64 / 256.0)));
    }
    Ok(trips)
}

/// Takes away the mean over all rounds of each trip, since no choice changes the snake's length.
fn centre(rounds: &mut [Vec<Trip>]) {
    for index in 0..rounds.first().map_or(0, Vec::len) {
        for column in 0..=FEATURES {
            let total: f64 = rounds.iter().map(|trips| trips[index][column]).sum();
            let mean = total / rounds.len() as f64;
            rounds.iter_mut().for_each(|trips| trips[index][column] -= mean);
        }
    }
}

/// Least squares for each stage, with targets that lean on `estimate`.
fn regress(rounds: &[Vec<Trip>], estimate: &Weights) -> Weights {
    let mut equations = [[[0.0; FEATURES + 1]; FEATURES]; STAGES];
    for trips in rounds {
        let mut later = 0.0;
        for (index, trip) in trips.iter().enumerate().rev() {
            let stage = (index + 3) * STAGES / (trips.len() + 3);
            let mut sample = *trip;
            sample[FEATURES] += later;
            later = LAMBDA * sample[FEATURES] + (1.0 - LAMBDA) * dot(&estimate[stage], trip);
            for (row, feature) in equations[stage].iter_mut().zip(sample) {
                row.iter_mut().zip(sample).for_each(|(sum, x)| *sum += feature * x);
            }
        }
    }
    from_fn(|stage| solve(&equations[stage], estimate[stage]))
}

/// Gauss-Seidel on normal equations, each row of which ends in its right-hand side.
fn solve(rows: &[Trip; FEATURES], mut weights: [f64; FEATURES]) -> [f64; FEATURES] {
    for (i, row) in rows.iter().enumerate().cycle().take(1_000) {
        weights[i] += (row[FEATURES] - dot(&weights, row)) / row[i].max(f64::EPSILON);
    }
    weights
}

fn dot(weights: &[f64], features: &[f64]) -> f64 {
    weights.iter().zip(features).map(|(weight, x)| weight * x).sum()
}

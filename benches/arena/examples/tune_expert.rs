//! Tunes Expert's weights by self-play, starting from those that it has now.
//!
//! ```sh
//! cargo run --release -p snake-arena --example tune_expert -- PAIRS NODES FIRST_SEED
//! ```
//!
//! The method is SPSA. Each weight is nudged up or down at random, that expert plays its mirror
//! image with both colours, and the weights drift towards the winner.

use std::{env, error::Error};

use snake_ai::{BotRng, Expert, ExpertWeights};
use snake_arena::{Arena, Entrant};
use snake_core::Board;

type Field = fn(&mut ExpertWeights) -> &mut i16;

/// Each weight and the size of its nudge. Contempt is left out: it is a bet that the rival is the
/// weaker player, which self-play cannot judge. So is delay: self-play drives it to nothing, and
/// an expert that circles its fruit is dull to play.
const KNOBS: [(Field, f64); 10] = [
    (|weights| &mut weights.race, 100.0),
    (|weights| &mut weights.outlying_fruit, 130.0),
    (|weights| &mut weights.off_post, 4.0),
    (|weights| &mut weights.late_to_post, 8.0),
    (|weights| &mut weights.off_centre, 5.0),
    (|weights| &mut weights.territory_at_meal, 200.0),
    (|weights| &mut weights.territory_before_meal, 80.0),
    (|weights| &mut weights.crowded, 300.0),
    (|weights| &mut weights.cramped, 50.0),
    (|weights| &mut weights.on_edge, 20.0),
];

/// How far a pair won outright moves the weights, in nudges.
const RATE: f64 = 0.08;

/// An offset from the present weights, in nudges.
type Offset = [f64; KNOBS.len()];

fn weights_at(offset: Offset) -> ExpertWeights {
    let mut weights = ExpertWeights::TUNED;
    for ((field, nudge), nudges) in KNOBS.into_iter().zip(offset) {
        *field(&mut weights) += (nudge * nudges).round() as i16;
    }
    weights
}

fn moved(from: Offset, way: Offset, by: f64) -> Offset {
    std::array::from_fn(|knob| from[knob] + by * way[knob])
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, pairs, nodes, first_seed] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: tune_expert PAIRS NODES FIRST_SEED".into());
    };
    let (pairs, nodes, first_seed): (u32, u32, u64) =
        (pairs.parse()?, nodes.parse()?, first_seed.parse()?);
    // Heads can meet in one cell only on a board of odd width.
    let boards = [Board::new(11, 11)?, Board::MEDIUM, Board::LARGE];
    let mut rng = BotRng::new(first_seed);
    let (mut offset, mut average) = (Offset::default(), Offset::default());

    for (pair, board) in (1..=pairs).zip(boards.into_iter().cycle()) {
        let way = KNOBS.map(|_| if rng.below(2) == 0 { 1.0 } else { -1.0 });
        let rivals = [("plus", 1.0), ("minus", -1.0)].map(|(name, by)| {
            let weights = weights_at(moved(offset, way, by));
            Entrant::duel(name, move || Expert::with_nodes(nodes).weighing(weights))
        });
        let seed = first_seed.wrapping_add(pair.into());
        let report =
            Arena::new().board(board).games(1).seed(seed).threads(1).tournament(&rivals)?;
        let record = report.record(0, 1).ok_or("the pair did not play")?;
        offset = moved(offset, way, RATE * (record.wins as f64 - record.losses as f64) / 2.0);

        // The offset itself is noisy, so the answer is its average, with later pairs counting more.
        average = moved(average, moved(offset, average, -1.0), 3.0 / (f64::from(pair) + 2.0));
        if pair % 500 == 0 || pair == pairs {
            println!("after {pair} pairs: {:?}", weights_at(average));
        }
    }
    Ok(())
}

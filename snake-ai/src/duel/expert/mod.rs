//! A search over both snakes' moves, with a budget in nodes.

mod choices;
mod evaluation;
mod patience;
mod search;
mod table;
mod weights;

use evaluation::Evaluation;
use patience::Patience;
use search::Search;
pub use search::SearchReport;
use snake_core::{Board, Colour, Direction, Duel};
use table::Table;
pub use weights::ExpertWeights;

use crate::DuelBot;

/// `expert`: searches ahead for both snakes. It guards its exits, shuts the rival in, gives up a
/// lost race to stand where the next fruit is likely to be its own, and declines a head-on that
/// does not suit it.
///
/// Its budget is in nodes (ticks played in look-ahead) and all of its arithmetic is in integers,
/// so a seed plays the same on every machine. It allocates only when it is built.
///
/// ```
/// use snake_ai::Expert;
/// use snake_core::{Board, Colour, Direction, Duel};
///
/// // Green can close the lane in which amber runs.
/// let duel: Duel = "
///     . > > A . . . .
///     > > > > G . . .
///     . . . . . . . .
///     . . . . * . . .
/// ".parse()?;
/// let report = Expert::new().search(&duel, Colour::Green);
/// assert_eq!(report.direction, Direction::Right);
/// # Ok::<(), snake_core::DiagramError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Expert {
    nodes: u32,
    weights: ExpertWeights,
    table: Table,
    patience: Patience,
}

impl Expert {
    /// The default budget, which takes about a millisecond on the large lawn.
    pub const DEFAULT_NODES: u32 = 3_000;

    /// An expert with the default budget.
    pub fn new() -> Self {
        Self::with_nodes(Self::DEFAULT_NODES)
    }

    /// An expert that searches up to `nodes` nodes a move. However few that is, it looks one tick
    /// ahead. Its table grows with the budget, to at most 16 MiB.
    pub fn with_nodes(nodes: u32) -> Self {
        Self {
            nodes,
            weights: ExpertWeights::TUNED,
            table: Table::for_budget(nodes),
            patience: Patience::default(),
        }
    }

    /// The same expert with another taste in positions.
    #[must_use]
    pub fn weighing(self, weights: ExpertWeights) -> Self {
        Self { weights, ..self }
    }

    /// Chooses a move as [`choose`](DuelBot::choose) does, and says how far it looked.
    pub fn search(&mut self, duel: &Duel, me: Colour) -> SearchReport {
        let evaluation = Evaluation::new(duel, me, self.weights, self.patience.aim(duel));
        Search::run(duel, me, &evaluation, &mut self.table, self.nodes)
    }
}

impl Default for Expert {
    fn default() -> Self {
        Self::new()
    }
}

impl DuelBot for Expert {
    fn choose(&mut self, duel: &Duel, me: Colour) -> Direction {
        self.search(duel, me).direction
    }

    fn start_round(&mut self, seed: u64) {
        self.table.clear();
        self.patience = Patience::new(seed);
    }
}

fn half_perimeter(board: Board) -> u32 {
    u32::from(board.width()) + u32::from(board.height())
}

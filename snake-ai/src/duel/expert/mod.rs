//! A search over both snakes' moves, with a budget in nodes.

mod choices;
mod evaluation;
mod patience;
mod report;
mod search;
mod table;
mod weights;

use evaluation::Evaluation;
use patience::{Aim, Patience};
pub use report::{MoveValue, SearchReport, Verdict};
use search::{Goal, Search};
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

    /// Chooses a move as [`choose`](DuelBot::choose) does, and says what it saw. It does not
    /// search a forced move, and learns of the lesser moves only that they are no better.
    pub fn search(&mut self, duel: &Duel, me: Colour) -> SearchReport {
        let aim = self.patience.aim(duel);
        self.run(duel, me, Goal::BestMove, aim).report(duel)
    }

    /// Finds the exact value of every move, for a review of a round. The answer depends on the
    /// position alone, since it first forgets its earlier searches.
    ///
    /// ```
    /// use snake_ai::{Expert, Verdict};
    /// use snake_core::{Colour, Direction, Duel};
    ///
    /// let duel: Duel = "
    ///     * G < < . . . . . .
    ///     . . . . . . . . . .
    ///     . . . . . . . . . .
    ///     . A < < < < < . . .
    ///     . . . . . . . . . .
    ///     . . . . . . . . . .
    /// ".parse()?;
    /// let report = Expert::new().analyse(&duel, Colour::Green);
    /// assert!(!report.is_lost());
    /// assert_eq!(report.direction, Direction::Down);
    /// // Taking the fruit would throw the round away.
    /// let greedy = report.value_of(Direction::Left).map(|value| value.verdict);
    /// assert!(matches!(greedy, Some(Verdict::Lost { .. })));
    /// # Ok::<(), snake_core::DiagramError>(())
    /// ```
    pub fn analyse(&mut self, duel: &Duel, me: Colour) -> SearchReport {
        self.table.clear();
        self.run(duel, me, Goal::EveryValue, Aim::Compete).report(duel)
    }

    fn run(&mut self, duel: &Duel, me: Colour, goal: Goal, aim: Aim) -> Search<'_> {
        let evaluation = Evaluation::new(duel, me, self.weights, aim);
        Search::run(duel, me, goal, evaluation, &mut self.table, self.nodes)
    }
}

impl Default for Expert {
    fn default() -> Self {
        Self::new()
    }
}

impl DuelBot for Expert {
    fn choose(&mut self, duel: &Duel, me: Colour) -> Direction {
        let aim = self.patience.aim(duel);
        self.run(duel, me, Goal::BestMove, aim).direction()
    }

    fn start_round(&mut self, seed: u64) {
        self.table.clear();
        self.patience = Patience::new(seed);
    }
}

fn half_perimeter(board: Board) -> u32 {
    u32::from(board.width()) + u32::from(board.height())
}

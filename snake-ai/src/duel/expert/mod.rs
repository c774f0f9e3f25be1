//! A search over the snakes' moves, with a budget in nodes.

mod budget;
mod choices;
mod evaluation;
mod line;
mod node;
mod patience;
mod replies;
mod report;
mod search;
mod table;
mod weights;

use budget::Budget;
use evaluation::Evaluation;
use patience::{Aim, Patience};
pub use report::{MoveValue, SearchReport, Verdict};
use search::{Goal, Search};
use snake_core::{AnyPosition, Board, Colour, Direction, PositionOf, Snakes};
use table::Table;
pub use weights::ExpertWeights;

use crate::{Bot, moves::any_safe_move_of};

/// `expert`: searches ahead for itself and its rivals. It guards its exits, shuts the rival in, gives up a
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
    melee_weights: ExpertWeights,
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

    /// An expert that searches up to `nodes` nodes a move, and fewer where they are costly: on a
    /// large board, in a long maze or in a melee. However few that is, it looks one tick ahead. Its
    /// table grows with the budget, to at most 16 MiB.
    pub fn with_nodes(nodes: u32) -> Self {
        Self {
            nodes,
            weights: ExpertWeights::TUNED,
            melee_weights: ExpertWeights::MELEE,
            table: Table::for_budget(nodes),
            patience: Patience::default(),
        }
    }

    /// The memory that an expert with this budget takes.
    pub(crate) fn bytes_for_budget(nodes: u32) -> usize {
        size_of::<Self>() + Table::bytes_for_budget(nodes)
    }

    /// The same expert with another taste in positions against one rival.
    #[must_use]
    pub fn weighing(self, weights: ExpertWeights) -> Self {
        Self { weights, ..self }
    }

    /// The same expert with another taste in positions while two or more rivals are alive.
    #[must_use]
    pub fn weighing_melees(self, melee_weights: ExpertWeights) -> Self {
        Self { melee_weights, ..self }
    }

    /// Chooses a move as [`choose`](Bot::choose) does, and says what it saw. It does not
    /// search a forced move, and of the other moves it may learn only that they are no better.
    pub fn search<T: Snakes + ?Sized>(
        &mut self,
        position: &PositionOf<T>,
        me: Colour,
    ) -> SearchReport {
        self.run(position.as_any(), me, Goal::Report)
    }

    /// Finds the exact value of every move, for a review of a round. The answer depends on the
    /// position alone, since it first forgets its earlier searches.
    ///
    /// ```
    /// use snake_ai::{Expert, Verdict};
    /// use snake_core::{Colour, Direction, Duel};
    ///
    /// let duel: Duel = "
    ///     . . * . . . . .
    ///     . v < < . . . .
    ///     . v . ^ . . . .
    ///     . > G ^ . A < <
    ///     . . . ^ . . . .
    ///     . . . ^ . . . .
    /// ".parse()?;
    /// let report = Expert::new().analyse(&duel, Colour::Green);
    /// assert!(!report.is_lost());
    /// assert_eq!(report.direction, Direction::Down);
    /// // Making straight for the fruit would throw the round away.
    /// let greedy = report.value_of(Direction::Up).map(|value| value.verdict);
    /// assert_eq!(greedy, Some(Verdict::Lost { ticks: 2 }));
    /// # Ok::<(), snake_core::DiagramError>(())
    /// ```
    pub fn analyse<T: Snakes + ?Sized>(
        &mut self,
        position: &PositionOf<T>,
        me: Colour,
    ) -> SearchReport {
        self.table.clear();
        self.run(position.as_any(), me, Goal::Analysis)
    }

    fn run(&mut self, position: &AnyPosition, me: Colour, goal: Goal) -> SearchReport {
        let aim = if goal == Goal::Analysis { Aim::Compete } else { self.patience.aim(position) };
        let snakes = position.living().count();
        let weights = if snakes > 2 { self.melee_weights } else { self.weights };
        let Some(evaluation) = Evaluation::new(position, me, weights, aim) else {
            return SearchReport::unsearched(any_safe_move_of(position, me));
        };
        let budget = Budget::new(self.nodes, snakes);
        Search::run(position, me, goal, evaluation, &mut self.table, budget)
    }
}

impl Default for Expert {
    fn default() -> Self {
        Self::new()
    }
}

impl Bot for Expert {
    fn choose(&mut self, position: &AnyPosition, me: Colour) -> Direction {
        self.run(position, me, Goal::Move).direction
    }

    fn start_round(&mut self, seed: u64) {
        self.table.clear();
        self.patience = Patience::new(seed);
    }
}

fn half_perimeter(board: Board) -> u32 {
    u32::from(board.width()) + u32::from(board.height())
}

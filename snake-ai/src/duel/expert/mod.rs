//! A search over the snakes' moves, with a budget in nodes.

mod budget;
mod choices;
mod evaluation;
mod line;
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
use snake_core::{AnyPosition, Board, Colour, Direction, Position, PositionOf, Snakes};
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
            table: Table::for_budget(nodes),
            patience: Patience::default(),
        }
    }

    /// The same expert with another taste in positions.
    #[must_use]
    pub fn weighing(self, weights: ExpertWeights) -> Self {
        Self { weights, ..self }
    }

    /// Chooses a move as [`choose`](Bot::choose) does, and says what it saw. It does not
    /// search a forced move, and learns of the lesser moves only that they are no better.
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
        let searched = Evaluation::new(position, me, self.weights, aim).and_then(|evaluation| {
            let budget = Budget::new(self.nodes, position.living().count());
            with_copy(position, |copy| {
                Search::run(copy, me, goal, evaluation, &mut self.table, budget)
            })
        });
        searched.unwrap_or_else(|| SearchReport::unsearched(any_safe_move_of(position, me)))
    }
}

/// Calls `play` with a copy of a duel or a melee that is on the stack, so that nothing is allocated.
fn with_copy<R>(position: &AnyPosition, play: impl FnOnce(&mut AnyPosition) -> R) -> Option<R> {
    #[inline(never)]
    fn of<const N: usize, R>(
        position: &AnyPosition,
        play: impl FnOnce(&mut AnyPosition) -> R,
    ) -> Option<R> {
        Some(play(&mut Position::<N>::try_from(position).ok()?))
    }
    match position.snake_count() {
        2 => of::<2, R>(position, play),
        3 => of::<3, R>(position, play),
        4 => of::<4, R>(position, play),
        5 => of::<5, R>(position, play),
        6 => of::<6, R>(position, play),
        7 => of::<7, R>(position, play),
        _ => of::<8, R>(position, play),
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

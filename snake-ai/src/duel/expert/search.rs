//! Alpha-beta over simultaneous moves, deepened a tick at a time.
//!
//! Each tick is searched as if the rival saw this snake's move before making its own. The value
//! found is then one that holds whatever the rival does.

use snake_core::{Colour, Direction, Duel, Event, LookAhead};

use super::{
    choices::Choices,
    evaluation::{DECIDED, Evaluation, Value, WIN},
    table::{Bound, Table},
};
use crate::{BotRng, any_safe_move};

/// No line is followed for more ticks than this, which bounds the stack.
const MAX_PLY: u8 = 60;

/// What one search by [`Expert`](crate::Expert) came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SearchReport {
    /// The move to play.
    pub direction: Direction,
    /// The depth of the last pass that it finished, in ticks. It is 0 if there was no choice.
    pub depth: u8,
    /// The number of ticks that it played in look-ahead.
    pub nodes: u32,
}

/// The budget ran out in the middle of a pass.
struct OutOfNodes;

/// What the search knows of the way to a position.
#[derive(Clone, Copy)]
struct Line {
    /// Ticks played since the root.
    ply: u8,
    /// Ticks still to search.
    depth: u8,
    /// The value of the meal on the way, if there was one.
    meal: Value,
    /// Each snake's last 32 moves, the newest in the lowest bits.
    trails: [u64; 2],
}

impl Line {
    fn root(duel: &Duel, depth: u8) -> Self {
        let trails = duel
            .snakes()
            .each_ref()
            .map(|snake| snake.moves().take(32).rfold(0, |trail, step| trail << 2 | step as u64));
        Self { ply: 0, depth, meal: 0, trails }
    }

    /// A hash of `duel`, at the end of this line, that does not walk the bodies.
    fn key(&self, duel: &Duel) -> u64 {
        let mix = |key: u64, word: u64| BotRng::new(key ^ word).next_u64();
        duel.snakes().iter().zip(self.trails).fold(self.meal as u64, |key, (snake, trail)| {
            let (head, tail) = (snake.head(), snake.tail());
            let ends = u64::from(u32::from_le_bytes([head.x, head.y, tail.x, tail.y]));
            let body = trail << 64usize.saturating_sub(2 * (snake.length() - 1));
            mix(mix(key, ends << 32 | (snake.length() as u64) << 20), body)
        })
    }
}

pub(super) struct Search<'a> {
    me: Colour,
    evaluation: &'a Evaluation,
    table: &'a mut Table,
    budget: u32,
    report: SearchReport,
}

impl<'a> Search<'a> {
    pub(super) fn run(
        duel: &Duel,
        me: Colour,
        evaluation: &'a Evaluation,
        table: &'a mut Table,
        budget: u32,
    ) -> SearchReport {
        let direction = any_safe_move(duel, duel.snake(me));
        let report = SearchReport { direction, depth: 0, nodes: 0 };
        if duel.end().is_some() || Choices::new(duel, me).is_forced() {
            return report;
        }
        table.forget_values();
        // The first pass is always finished.
        let mut search = Self { me, evaluation, table, budget: u32::MAX, report };
        let mut position = duel.clone();
        for depth in 1..=MAX_PLY {
            let root = Line::root(duel, depth);
            let Ok(value) = search.best_move(&mut position.look_ahead(), root, -WIN, WIN) else {
                break;
            };
            (search.report.depth, search.budget) = (depth, budget);
            if value.abs() > DECIDED {
                break;
            }
        }
        search.report
    }

    /// The value of a position, or a bound on it if it lies outside `alpha..beta`.
    fn best_move(
        &mut self,
        node: &mut LookAhead<2>,
        line: Line,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, OutOfNodes> {
        let key = line.key(node);
        let mut entry = self.table.get(key);
        // Values count ticks from the root, so they hold only at the same ply.
        let is_settled = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => entry.value >= beta,
            Bound::AtMost => entry.value <= alpha,
        };
        if is_settled && entry.depth >= line.depth && entry.ply == line.ply {
            return Ok(entry.value);
        }

        let (me, rival) = (self.me, self.me.rival());
        let [head, rival_head] = [me, rival].map(|colour| node.snake(colour).head());
        let first = if line.ply == 0 { Some(self.report.direction) } else { entry.hints.best };
        let moves = Choices::new(node, me);
        let replies = Choices::new(node, rival);
        let is_forced = moves.is_forced() && replies.is_forced();
        let onward = Line { depth: line.depth - u8::from(!is_forced), ..line };

        let mut best = -WIN;
        for direction in moves.in_order(first, *self.table.habit(me, head)) {
            let hint = &mut entry.hints.replies[direction as usize];
            let floor = alpha.max(best);
            let mut worst = WIN;
            for reply in replies.in_order(*hint, *self.table.habit(rival, rival_head)) {
                let moves =
                    if me == Colour::Green { [direction, reply] } else { [reply, direction] };
                let value = self.play(node, onward, moves, floor, beta.min(worst))?;
                if value < worst {
                    worst = value;
                    if value < beta {
                        *hint = Some(reply);
                        *self.table.habit(rival, rival_head) = Some(reply);
                    }
                }
                if worst <= floor {
                    break;
                }
            }
            best = best.max(worst);
            if worst > floor {
                entry.hints.best = Some(direction);
                *self.table.habit(me, head) = Some(direction);
                if line.ply == 0 {
                    // The last pass's move went first, so even an unfinished pass improves on it.
                    self.report.direction = direction;
                }
            }
            if best >= beta {
                break;
            }
        }

        (entry.value, entry.depth, entry.ply) = (best, line.depth, line.ply);
        entry.bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(key, entry);
        Ok(best)
    }

    /// The value of playing one tick, and searching `line.depth` more.
    fn play(
        &mut self,
        node: &mut LookAhead<2>,
        mut line: Line,
        moves: [Direction; 2],
        alpha: Value,
        beta: Value,
    ) -> Result<Value, OutOfNodes> {
        if self.report.nodes >= self.budget {
            return Err(OutOfNodes);
        }
        self.report.nodes += 1;
        line.ply += 1;
        for (trail, direction) in line.trails.iter_mut().zip(moves) {
            *trail = *trail << 2 | direction as u64;
        }
        let value = node.play(moves, |next, step| {
            if let Some(end) = step.end {
                return Ok(self.evaluation.of_end(end, line.ply));
            }
            if let Some(eater) = step.events.iter().position(|&event| event == Event::Ate) {
                line.meal = self.evaluation.of_meal(next, Colour::ALL[eater], line.ply);
            }
            if line.depth == 0 || line.ply == MAX_PLY {
                return Ok(line.meal + self.evaluation.of_position(next, line.ply));
            }
            self.best_move(next, line, alpha, beta)
        });
        value.unwrap_or_else(|over| Ok(self.evaluation.of_end(over.end, line.ply)))
    }
}

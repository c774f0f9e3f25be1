//! Alpha-beta over simultaneous moves, deepened a tick at a time.
//!
//! Each tick is searched as if the rival saw this snake's move before making its own. Such
//! a rival could force a head-on whenever the heads are two apart, and fear of that would cede
//! more ground the deeper the search went. So past the first tick, a snake enters a contested cell
//! only if its other moves lose.

use core::ops::Range;

use snake_core::{Colour, Direction, Duel, Event, LookAhead};

use super::{
    choices::Choices,
    evaluation::{DECIDED, Evaluation, Value, WIN},
    table::Table,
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
    /// The move being tried at the root, if all before it in this pass lose.
    last_hope: Option<Direction>,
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
        let mut search = Self { me, evaluation, table, budget: u32::MAX, report, last_hope: None };
        let mut position = duel.clone();
        for depth in 1..=MAX_PLY {
            let root = Line::root(duel, depth);
            let Ok(value) = search.best_move(&mut position.look_ahead(), root, -WIN, WIN) else {
                let direction = search.last_hope.unwrap_or(search.report.direction);
                return SearchReport { direction, ..search.report };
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
        if entry.settles(line.ply, line.depth, alpha, beta) {
            return Ok(entry.value);
        }

        let (me, is_root) = (self.me, line.ply == 0);
        let head = node.snake(me).head();
        let (moves, replies) = (Choices::new(node, me), Choices::new(node, me.rival()));
        let (moves, replies) =
            if is_root { (moves.fearless(), replies.fearless()) } else { (moves, replies) };
        // A tick with no choice in it costs one node, so it is not counted as depth.
        let is_forced = moves.is_forced() && replies.is_forced();
        let onward = Line { depth: line.depth - u8::from(!is_forced), ..line };
        // The last pass's move goes first, so even an unfinished pass can only improve on it.
        let first = if is_root { Some(self.report.direction) } else { entry.hints.best };

        let mut best = -WIN;
        for direction in moves.in_order(first, *self.table.habit(me, head)) {
            let is_gamble = moves.is_contested(direction);
            if is_gamble && best > -DECIDED {
                break;
            }
            let replies = if is_gamble { replies.fearless() } else { replies };
            if is_root {
                self.last_hope = (best < -DECIDED).then_some(direction);
            }
            let floor = alpha.max(best);
            let hint = &mut entry.hints.replies[direction as usize];
            let value = self.best_reply(node, onward, direction, replies, hint, floor..beta)?;
            best = best.max(value);
            if value > floor {
                entry.hints.best = Some(direction);
                *self.table.habit(me, head) = Some(direction);
                if is_root {
                    self.report.direction = direction;
                }
            }
            if best >= beta {
                break;
            }
        }
        self.table.put(key, entry.found(best, line.ply, line.depth, alpha, beta));
        Ok(best)
    }

    /// The value of going `direction`, against the worst of the rival's `replies`.
    #[inline(always)]
    fn best_reply(
        &mut self,
        node: &mut LookAhead<2>,
        line: Line,
        direction: Direction,
        replies: Choices,
        hint: &mut Option<Direction>,
        Range { start: alpha, end: beta }: Range<Value>,
    ) -> Result<Value, OutOfNodes> {
        let rival = self.me.rival();
        let head = node.snake(rival).head();
        let mut worst = WIN;
        for reply in replies.in_order(*hint, *self.table.habit(rival, head)) {
            if replies.is_contested(reply) && worst < DECIDED {
                break;
            }
            let moves =
                if rival == Colour::Amber { [direction, reply] } else { [reply, direction] };
            let ceiling = beta.min(worst);
            let value = self.play(node, line, moves, alpha, ceiling)?;
            worst = worst.min(value);
            if value < ceiling {
                *hint = Some(reply);
                *self.table.habit(rival, head) = Some(reply);
            }
            if worst <= alpha {
                break;
            }
        }
        Ok(worst)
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

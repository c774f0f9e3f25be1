//! Alpha-beta over simultaneous moves, deepened a tick at a time.
//!
//! Each tick is searched as if the rival saw this snake's move before making its own. Such
//! a rival could force a head-on whenever the heads are two apart, and fear of that would cede
//! more ground the deeper the search went. So past the first tick, a snake enters a contested cell
//! only if its other moves lose.

use core::ops::Range;

use snake_core::{Colour, Direction, Duel, LookAhead};

use super::{
    choices::Choices,
    evaluation::{DECIDED, Evaluation, Value, WIN},
    report::{ExpectedLine, MoveValue, MoveValues, SearchReport, Verdict},
    table::Table,
};
use crate::{BotRng, any_safe_move};

/// No line is followed for more ticks than this, which bounds the stack.
const MAX_PLY: u8 = 60;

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

    /// The line one tick longer.
    fn after(mut self, moves: [Direction; 2]) -> Self {
        self.ply += 1;
        for (trail, direction) in self.trails.iter_mut().zip(moves) {
            *trail = *trail << 2 | direction as u64;
        }
        self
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

/// What a search is to find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    BestMove,
    /// The exact value of every move, even a forced one.
    EveryValue,
}

pub(super) struct Search<'a> {
    me: Colour,
    goal: Goal,
    evaluation: Evaluation,
    table: &'a mut Table,
    budget: u32,
    report: SearchReport,
    /// The values of the root's moves so far in this pass.
    values: MoveValues,
    /// The best of them, or the move being tried if all of them lose.
    choice: Direction,
}

impl<'a> Search<'a> {
    pub(super) fn run(
        duel: &Duel,
        me: Colour,
        goal: Goal,
        evaluation: Evaluation,
        table: &'a mut Table,
        budget: u32,
    ) -> Self {
        let choice = any_safe_move(duel, duel.snake(me));
        let report = SearchReport::unsearched(choice);
        // The first pass is always finished.
        let mut search = Self {
            me,
            goal,
            evaluation,
            table,
            budget: u32::MAX,
            report,
            values: [None; 4],
            choice,
        };
        if duel.end().is_some() || goal == Goal::BestMove && Choices::new(duel, me).is_forced() {
            return search;
        }
        search.table.forget_values();
        let mut position = duel.clone();
        for depth in 1..=MAX_PLY {
            let root = Line::root(duel, depth);
            let pass = search.best_move(&mut position.look_ahead(), root, -WIN, WIN);
            // The last pass's move goes first, so even an unfinished pass can only improve on it.
            if pass.is_ok() || goal == Goal::BestMove {
                search.report.direction = search.choice;
            }
            let Ok(value) = pass else { break };
            (search.report.depth, search.report.values) = (depth, search.values);
            search.budget = budget;
            let is_open = |value: MoveValue| matches!(value.verdict, Verdict::Open(_));
            match goal {
                Goal::BestMove if value.abs() > DECIDED => break,
                Goal::EveryValue if !search.report.moves().any(is_open) => break,
                _ => {}
            }
        }
        search
    }

    pub(super) const fn direction(&self) -> Direction {
        self.report.direction
    }

    /// The report, with the line that the table's best moves make from the root, `duel`.
    pub(super) fn report(mut self, duel: &Duel) -> SearchReport {
        let (mut position, mut line) = (duel.clone(), Line::root(duel, 0));
        while self.report.depth > 0 && usize::from(line.ply) < ExpectedLine::MAX_TICKS {
            let entry = self.table.get(line.key(&position));
            let best = if line.ply == 0 { Some(self.report.direction) } else { entry.hints.best };
            let Some(direction) = best else { break };
            let Some(reply) = entry.hints.replies[direction as usize] else { break };
            let mut moves = [reply; 2];
            moves[self.me.index()] = direction;
            let Ok(step) = position.step(moves) else { break };
            self.report.line.push(&moves);
            line = line.after(moves);
            line.meal += self.evaluation.of_meals(&position, &step.events, line.ply);
        }
        self.report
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
        let first = if is_root { Some(self.report.direction) } else { entry.hints.best };

        let mut best = -WIN;
        for direction in moves.in_order(first, *self.table.history(me, head)) {
            let is_gamble = moves.is_contested(direction);
            if is_gamble && best > -DECIDED {
                break;
            }
            let replies = if is_gamble { replies.fearless() } else { replies };
            if is_root && best < -DECIDED {
                self.choice = direction;
            }
            let to_beat = alpha.max(best);
            let floor = if is_root && self.goal == Goal::EveryValue { alpha } else { to_beat };
            let hint = &mut entry.hints.replies[direction as usize];
            let value = self.best_reply(node, onward, direction, replies, hint, floor..beta)?;
            best = best.max(value);
            if value > to_beat {
                entry.hints.best = Some(direction);
                *self.table.history(me, head) = Some(direction);
            }
            if is_root {
                let (verdict, is_exact) = (Verdict::of(value), value > floor);
                self.values[direction as usize] = Some(MoveValue { direction, verdict, is_exact });
                self.choice = entry.hints.best.unwrap_or(direction);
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
        for reply in replies.in_order(*hint, *self.table.history(rival, head)) {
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
                *self.table.history(rival, head) = Some(reply);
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
        line: Line,
        moves: [Direction; 2],
        alpha: Value,
        beta: Value,
    ) -> Result<Value, OutOfNodes> {
        if self.report.nodes >= self.budget {
            return Err(OutOfNodes);
        }
        self.report.nodes += 1;
        let mut line = line.after(moves);
        let value = node.play(moves, |next, step| {
            if let Some(end) = step.end {
                return Ok(self.evaluation.of_end(end, line.ply));
            }
            line.meal += self.evaluation.of_meals(next, &step.events, line.ply);
            if line.depth == 0 || line.ply == MAX_PLY {
                return Ok(line.meal + self.evaluation.of_position(next, line.ply));
            }
            self.best_move(next, line, alpha, beta)
        });
        value.unwrap_or_else(|over| Ok(self.evaluation.of_end(over.end, line.ply)))
    }
}

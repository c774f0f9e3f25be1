//! Alpha-beta over simultaneous moves, deepened a tick at a time.
//!
//! Each tick is searched as if the rival saw this snake's move before making its own. Such
//! a rival could force a head-on whenever the heads are two apart, and fear of that would cede
//! more ground the deeper the search went. So past the first tick, a snake enters a contested cell
//! only if its other moves lose.

use core::ops::Range;

use snake_core::{AnyPosition, Colour, Direction, Duel, LookAheadOf, MAX_SNAKES, PositionOf};

use super::{
    budget::Budget,
    choices::Choices,
    evaluation::{DECIDED, Evaluation, Value, WIN},
    line::Line,
    node::{Searchable, with_copy},
    replies::{Replies, Rivals},
    report::{MoveValue, MoveValues, SearchReport, Verdict},
    table::{Hints, Table},
};
use crate::moves::any_safe_move_of;

/// No line is followed for more ticks than this, which bounds the stack.
const MAX_PLY: u8 = 60;

/// The budget ran out in the middle of a pass.
struct OutOfBudget;

/// What a search is to find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Move,
    /// The move, and the line that it expects.
    Report,
    /// Those, and the exact value of every move, even a forced one.
    Analysis,
}

pub(super) struct Search<'a> {
    me: Colour,
    goal: Goal,
    evaluation: Evaluation,
    table: &'a mut Table,
    budget: Budget,
    report: SearchReport,
    /// The values of the root's moves so far in this pass.
    values: MoveValues,
    /// The best of them, or the move being tried if all of them lose.
    choice: Direction,
    /// The rival's best answer to each of the root's moves. The table may have lost the root.
    root_replies: [Option<Direction>; 4],
}

impl<'a> Search<'a> {
    /// Searches a round that is on, in which `me` and a rival are alive.
    pub(super) fn run(
        position: &AnyPosition,
        me: Colour,
        goal: Goal,
        evaluation: Evaluation,
        table: &'a mut Table,
        budget: Budget,
    ) -> SearchReport {
        let choice = any_safe_move_of(position, me);
        let report = SearchReport::unsearched(choice);
        if goal != Goal::Analysis && Choices::new(position, me).is_forced() {
            return report;
        }
        table.forget_values();
        let (values, root_replies) = ([None; 4], [None; 4]);
        let mut search =
            Self { me, goal, evaluation, table, budget, report, values, choice, root_replies };
        match &mut Duel::try_from(position) {
            Ok(duel) => search.deepen(duel),
            Err(_) => with_copy(position, &mut |melee| search.deepen(melee)),
        }
        search.report
    }

    fn deepen<T: Searchable + ?Sized>(&mut self, position: &mut PositionOf<T>) {
        let root = Line::root(position.as_any());
        for depth in 1..=MAX_PLY {
            let pass =
                self.best_move(&mut position.look_ahead(), root.with_depth(depth), -WIN, WIN);
            // The last pass's move goes first, so even an unfinished pass can only improve on it.
            if pass.is_ok() || self.goal != Goal::Analysis {
                self.report.direction = self.choice;
            }
            let Ok(value) = pass else { break };
            (self.report.depth, self.report.values) = (depth, self.values);
            let is_open = |value: MoveValue| matches!(value.verdict, Verdict::Open(_));
            let wants_more = self.goal == Goal::Analysis && self.report.moves().any(is_open);
            if value.abs() > DECIDED && !wants_more {
                break;
            }
        }
        if self.goal != Goal::Move {
            self.trace_line(&mut position.look_ahead(), root);
        }
    }

    /// Notes in the report the line that the table's best moves make from here.
    fn trace_line<T: Searchable + ?Sized>(
        &mut self,
        node: &mut LookAheadOf<T>,
        line: Line,
    ) -> Option<()> {
        let position = node.as_any();
        let hints = match line.ply {
            0 => Hints { best: Some(self.report.direction), replies: self.root_replies },
            _ => self.table.get(line.key(position)).hints,
        };
        let direction = hints.best?;
        let reply = hints.replies[direction as usize]?;
        let moves = Rivals::new(position, self.me).replies(position, direction).with(reply);
        self.report.line.push(&moves.to_array::<MAX_SNAKES>()[..node.snake_count()])?;
        let mut line = line.after(moves, node.snake_count());
        T::play(node, moves, |next, tick| {
            if self.evaluation.of_end(next.as_any(), tick, line.ply).is_none() {
                line.meals += self.evaluation.of_meals(next.as_any(), tick, line.ply);
                self.trace_line(next, line);
            }
        })
    }

    /// The value of a position, or a bound on it if it lies outside `alpha..beta`.
    fn best_move<T: Searchable + ?Sized>(
        &mut self,
        node: &mut LookAheadOf<T>,
        line: Line,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, OutOfBudget> {
        let key = line.key(node.as_any());
        let mut entry = self.table.get(key);
        if entry.settles(line.ply, line.depth, alpha, beta) {
            return Ok(entry.value);
        }

        let (me, is_root) = (self.me, line.ply == 0);
        let head = node.as_any().snakes()[me.index()].head();
        let (moves, rivals) = (Choices::new(node.as_any(), me), Rivals::new(node.as_any(), me));
        let is_daring = self.evaluation.is_daring();
        let moves = if is_root || is_daring { moves.fearless() } else { moves };
        let first = if is_root { Some(self.report.direction) } else { entry.hints.best };

        let mut best = -WIN;
        for direction in moves.in_order(first, *self.table.history(me, head)) {
            let is_gamble = moves.is_contested(direction);
            if is_gamble && best > -DECIDED {
                break;
            }
            let mut replies = rivals.replies(node.as_any(), direction);
            if is_root && !is_daring || is_gamble {
                replies.choices = replies.choices.fearless();
            }
            // A tick with no choice in it costs one node, so it is not counted as depth.
            let is_forced = moves.is_forced() && replies.choices.is_forced();
            let onward = line.with_depth(line.depth - u8::from(!is_forced));
            if is_root && best < -DECIDED {
                self.choice = direction;
            }

            let to_beat = alpha.max(best);
            let floor = if is_root && self.goal == Goal::Analysis { alpha } else { to_beat };
            let hint = &mut entry.hints.replies[direction as usize];
            let value = self.best_reply(node, &onward, &replies, hint, floor..beta)?;
            best = best.max(value);
            if value > to_beat {
                entry.hints.best = Some(direction);
                *self.table.history(me, head) = Some(direction);
            }
            if is_root {
                let (verdict, is_exact) = (Verdict::of(value), value > floor);
                self.values[direction as usize] = Some(MoveValue { direction, verdict, is_exact });
                self.choice = entry.hints.best.unwrap_or(direction);
                self.root_replies[direction as usize] = entry.hints.replies[direction as usize];
            }
            if best >= beta {
                break;
            }
        }
        self.table.put(key, entry.found(best, line.ply, line.depth, alpha, beta));
        Ok(best)
    }

    /// The value of a move, against the worst of its `replies`.
    #[inline(always)]
    fn best_reply<T: Searchable + ?Sized>(
        &mut self,
        node: &mut LookAheadOf<T>,
        line: &Line,
        replies: &Replies,
        hint: &mut Option<Direction>,
        Range { start: alpha, end: beta }: Range<Value>,
    ) -> Result<Value, OutOfBudget> {
        let Replies { rival, choices, .. } = *replies;
        let head = node.as_any().snakes()[rival.index()].head();
        let mut worst = WIN;
        for reply in choices.in_order(*hint, *self.table.history(rival, head)) {
            if choices.is_contested(reply) && worst < DECIDED {
                break;
            }
            let ceiling = beta.min(worst);
            let value = self.play(node, line, replies, reply, alpha, ceiling)?;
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
    fn play<T: Searchable + ?Sized>(
        &mut self,
        node: &mut LookAheadOf<T>,
        line: &Line,
        replies: &Replies,
        reply: Direction,
        alpha: Value,
        beta: Value,
    ) -> Result<Value, OutOfBudget> {
        // The first pass is always finished.
        if self.report.depth > 0 && self.budget.is_spent(self.report.nodes, self.evaluation.work())
        {
            return Err(OutOfBudget);
        }
        self.report.nodes += 1;
        let moves = replies.with(reply);
        let mut line = line.after(moves, node.snake_count());
        let value = T::play(node, moves, |next, tick| {
            if self.evaluation.is_gamble(tick) {
                return Ok(Evaluation::of_gamble(line.ply, replies.is_likely(reply)));
            }
            if let Some(value) = self.evaluation.of_end(next.as_any(), tick, line.ply) {
                return Ok(value);
            }
            line.meals += self.evaluation.of_meals(next.as_any(), tick, line.ply);
            if line.depth == 0 || line.ply == MAX_PLY {
                return Ok(line.meals + self.evaluation.of_position(next.as_any(), line.ply));
            }
            self.best_move(next, line, alpha, beta)
        });
        // The engine refuses only a tick after the end, and no line goes on past that.
        value.unwrap_or(Ok(0))
    }
}

//! The one move rule, for any number of snakes, replays and look-ahead. What ends a round is in `ending`.
//!
//! Its larger parts are not inlined by force in WebAssembly, where each copy is more to download.

use core::hint::cold_path;

use crate::{
    AnyPosition, AnyStep, Colour, Crash, Direction, Event, MAX_SNAKES, Mode, Obstacle, Position,
    PositionOf, RoundOver, Size, Snake, Snakes, Step, StepError, packed_cell::PackedCell,
};

/// The number of tail cells that a bump costs.
pub(crate) const BUMP_COST: usize = 3;

/// What a tick is about to do. Each mask has a bit for each snake.
pub(crate) struct Plan {
    ways: [Direction; MAX_SNAKES],
    /// Nowhere for a snake that is out, or is making for a solid edge.
    targets: [PackedCell; MAX_SNAKES],
    pub(crate) living: u8,
    eating: u8,
    pub(crate) blocked: u8,
}

#[inline(always)]
const fn has(mask: u8, snake: usize) -> bool {
    mask >> snake & 1 == 1
}

impl<const N: usize, S: Size> Position<N, S> {
    /// Plays one tick: a [`Direction`] in solo, and otherwise one for each snake, green first.
    ///
    /// A move straight back keeps the heading, and that of a snake that is out is ignored. A tick
    /// with no crash costs the same at any length, and no tick allocates. Fruit that is eaten is not
    /// replaced.
    ///
    /// ```
    /// use snake_core::{Colour, Direction::*, Duel, End, Event, Obstacle};
    ///
    /// let mut duel: Duel = "
    ///     . . . . . . . .
    ///     > > G . . . . .
    ///     . . . A < < . .
    ///     . . . . . . . *
    /// ".parse()?;
    /// duel.step([Right, Left])?;
    /// let step = duel.step([Right, Up])?;
    /// assert_eq!(step.end, Some(End::Won(Colour::Green)));
    /// assert!(matches!(step.events[1], Event::Crashed(crash) if crash.obstacle == Obstacle::Rival));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the round has already ended.
    #[inline(always)]
    pub fn step(&mut self, moves: impl Into<[Direction; N]>) -> Result<Step<N>, RoundOver> {
        self.step_then(moves.into(), |_| {})
    }

    /// Calls `after_event` unless every snake only moved.
    #[inline(always)]
    pub(crate) fn step_then(
        &mut self,
        moves: [Direction; N],
        after_event: impl FnOnce(&mut Self),
    ) -> Result<Step<N>, RoundOver> {
        let mut events = [Event::Moved; N];
        // Nearly every tick is into open lawn. Only that case is inlined into the caller.
        if self.move_into_open_lawn(&moves, &mut events) {
            return Ok(Step { events, end: None });
        }
        self.check_not_over()?;
        Ok(self.step_in_full(moves, after_event))
    }

    #[inline(never)]
    fn step_in_full(
        &mut self,
        moves: [Direction; N],
        after_event: impl FnOnce(&mut Self),
    ) -> Step<N> {
        let mut events = [Event::Moved; N];
        self.resolve(&moves, &mut events);
        after_event(self);
        Step { events, end: self.end }
    }
}

impl<S: Size> AnyPosition<S> {
    /// Plays one tick as a [`Position`] does, with one move for each snake, in or out.
    ///
    /// # Errors
    /// If the round has already ended, or there are too few or too many moves.
    #[inline]
    pub fn step(&mut self, moves: &[Direction]) -> Result<AnyStep, StepError> {
        self.step_then(moves, |_| {})
    }

    /// Calls `after_event` unless every snake only moved.
    #[inline(always)]
    pub(crate) fn step_then(
        &mut self,
        moves: &[Direction],
        after_event: impl FnOnce(&mut Self),
    ) -> Result<AnyStep, StepError> {
        let (expected, found) = (self.snake_count(), moves.len());
        if found != expected {
            return Err(StepError::MoveCount { expected, found });
        }
        // Solo play and duels are compiled apart, with no loops and with a step that is a constant.
        let has_moved = match expected {
            1 => self.move_into_open_lawn(&moves[..1], &mut [Event::Moved]),
            2 => self.move_into_open_lawn(&moves[..2], &mut [Event::Moved; 2]),
            _ => false,
        };
        if has_moved {
            return Ok(AnyStep::all_moved(expected));
        }
        self.check_not_over()?;
        Ok(self.step_in_full(moves, after_event))
    }

    #[inline(never)]
    fn step_in_full(
        &mut self,
        moves: &[Direction],
        after_event: impl FnOnce(&mut Self),
    ) -> AnyStep {
        let mut step = AnyStep::all_moved(self.snake_count());
        match self.snake_count() {
            1 => self.resolve(&moves[..1], &mut step.events_mut()[..1]),
            3.. if self.move_into_open_lawn(moves, step.events_mut()) => return step,
            _ => self.resolve(moves, step.events_mut()),
        }
        after_event(self);
        step.end = self.end;
        step
    }
}

impl<T: Snakes<S> + ?Sized, S: Size> PositionOf<T, S> {
    #[inline(always)]
    pub(crate) fn check_not_over(&self) -> Result<(), RoundOver> {
        let Some(end) = self.end else { return Ok(()) };
        cold_path();
        Err(RoundOver { end })
    }

    /// Plays the tick if the round is on, every head goes to an empty cell of its own, and nothing
    /// crosses an edge.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn move_into_open_lawn(&mut self, moves: &[Direction], events: &mut [Event]) -> bool {
        if self.try_open_lawn::<true>(moves, events) {
            return true;
        }
        cold_path();
        self.simple_corner == PackedCell::NOWHERE
            && self.end.is_none()
            && self.try_open_lawn::<false>(moves, events)
    }

    /// The `SIMPLE` copy is for solid edges and one fruit, and so skips two tests.
    #[inline(always)]
    fn try_open_lawn<const SIMPLE: bool>(
        &mut self,
        moves: &[Direction],
        events: &mut [Event],
    ) -> bool {
        let corner = if SIMPLE { self.simple_corner } else { PackedCell::of(self.board.corner) };
        let snakes = self.snakes.as_mut();
        let count = snakes.len().min(MAX_SNAKES);
        let is_out = |snake: &Snake<S>| count > 2 && snake.is_out();
        let (mut ways, mut targets) =
            ([Direction::Up; MAX_SNAKES], [PackedCell::NOWHERE; MAX_SNAKES]);
        for i in 0..count {
            if is_out(&snakes[i]) {
                continue;
            }
            ways[i] = snakes[i].steer(moves[i]);
            let target = snakes[i].head.shifted(ways[i]);
            if SIMPLE && self.fruit.is_first(target)
                || !target.is_within(corner)
                || self.occupied.holds(target.cell())
                || !SIMPLE
                    && (self.fruit.is_any(target) || !snakes[i].next_tail().is_within(corner))
            {
                cold_path();
                return false;
            }
            for other in &targets[..i] {
                if *other == target {
                    cold_path();
                    return false;
                }
            }
            targets[i] = target;
        }
        for i in 0..count {
            let snake = &mut snakes[i];
            if is_out(snake) {
                events[i] = Event::Out;
                continue;
            }
            self.occupied.clear(snake.pop_tail_to(snake.next_tail()));
            snake.push_head(targets[i], ways[i]);
            self.occupied.set(targets[i].cell());
        }
        true
    }

    /// Works out where each head goes and which are blocked, on the bodies as they are.
    #[inline(always)]
    pub(crate) fn plan(&self, moves: &[Direction]) -> Plan {
        let snakes = self.snakes.as_ref();
        let count = snakes.len().min(MAX_SNAKES);
        let (mut ways, mut targets) = ([Direction::Up; _], [PackedCell::NOWHERE; _]);
        let (mut living, mut eating, mut blocked) = (0, 0, 0);
        for i in (0..count).filter(|&i| count <= 2 || !snakes[i].is_out()) {
            ways[i] = snakes[i].steer(moves[i]);
            living |= 1 << i;
            match self.neighbour(snakes[i].head(), ways[i]) {
                Some(cell) => {
                    targets[i] = PackedCell::of(cell);
                    eating |= u8::from(self.fruit.contains(targets[i])) << i;
                }
                None => blocked |= 1 << i,
            }
        }
        for i in 0..count {
            let target = targets[i];
            let is_leaving_tail = |j: usize| snakes[j].tail == target && !has(eating, j);
            if target != PackedCell::NOWHERE
                && ((0..count).any(|j| j != i && targets[j] == target)
                    || self.occupied.holds(target.cell()) && !(0..count).any(is_leaving_tail))
            {
                blocked |= 1 << i;
            }
        }
        Plan { ways, targets, living, eating, blocked }
    }

    /// Plays any tick. `events` comes in as all `Moved`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn resolve(&mut self, moves: &[Direction], events: &mut [Event]) {
        let plan = self.plan(moves);
        let count = self.snake_count().min(MAX_SNAKES);
        if plan.blocked != 0 && !self.collide(&plan, events) {
            return;
        }
        let (snakes, movers) = (self.snakes.as_mut(), plan.living & !plan.blocked);
        // Every tail goes before any head comes, since a head may take a tail's cell.
        for i in 0..count {
            if !has(plan.living, i) {
                events[i] = Event::Out;
            } else if has(movers, i) {
                if has(plan.eating, i) {
                    events[i] = Event::Ate;
                    snakes[i].score = snakes[i].score.saturating_add(1);
                    self.fruit.remove(plan.targets[i]);
                } else {
                    self.occupied.clear(snakes[i].pop_tail());
                }
                snakes[i].push_head(plan.targets[i], plan.ways[i]);
            }
        }
        for i in (0..count).filter(|&i| has(movers, i)) {
            self.occupied.set(plan.targets[i].cell());
        }
        if plan.eating != 0 {
            self.set_end(self.end_by_growth());
        }
    }

    /// Deals with the snakes that are blocked, and says whether the others go on to move.
    #[cold]
    #[inline(never)]
    fn collide(&mut self, plan: &Plan, events: &mut [Event]) -> bool {
        let bumps = self.can_bump();
        for (i, event) in events.iter_mut().enumerate() {
            if has(plan.blocked, i) {
                let crash = self.describe_crash(plan, i);
                *event = if bumps { Event::Bumped(crash) } else { Event::Crashed(crash) };
            }
        }
        if bumps {
            self.drop_tail(0, BUMP_COST);
            return false;
        }
        self.set_end(self.end_by_crash(plan));
        for (i, (snake, event)) in self.snakes.as_mut().iter_mut().zip(events).enumerate() {
            match (has(plan.blocked, i), self.end) {
                (true, None) => {
                    snake.cells().for_each(|cell| self.occupied.clear(cell));
                    snake.put_out();
                }
                (false, Some(_)) => {
                    *event = if snake.is_out() { Event::Out } else { Event::Survived }
                }
                _ => {}
            }
        }
        self.end.is_none()
    }

    pub(crate) fn can_bump(&self) -> bool {
        self.mode == Mode::Calm && self.snakes.as_ref()[0].length() >= Snake::MIN_LENGTH + BUMP_COST
    }

    pub(crate) fn drop_tail(&mut self, snake: usize, cells: usize) {
        for _ in 0..cells {
            self.occupied.clear(self.snakes.as_mut()[snake].pop_tail());
        }
    }

    #[inline]
    pub(crate) fn describe_crash(&self, plan: &Plan, snake: usize) -> Crash {
        let snakes = self.snakes.as_ref();
        let (head, target, direction) = (snakes[snake].head, plan.targets[snake], plan.ways[snake]);
        let owner = self.snake_at(target.cell());
        if target == PackedCell::NOWHERE || owner.is_none() && self.occupied.holds(target.cell()) {
            return Crash { obstacle: Obstacle::Wall, at: head.cell(), direction, rival: None };
        }
        let meets = |&i: &usize| {
            i != snake
                && (plan.targets[i] == target
                    || plan.targets[i] == head && snakes[i].head == target)
        };
        let (obstacle, rival) = match (0..snakes.len()).find(meets) {
            Some(rival) => (Obstacle::HeadOn, Some(Colour::ALL[rival])),
            None if owner == Some(Colour::ALL[snake]) => (Obstacle::Itself, None),
            None => (Obstacle::Rival, owner),
        };
        Crash { obstacle, at: target.cell(), direction, rival }
    }
}

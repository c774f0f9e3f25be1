//! The one move rule, for solo play, duels, replays and look-ahead.

use core::{array, hint::cold_path};

use crate::{
    Cell, Colour, Crash, Direction, End, Event, Mode, Obstacle, Position, RoundOver, Rules, Snake,
    Step, position::NOWHERE, spot::Spot,
};

/// The number of tail cells that a bump costs.
pub(crate) const BUMP_COST: usize = 3;

/// The target of a head that is making for a wall.
const WALL: Spot = Spot::of(Cell::new(u8::MAX, u8::MAX));

impl<const N: usize> Position<N> {
    /// Plays one tick: a [`Direction`] in solo, or `[green, amber]` in a duel.
    ///
    /// A move straight back keeps the heading. A tick costs the same at any length, and allocates
    /// nothing. After a meal the position has no fruit.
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
        if let Some(end) = self.end {
            cold_path();
            return Err(RoundOver { end });
        }
        let ways = moves.into();
        let targets: [Spot; N] = array::from_fn(|i| self.snakes[i].head.shifted(ways[i]));
        // Nearly every tick is into open lawn. Only that case is inlined into the caller.
        // A move straight back is not one, since the neck lies there.
        if (0..N).all(|i| self.is_open_lawn(targets[i]) && !targets[..i].contains(&targets[i]))
            && (N > 1 || self.snakes[0].next_tail().is_on(self.board))
        {
            for i in 0..N {
                let snake = &mut self.snakes[i];
                self.occupied.remove(snake.pop_tail_to(snake.next_tail()));
                snake.push_head(targets[i], ways[i]);
                self.occupied.insert(targets[i].cell());
            }
            return Ok(Step { events: [Event::Moved; N], end: None });
        }
        cold_path();
        Ok(self.resolve(ways))
    }

    #[inline(always)]
    fn is_open_lawn(&self, spot: Spot) -> bool {
        spot.is_on(self.board) && !self.occupied.holds(spot.cell()) && spot != self.fruit
    }

    /// Plays a tick on which a head meets an edge, a snake or the fruit, or a tail crosses an edge.
    #[inline(never)]
    fn resolve(&mut self, moves: [Direction; N]) -> Step<N> {
        let ways: [Direction; N] = array::from_fn(|i| self.snakes[i].steer(moves[i]));
        let targets: [Spot; N] = array::from_fn(|i| {
            self.neighbour(self.snakes[i].head(), ways[i]).map_or(WALL, Spot::of)
        });
        if (0..N).any(|i| self.is_blocked(i, targets)) {
            return self.collide(ways, targets);
        }
        let eater = targets.iter().position(|&target| target == self.fruit);
        // Every tail goes before any head comes, since a head may take a tail's cell.
        for i in 0..N {
            if eater != Some(i) {
                self.occupied.remove(self.snakes[i].pop_tail());
            }
            self.snakes[i].push_head(targets[i], ways[i]);
        }
        for target in targets {
            self.occupied.insert(target.cell());
        }
        if let Some(eater) = eater {
            self.snakes[eater].add_point();
            self.fruit = NOWHERE;
            self.end = self.end_by_growth();
        }
        let events = array::from_fn(|i| if eater == Some(i) { Event::Ate } else { Event::Moved });
        Step { events, end: self.end }
    }

    #[inline(always)]
    fn is_blocked(&self, snake: usize, targets: [Spot; N]) -> bool {
        let target = targets[snake];
        let is_leaving_tail = |i: usize| self.snakes[i].tail == target && targets[i] != self.fruit;
        target == WALL
            || (0..N).any(|i| i != snake && targets[i] == target)
            || (self.occupied.holds(target.cell()) && !(0..N).any(is_leaving_tail))
    }

    /// The end that scores and lengths alone bring about.
    pub(crate) fn end_by_growth(&self) -> Option<End> {
        let is_full = self.free_cells() == 0;
        let Rules::Duel { target } = self.rules else {
            return is_full.then_some(End::Filled);
        };
        let winner = self.snakes.iter().zip(Colour::ALL).find(|(snake, _)| snake.score() >= target);
        winner.map(|(_, colour)| End::Won(colour)).or(is_full.then_some(End::Draw))
    }

    /// Plays a tick on which at least one snake is blocked.
    #[cold]
    #[inline(never)]
    fn collide(&mut self, ways: [Direction; N], targets: [Spot; N]) -> Step<N> {
        let crashes: [Option<Crash>; N] = array::from_fn(|i| {
            self.is_blocked(i, targets).then(|| self.describe_crash(i, ways[i], targets))
        });
        let can_bump = self.rules == Rules::Solo(Mode::Calm)
            && self.snakes[0].length() >= Snake::MIN_LENGTH + BUMP_COST;
        self.end = match crashes[..] {
            [_] if can_bump => None,
            [Some(Crash { obstacle: Obstacle::Wall, .. })] => Some(End::Wall),
            [_] => Some(End::SelfBite),
            [None, _] => Some(End::Won(Colour::Green)),
            [_, None] => Some(End::Won(Colour::Amber)),
            _ => Some(End::Draw),
        };
        if can_bump {
            for _ in 0..BUMP_COST {
                self.occupied.remove(self.snakes[0].pop_tail());
            }
        }
        let hit = if can_bump { Event::Bumped } else { Event::Crashed };
        Step { events: crashes.map(|crash| crash.map_or(Event::Survived, hit)), end: self.end }
    }

    fn describe_crash(&self, snake: usize, direction: Direction, targets: [Spot; N]) -> Crash {
        let (head, at) = (self.snakes[snake].head, targets[snake]);
        if at == WALL {
            return Crash { obstacle: Obstacle::Wall, at: head.cell(), direction };
        }
        let obstacle = match (0..N).find(|&i| i != snake) {
            Some(rival) if targets[rival] == at => Obstacle::HeadOn,
            Some(rival) if targets[rival] == head && self.snakes[rival].head == at => {
                Obstacle::HeadOn
            }
            Some(rival) if self.owner(at.cell()) == rival => Obstacle::Rival,
            _ => Obstacle::Itself,
        };
        Crash { obstacle, at: at.cell(), direction }
    }

    /// Which of two snakes lies on an occupied cell. Only the shorter one is walked.
    fn owner(&self, cell: Cell) -> usize {
        let shorter = (0..N).min_by_key(|&i| self.snakes[i].length()).unwrap_or_default();
        let is_shorter = self.snakes[shorter].cells().any(|part| part == cell);
        if is_shorter { shorter } else { 1 - shorter }
    }
}

use alloc::{boxed::Box, vec};
use core::{array, fmt};

use snake_core::{Board, Cell, Direction, MAX_SNAKES, PositionOf, Snakes};

use super::wave::{Arrivals, Wave, sized};

/// How a search treats the cells that snakes lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bodies {
    /// They stay where they are. A path may start or end on one, but never crosses one.
    Fixed,
    /// Each is free from the tick at which its tail will have left it, if nobody eats. A cell is
    /// entered as early as it can be, so a path never takes a detour just to wait for a tail.
    Moving,
}

/// The number of steps on a shortest path, or `None` if there is none or a cell is a wall or off the board.
///
/// It is the length of the path that [`Pathfinder::find`] gives, at less cost.
pub fn distance<T: Snakes + ?Sized>(
    position: &PositionOf<T>,
    from: Cell,
    to: Cell,
    bodies: Bodies,
) -> Option<usize> {
    fn measure<const K: usize, T: Snakes + ?Sized>(trip: Trip<'_, T>) -> Option<usize> {
        Some(trip.search::<K>(None)?.1)
    }
    sized!(position.board(), measure(Trip { position, from, goals: &[to], bodies }))
}

/// Finds shortest paths. It allocates once, when it is made, and serves any board.
///
/// ```
/// use snake_ai::{Bodies, Pathfinder};
/// use snake_core::{Cell, Direction::*, Solo};
///
/// let position: Solo = "
///     . . v . .
///     . . v . .
///     . G v . *
///     . ^ < . .
/// ".parse()?;
/// let (head, fruit) = (position.snake().head(), Cell::new(4, 2));
/// let mut finder = Pathfinder::new();
///
/// // The body walls the fruit off, but its tail will be gone in time.
/// assert_eq!(finder.find(&position, head, fruit, Bodies::Fixed), None);
/// let path = finder.find(&position, head, fruit, Bodies::Moving);
/// assert_eq!(path, Some(&[Up, Right, Down, Right, Right][..]));
/// # Ok::<(), snake_core::DiagramError>(())
/// ```
#[derive(Clone)]
pub struct Pathfinder {
    steps: Box<[Direction]>,
}

impl Pathfinder {
    /// A pathfinder with room for the longest path on the largest board.
    pub fn new() -> Self {
        Self { steps: vec![Direction::Up; Board::MAX_CELLS].into() }
    }

    /// The steps of a shortest path, across the edges if they wrap, or `None` if there is no path
    /// or a cell is a wall or off the board.
    ///
    /// Of equal paths it takes the one that, traced back from `to`, enters each cell by the first
    /// direction in [`Direction::ALL`] that will do.
    pub fn find<T: Snakes + ?Sized>(
        &mut self,
        position: &PositionOf<T>,
        from: Cell,
        to: Cell,
        bodies: Bodies,
    ) -> Option<&[Direction]> {
        Some(self.find_nearest(position, from, &[to], bodies)?.1)
    }

    /// The nearest of `goals`, or the first of those that tie, and the path that [`find`](Self::find)
    /// gives to it. One search serves them all. It is `None` if any cell is a wall or off the board.
    pub fn find_nearest<T: Snakes + ?Sized>(
        &mut self,
        position: &PositionOf<T>,
        from: Cell,
        goals: &[Cell],
        bodies: Bodies,
    ) -> Option<(Cell, &[Direction])> {
        sized!(position.board(), trace(Trip { position, from, goals, bodies }, &mut self.steps))
    }
}

impl Default for Pathfinder {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Pathfinder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pathfinder").finish_non_exhaustive()
    }
}

fn trace<'s, const K: usize, T: Snakes + ?Sized>(
    trip: Trip<'_, T>,
    steps: &'s mut [Direction],
) -> Option<(Cell, &'s [Direction])> {
    let board = trip.position.board();
    let mut arrivals = Arrivals::<K>::NONE;
    let (goal, length) = trip.search(Some(&mut arrivals))?;
    let (path, mut cell) = (&mut steps[..length], goal);
    for step in path.iter_mut().rev() {
        *step = arrivals.at(board, cell);
        cell = board.wrapping_neighbour(cell, step.opposite());
    }
    Some((goal, path))
}

struct Trip<'a, T: Snakes + ?Sized> {
    position: &'a PositionOf<T>,
    from: Cell,
    goals: &'a [Cell],
    bodies: Bodies,
}

impl<T: Snakes + ?Sized> Trip<'_, T> {
    /// The nearest goal, and the number of steps to it.
    #[inline(always)]
    fn search<const K: usize>(
        self,
        mut arrivals: Option<&mut Arrivals<K>>,
    ) -> Option<(Cell, usize)> {
        let Self { position, from, goals, bodies } = self;
        if !goals.iter().chain([&from]).all(|&cell| is_lawn(position, cell)) {
            return None;
        }
        let mut wave = Wave::<K>::new(position, from);
        if bodies == Bodies::Fixed {
            goals.iter().for_each(|&goal| wave.open(goal));
        }
        let snakes = position.snakes().as_ref();
        let mut tails: [_; MAX_SNAKES] = array::from_fn(|i| Some(snakes.get(i)?.cells().rev()));
        let mut steps = 0;
        loop {
            if let Some(&goal) = goals.iter().find(|&&goal| wave.is_at(goal)) {
                return Some((goal, steps));
            }
            if bodies == Bodies::Moving {
                let vacated =
                    tails.iter_mut().take(snakes.len()).flatten().filter_map(Iterator::next);
                vacated.filter(|&cell| cell != from).for_each(|cell| wave.open(cell));
            }
            if !wave.advance(arrivals.as_deref_mut()) {
                return None;
            }
            steps += 1;
        }
    }
}

/// Whether `cell` is on the board and not a wall. Heads and tails, which most searches are between,
/// are tried first, since telling the rest of a body from a wall takes a walk along it.
#[inline]
fn is_lawn<T: Snakes + ?Sized>(position: &PositionOf<T>, cell: Cell) -> bool {
    position.board().contains(cell)
        && (position.wall_count() == 0
            || !position.occupied().contains(cell)
            || position.living().any(|(_, snake)| snake.head() == cell || snake.tail() == cell)
            || position.snake_at(cell).is_some())
}

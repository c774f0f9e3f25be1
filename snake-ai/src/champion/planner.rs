//! Picks a fruit, holds a complete trip to it at all times, and plays that move by move.

use snake_core::{Direction, Solo};

use super::{search::Search, streets::Streets, table::Node};

#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    pub(super) search: Search,
    effort: u16,
    fruit: Node,
    /// How many moves of the trip have been made.
    played: usize,
}

impl Planner {
    pub(super) fn new(effort: u16) -> Self {
        Self { effort, ..Self::default() }
    }

    /// Takes up the snake of `position`, on whichever of `both` streets holds it with fewer
    /// shortcuts, and gives their index. It is `None` if neither holds it.
    pub(super) fn load(&mut self, both: &[Streets; 2], position: &Solo) -> Option<usize> {
        let mut load = |index: usize| self.search.track.load(&both[index], position.snake(), 0);
        let first = load(0);
        if first == Some(0) {
            return Some(0);
        }
        match load(1) {
            Some(second) if first.is_none_or(|first| second < first) => Some(1),
            _ => first.and_then(|_| load(0)).map(|_| 0),
        }
    }

    /// Brings every table to its full size by planning a trip, so that no move has to allocate.
    pub(super) fn make_room(&mut self, streets: &Streets) {
        let opens = self.search.track.opens();
        if let Some(free) = (0..streets.node_count() as Node).find(|&node| opens[node] == 0) {
            self.search.start(streets, free, self.effort);
        }
    }

    pub(super) fn features(&mut self, streets: &Streets) -> [i64; 4] {
        let Search { evaluator, track, .. } = &mut self.search;
        evaluator.features(streets, track, track.length())
    }

    /// Plans a first trip for the snake that was loaded, or returns `None` if there is no fruit.
    /// Any other fruit that the trip runs over ends it early, which is as safe.
    pub(super) fn plan(&mut self, streets: &Streets, position: &Solo) -> Option<()> {
        let Search { router, track, .. } = &mut self.search;
        let fruits = position.fruits().map(|cell| streets.node(cell));
        let blocked = streets.twin_node().filter(|&twin| track.opens()[twin] > 0);
        let mut others = fruits.clone().filter(|&node| Some(node) != blocked);
        self.fruit = match others.clone().count() {
            0 => fruits.clone().next()?,
            1 => others.next()?,
            _ => {
                router.nearest(streets, track, |node| others.clone().any(|fruit| fruit == node))?
            }
        };
        self.played = 0;
        if Some(self.fruit) == blocked {
            // The head must not arrive right behind the tail, so it keeps a margin of one cell. If
            // it is right there now, it plays forced moves until it has room.
            if self.play_forced_moves(streets) {
                self.search.settle(streets);
                return Some(());
            }
            self.search.track.load(streets, position.snake(), 1)?;
        }
        self.search.start(streets, self.fruit, self.effort);
        Some(())
    }

    /// A move that keeps the snake that was loaded on the streets, for when there is no fruit.
    pub(super) fn wait(&self, streets: &Streets, position: &Solo) -> Option<Direction> {
        let track = &self.search.track;
        let exit = streets.exits(track.head()).into_iter().find(|&exit| track.is_open(exit))?;
        Some(streets.way(position, track.head(), exit))
    }

    /// Whether there is a move left, and `position` has the head, tail and length that the trip has
    /// led to, and a fruit where it leads.
    #[inline]
    pub(super) fn expects(&self, streets: &Streets, position: &Solo) -> bool {
        let snake = position.snake();
        snake.length() == self.search.track.length()
            && self.played < self.search.best().len()
            && self.planned_node(0) == streets.node(snake.tail())
            && self.planned_node(snake.length() - 1) == streets.node(snake.head())
            && position.fruits().any(|fruit| streets.node(fruit) == self.fruit)
    }

    /// Does one move's share of the search, and plays the next move of the trip.
    #[inline]
    pub(super) fn advance(&mut self, streets: &Streets, position: &Solo) -> Direction {
        self.search.improve(streets, self.played);
        let head = self.planned_node(self.search.track.length() - 1);
        self.played += 1;
        streets.way(position, head, self.search.best()[self.played - 1])
    }

    /// Where the trip has taken the part of the snake that is `index` cells from the tail.
    #[inline]
    fn planned_node(&self, index: usize) -> Node {
        match (index + self.played).checked_sub(self.search.track.length()) {
            Some(moves) => self.search.best()[moves],
            None => self.search.track.nodes()[index + self.played],
        }
    }

    /// Extends the track off the twins' node, and then behind the tail until a free cell is in
    /// reach or it is back on that node. Says whether that took any move.
    fn play_forced_moves(&mut self, streets: &Streets) -> bool {
        let track = &mut self.search.track;
        loop {
            let exits = streets.exits(track.head());
            let has_room = exits.iter().any(|&exit| track.opens()[exit] <= track.now());
            let is_done = if track.head() == self.fruit { track.now() > 0 } else { has_room };
            if is_done {
                return track.now() > 0;
            }
            track.push(streets, exits[usize::from(!track.is_open(exits[0]))]);
        }
    }
}

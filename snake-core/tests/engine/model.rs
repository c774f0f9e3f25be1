//! A slow and obvious model of the rules, which shares no logic with the engine.
//! The fuzzers use it too.

use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;
use snake_core::{
    Cell, Colour, Direction, End, Event, Game, Mode, Position, Rules,
    rand_core::{Rng, SeedableRng},
};

type Point = (i32, i32);

pub(crate) struct Model {
    rules: Rules,
    size: Point,
    bodies: Vec<Vec<Point>>,
    scores: Vec<u32>,
    fruit: Option<Point>,
    end: Option<End>,
    rng: ChaCha8Rng,
}

fn point(cell: Cell) -> Point {
    (cell.x.into(), cell.y.into())
}

impl Model {
    pub(crate) fn new<const N: usize>(start: &Position<N>, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut model = Self {
            rules: start.rules(),
            size: (start.board().width().into(), start.board().height().into()),
            bodies: start.snakes().iter().map(|snake| snake.cells().map(point).collect()).collect(),
            scores: start.scores().into(),
            fruit: start.fruit().map(point),
            end: start.end(),
            rng: ChaCha8Rng::from_seed(key),
        };
        if model.fruit.is_none() && model.end.is_none() {
            model.place_fruit();
        }
        model
    }

    fn free_cells(&self) -> Vec<Point> {
        let taken: HashSet<_> = self.bodies.iter().flatten().collect();
        let all = (0..self.size.1).flat_map(|y| (0..self.size.0).map(move |x| (x, y)));
        all.filter(|cell| !taken.contains(cell)).collect()
    }

    fn place_fruit(&mut self) {
        let (a, b) = (i64::from(self.rng.next_u32()), i64::from(self.rng.next_u32()));
        let number = ((a * i64::from(self.size.0 * self.size.1)) >> 32) as i32;
        let (spot, free) = ((number % self.size.0, number / self.size.0), self.free_cells());
        let other = free[((b * free.len() as i64) >> 32) as usize];
        self.fruit = Some(if free.contains(&spot) { spot } else { other });
    }

    fn moved(&self, (x, y): Point, (dx, dy): Point) -> Point {
        if matches!(self.rules, Rules::Solo(Mode::Wrap | Mode::Calm)) {
            ((x + dx).rem_euclid(self.size.0), (y + dy).rem_euclid(self.size.1))
        } else {
            (x + dx, y + dy)
        }
    }

    fn next_head(&self, body: &[Point], direction: Direction) -> Point {
        let (dx, dy) = match direction {
            Direction::Up => (0, -1),
            Direction::Down => (0, 1),
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
        };
        let head = self.moved(body[0], (dx, dy));
        if head == body[1] { self.moved(body[0], (-dx, -dy)) } else { head }
    }

    /// Plays a tick, and names what happened to each snake.
    fn step(&mut self, moves: &[Direction]) -> Vec<&'static str> {
        let snakes = 0..moves.len();
        let heads: Vec<_> =
            snakes.clone().map(|i| self.next_head(&self.bodies[i], moves[i])).collect();
        let eats: Vec<_> = heads.iter().map(|&head| Some(head) == self.fruit).collect();
        let mut after = self.bodies.clone();
        for i in snakes.clone() {
            after[i].insert(0, heads[i]);
            if !eats[i] {
                after[i].pop();
            }
        }
        let off = |(x, y): Point| x < 0 || y < 0 || x >= self.size.0 || y >= self.size.1;
        let shared = |head| after.iter().flatten().filter(|&&cell| cell == head).count() > 1;
        let dead: Vec<_> = heads.iter().map(|&head| off(head) || shared(head)).collect();
        if dead.contains(&true) {
            let length = self.bodies[0].len();
            if self.rules == Rules::Solo(Mode::Calm) && length >= 6 {
                self.bodies[0].truncate(length - 3);
                return vec!["bumped"];
            }
            self.end = Some(match dead[..] {
                [true] if off(heads[0]) => End::Wall,
                [true] => End::SelfBite,
                [false, true] => End::Won(Colour::Green),
                [true, false] => End::Won(Colour::Amber),
                _ => End::Draw,
            });
            return dead.iter().map(|&dead| if dead { "crashed" } else { "survived" }).collect();
        }
        self.bodies = after;
        if let Some(eater) = snakes.into_iter().find(|&i| eats[i]) {
            self.feed(eater);
        }
        eats.iter().map(|&eats| if eats { "ate" } else { "moved" }).collect()
    }

    fn feed(&mut self, eater: usize) {
        self.scores[eater] = self.scores[eater].saturating_add(1);
        self.fruit = None;
        if self.rules == (Rules::Duel { target: self.scores[eater] }) {
            self.end = Some(End::Won(Colour::ALL[eater]));
        } else if self.free_cells().is_empty() {
            self.end = Some(if self.bodies.len() == 1 { End::Filled } else { End::Draw });
        } else {
            self.place_fruit();
        }
    }

    /// Plays a tick on both, and panics if they then differ.
    pub(crate) fn step_beside<const N: usize>(
        &mut self,
        game: &mut Game<N>,
        moves: [Direction; N],
    ) {
        if let Some(end) = self.end {
            assert_eq!(game.step(moves).unwrap_err().end, end);
        } else {
            let step = game.step(moves).unwrap();
            let events = step.events.map(|event| match event {
                Event::Moved => "moved",
                Event::Ate => "ate",
                Event::Bumped(_) => "bumped",
                Event::Crashed(_) => "crashed",
                Event::Survived => "survived",
                other => panic!("the model does not know {other:?}"),
            });
            assert_eq!(self.step(&moves), events);
            assert_eq!(step.end, self.end);
        }
        let position = game.position();
        for (snake, body) in position.snakes().iter().zip(&self.bodies) {
            assert_eq!(&snake.cells().map(point).collect::<Vec<_>>(), body, "{position}");
        }
        assert_eq!(position.scores(), self.scores[..]);
        assert_eq!(position.fruit().map(point), self.fruit, "{position}");
        assert_eq!(position.end(), self.end);
        assert_invariants(position);
    }
}

/// Checks all that the engine keeps up to date against what the bodies alone say.
pub(crate) fn assert_invariants<const N: usize>(position: &Position<N>) {
    let mut rows = [0u64; 64];
    for snake in position.snakes() {
        let body: Vec<_> = snake.cells().collect();
        assert!(body.len() >= 3);
        assert_eq!(body.len(), snake.length());
        assert_eq!((body[0], body[body.len() - 1]), (snake.head(), snake.tail()));
        assert_eq!(position.neighbour(body[1], snake.heading()), Some(body[0]));
        assert!(snake.cells().rev().eq(body.iter().rev().copied()));
        for cell in body {
            assert!(position.board().contains(cell) && position.fruit() != Some(cell));
            rows[usize::from(cell.y)] |= 1 << cell.x;
        }
    }
    assert_eq!(position.occupied().rows(), &rows);
    let taken: u32 = rows.iter().map(|row| row.count_ones()).sum();
    assert_eq!(taken as usize + position.free_cells(), position.board().area());
}

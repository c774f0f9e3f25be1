//! A slow and obvious model of the rules, which shares no logic with the engine.
//! The fuzzers use it too.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use snake_core::{
    AnyGame, AnyPosition, Cell, Colour, Direction, End, Event, Mode, StepError,
    rand_core::{Rng, SeedableRng},
};

/// `(y, x)`, which sorts in reading order.
type Point = (i32, i32);

/// A change between ticks.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Edit {
    AddWall(Cell),
    RemoveWall(Cell),
    AddFruit(Cell),
    RemoveFruit(Cell),
    PlaceFruit(Cell),
    FruitCount(u8),
    Award(Colour, u32),
    Trim(Colour, usize),
    MoveSnake(Colour, [Cell; 3]),
}

impl Edit {
    /// Any edit, from three bytes. Some are off the board, and many are on what is there.
    pub(crate) fn from_bytes([kind, a, b]: [u8; 3], position: &AnyPosition) -> Self {
        let board = position.board();
        let cell = Cell::new(a % (board.width() + 1), b % (board.height() + 1));
        let colour = Colour::ALL[usize::from(a) % (position.snake_count() + 1) % 8];
        match kind % 11 {
            0 | 1 => Self::AddWall(cell),
            2 => Self::RemoveWall(cell),
            3 => Self::RemoveWall(position.walls().iter().nth(usize::from(a % 4)).unwrap_or(cell)),
            4 => Self::AddFruit(cell),
            5 => Self::RemoveFruit(position.fruits().nth(usize::from(a % 4)).unwrap_or(cell)),
            6 => Self::PlaceFruit(cell),
            7 => Self::FruitCount(a % 18),
            8 => Self::Award(colour, if b == 0 { u32::MAX } else { u32::from(b % 4) }),
            9 => Self::MoveSnake(colour, [0, 1, 2].map(|x| Cell::new(cell.x + x, cell.y))),
            _ => Self::Trim(colour, usize::from(b % 4)),
        }
    }

    fn is_taken_by(self, position: &mut AnyPosition) -> bool {
        match self {
            Self::AddWall(cell) => position.add_wall(cell).is_ok(),
            Self::RemoveWall(cell) => position.remove_wall(cell).is_ok(),
            Self::AddFruit(cell) => position.add_fruit(cell).is_ok(),
            Self::RemoveFruit(cell) => position.remove_fruit(cell).is_ok(),
            Self::PlaceFruit(cell) => position.place_fruit(cell).is_ok(),
            Self::FruitCount(count) => position.set_fruit_count(count).is_ok(),
            Self::Award(colour, points) => position.award(colour, points).is_ok(),
            Self::Trim(colour, cells) => position.trim_tail(colour, cells).is_ok(),
            Self::MoveSnake(colour, body) => position.move_snake(colour, &body).is_ok(),
        }
    }
}

pub(crate) struct Model {
    mode: Mode,
    target: Option<u32>,
    fruit_count: usize,
    size: Point,
    walls: BTreeSet<Point>,
    /// Empty for a snake that is out.
    bodies: Vec<Vec<Point>>,
    scores: Vec<u32>,
    fruits: BTreeSet<Point>,
    end: Option<End>,
    rng: ChaCha8Rng,
}

fn point(cell: Cell) -> Point {
    (cell.y.into(), cell.x.into())
}

impl Model {
    pub(crate) fn new(start: &AnyPosition, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut model = Self {
            mode: start.rules().mode(),
            target: start.rules().target(),
            fruit_count: start.rules().fruit_count().into(),
            size: (start.board().height().into(), start.board().width().into()),
            walls: start.walls().iter().map(point).collect(),
            bodies: start.snakes().iter().map(|snake| snake.cells().map(point).collect()).collect(),
            scores: start.scores().collect(),
            fruits: start.fruits().map(point).collect(),
            end: start.end(),
            rng: ChaCha8Rng::from_seed(key),
        };
        model.draw_fruit();
        model
    }

    fn is_wall(&self, (y, x): Point) -> bool {
        y < 0 || x < 0 || y >= self.size.0 || x >= self.size.1 || self.walls.contains(&(y, x))
    }

    fn is_free(&self, cell: Point) -> bool {
        !self.is_wall(cell) && !self.bodies.iter().any(|body| body.contains(&cell))
    }

    fn free_cells(&self) -> impl Iterator<Item = Point> {
        let taken: BTreeSet<_> = self.bodies.iter().flatten().chain(&self.walls).collect();
        let all = (0..self.size.0).flat_map(|y| (0..self.size.1).map(move |x| (y, x)));
        all.filter(move |cell| !taken.contains(cell))
    }

    fn draw_fruit(&mut self) {
        while self.end.is_none() && self.fruits.len() < self.fruit_count {
            let empty: Vec<_> =
                self.free_cells().filter(|cell| !self.fruits.contains(cell)).collect();
            if empty.is_empty() {
                return;
            }
            let (a, b) = (i64::from(self.rng.next_u32()), i64::from(self.rng.next_u32()));
            let number = ((a * i64::from(self.size.0 * self.size.1)) >> 32) as i32;
            let spot = (number / self.size.1, number % self.size.1);
            let other = empty[((b * empty.len() as i64) >> 32) as usize];
            self.fruits.insert(if empty.contains(&spot) { spot } else { other });
        }
    }

    fn moved(&self, (y, x): Point, (dy, dx): Point) -> Point {
        match self.mode {
            Mode::Classic => (y + dy, x + dx),
            _ => ((y + dy).rem_euclid(self.size.0), (x + dx).rem_euclid(self.size.1)),
        }
    }

    fn next_head(&self, body: &[Point], direction: Direction) -> Point {
        let (dy, dx) = match direction {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        };
        let head = self.moved(body[0], (dy, dx));
        if head == body[1] { self.moved(body[0], (-dy, -dx)) } else { head }
    }

    /// Plays a tick, and names what happened to each snake.
    fn step(&mut self, moves: &[Direction]) -> Vec<&'static str> {
        let living: Vec<_> = (0..moves.len()).filter(|&i| !self.bodies[i].is_empty()).collect();
        let (mut after, mut events) = (self.bodies.clone(), vec!["out"; moves.len()]);
        for &i in &living {
            after[i].insert(0, self.next_head(&self.bodies[i], moves[i]));
            events[i] = "ate";
            if !self.fruits.contains(&after[i][0]) {
                after[i].pop();
                events[i] = "moved";
            }
        }
        let is_shared = |head| after.iter().flatten().filter(|&&cell| cell == head).count() > 1;
        let (dead, survivors): (Vec<usize>, Vec<_>) =
            living.iter().partition(|&&i| self.is_wall(after[i][0]) || is_shared(after[i][0]));
        dead.iter().for_each(|&i| events[i] = "crashed");
        if !dead.is_empty() && survivors.len() < 2 {
            let length = self.bodies[0].len();
            if self.mode == Mode::Calm && length >= 6 {
                self.bodies[0].truncate(length - 3);
                return vec!["bumped"];
            }
            survivors.iter().for_each(|&i| events[i] = "survived");
            self.end = Some(match survivors[..] {
                [winner] => End::Won(Colour::ALL[winner]),
                _ if moves.len() > 1 => End::Draw,
                _ if self.is_wall(after[0][0]) => End::Wall,
                _ => End::SelfBite,
            });
            return events;
        }
        dead.iter().for_each(|&i| after[i].clear());
        self.bodies = after;
        for i in survivors {
            if self.fruits.remove(&self.bodies[i][0]) {
                self.scores[i] = self.scores[i].saturating_add(1);
            }
        }
        self.judge();
        events
    }

    fn judge(&mut self) {
        let winners: Vec<_> =
            (0..self.scores.len()).filter(|&i| Some(self.scores[i]) == self.target).collect();
        self.end = match winners[..] {
            [winner] => Some(End::Won(Colour::ALL[winner])),
            [] if self.free_cells().next().is_some() => None,
            [] if self.bodies.len() == 1 => Some(End::Filled),
            _ => Some(End::Draw),
        };
    }

    fn edit(&mut self, edit: Edit) -> bool {
        let is_empty = |cell| self.is_free(point(cell)) && !self.fruits.contains(&point(cell));
        let length = |colour: Colour| self.bodies.get(colour.index()).map_or(0, Vec::len);
        match edit {
            _ if self.end.is_some() => return false,
            Edit::AddWall(cell) if is_empty(cell) => _ = self.walls.insert(point(cell)),
            Edit::RemoveWall(cell) => return self.walls.remove(&point(cell)),
            Edit::AddFruit(cell) if is_empty(cell) && self.fruits.len() < self.fruit_count => {
                self.fruits.insert(point(cell));
            }
            Edit::RemoveFruit(cell) => return self.fruits.remove(&point(cell)),
            Edit::PlaceFruit(cell) if self.is_free(point(cell)) => {
                self.fruits = [point(cell)].into();
            }
            Edit::FruitCount(count @ 1..=16) if self.fruits.len() <= count.into() => {
                self.fruit_count = count.into();
            }
            Edit::Award(colour, points) if length(colour) > 0 => {
                let score = &mut self.scores[colour.index()];
                *score = score.saturating_add(points).min(self.target.unwrap_or(u32::MAX));
            }
            Edit::Trim(colour, cells) if length(colour) >= cells + 3 => {
                let kept = length(colour) - cells;
                self.bodies[colour.index()].truncate(kept);
            }
            Edit::MoveSnake(colour, body) if length(colour) > 0 => {
                let is_own = |cell| self.bodies[colour.index()].contains(&point(cell));
                if !body.into_iter().all(|cell| is_empty(cell) || is_own(cell)) {
                    return false;
                }
                self.bodies[colour.index()] = body.map(point).into();
            }
            _ => return false,
        }
        self.judge();
        true
    }

    /// Plays a tick on both, and panics if they then differ.
    pub(crate) fn step_beside(&mut self, game: &mut AnyGame, moves: &[Direction]) {
        if let Some(end) = self.end {
            assert!(matches!(game.step(moves), Err(StepError::Over(over)) if over.end == end));
        } else {
            let step = game.step(moves).unwrap();
            let events = step.events().iter().map(|event| match event {
                Event::Moved => "moved",
                Event::Ate => "ate",
                Event::Bumped(_) => "bumped",
                Event::Crashed(_) => "crashed",
                Event::Survived => "survived",
                Event::Out => "out",
                other => panic!("the model does not know {other:?}"),
            });
            assert_eq!(self.step(moves), Vec::from_iter(events));
            assert_eq!(step.end, self.end);
        }
        self.draw_fruit();
        self.assert_same(game.position());
    }

    /// Makes the edits on both, with no fruit drawn in between, and panics if they then differ.
    pub(crate) fn edit_beside(&mut self, game: &mut AnyGame, edits: &[Edit]) {
        game.edit(|position| {
            for &edit in edits {
                assert_eq!(edit.is_taken_by(position), self.edit(edit), "{edit:?} {position:?}");
            }
        });
        self.draw_fruit();
        self.assert_same(game.position());
    }

    fn assert_same(&self, position: &AnyPosition) {
        for (snake, body) in position.snakes().iter().zip(&self.bodies) {
            assert_eq!(&snake.cells().map(point).collect::<Vec<_>>(), body, "{position}");
        }
        assert_eq!(Vec::from_iter(position.scores()), self.scores);
        assert!(position.fruits().map(point).eq(self.fruits.iter().copied()), "{position}");
        assert!(position.walls().iter().map(point).eq(self.walls.iter().copied()), "{position}");
        assert_eq!(position.end(), self.end);
        assert_invariants(position);
    }
}

/// Checks all that the engine keeps up to date against what the bodies alone say.
pub(crate) fn assert_invariants(position: &AnyPosition) {
    let mut rows = *position.walls().rows();
    assert_eq!(position.walls().len(), position.wall_count());
    for (colour, snake) in position.living() {
        let body: Vec<_> = snake.cells().collect();
        assert!(body.len() >= 3);
        assert_eq!(body.len(), snake.length());
        assert_eq!((body[0], body[body.len() - 1]), (snake.head(), snake.tail()));
        assert_eq!(position.neighbour(body[1], snake.heading()), Some(body[0]));
        assert_eq!(position.snake_at(body[1]), Some(colour));
        assert!(snake.cells().rev().eq(body.iter().rev().copied()));
        for cell in body {
            assert!(position.board().contains(cell));
            rows[usize::from(cell.y)] |= 1 << cell.x;
        }
    }
    assert_eq!(position.occupied().rows(), &rows);
    assert!(position.fruits().len() <= position.rules().fruit_count().into());
    assert!(
        position
            .fruits()
            .all(|cell| position.has_fruit_at(cell) && !position.occupied().contains(cell))
    );
    assert_eq!(position.occupied().len() + position.free_cells(), position.board().area());
}

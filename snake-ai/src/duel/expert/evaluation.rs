//! What a position is worth to the searching snake.

use snake_core::{Board, Cell, Colour, Duel, End, Event};

use super::{ExpertWeights, half_perimeter, patience::Aim};
use crate::{FruitRace, Territory, duel::manhattan};

/// Higher is better for the searching snake. The scores as they stand count as 0.
pub(super) type Value = i32;

/// A win on the spot. One that takes `n` ticks is worth `n` less.
pub(super) const WIN: Value = 1 << 30;
/// Any value beyond this is a forced win or loss.
pub(super) const DECIDED: Value = WIN - 1_000;

const POINT: Value = 1_000;
/// More points than this ahead or behind count for no more, which keeps every sum in range.
const MAX_LEAD: i64 = 100_000;
/// Each step away from the fruit, while backing off.
const RETREAT: i16 = 20;
/// Winning the race for the fruit that ends the round.
const MATCH_POINT: Value = 3 * POINT;
/// Fractions are held as multiples of `1 / ONE`.
const ONE: i32 = 256;

/// The judge of one search: the weights, fitted to its board and fruit.
pub(super) struct Evaluation {
    me: Colour,
    aim: Aim,
    weights: ExpertWeights,
    /// One cell as a fraction of a step.
    step: i32,
    area: i32,
    centre: Cell,
    fruit: Cell,
    /// Where the loser of the race should stand when the fruit is eaten.
    post: Cell,
    /// Winning the race for this fruit.
    race: Value,
    draw: Value,
}

impl Evaluation {
    pub(super) fn new(duel: &Duel, me: Colour, weights: ExpertWeights, aim: Aim) -> Self {
        let board = duel.board();
        let centre = Cell::new(board.width() / 2, board.height() / 2);
        let fruit = duel.fruit().unwrap_or(centre);
        let (post, outlying) = post_for(board, fruit);
        let lead = i64::from(duel.snake(me).score()) - i64::from(duel.snake(me.rival()).score());
        Self {
            me,
            aim,
            weights: if aim == Aim::Hurry { weights.hurried() } else { weights },
            step: ONE * half_perimeter(Board::LARGE) as i32 / half_perimeter(board) as i32,
            area: board.area() as i32,
            centre,
            fruit,
            post,
            race: i32::from(weights.race) - i32::from(weights.outlying_fruit) * outlying / ONE,
            draw: -POINT * lead.clamp(-MAX_LEAD, MAX_LEAD) as Value - i32::from(weights.contempt),
        }
    }

    /// A round that ends `ply` ticks from now.
    pub(super) fn of_end(&self, end: End, ply: u8) -> Value {
        match end {
            End::Won(colour) => self.sign(colour) * (WIN - Value::from(ply)),
            _ => self.draw,
        }
    }

    /// What the meals among `events` are worth, which led to `duel`.
    #[inline]
    pub(super) fn of_meals(&self, duel: &Duel, events: &[Event], ply: u8) -> Value {
        let eater = events.iter().position(|&event| event == Event::Ate);
        eater.map_or(0, |eater| self.of_meal(duel, Colour::ALL[eater], ply))
    }

    /// What a meal `ply` ticks from now is worth. The next fruit appears at
    /// once, so the territory at this moment is each snake's chance of being nearer to it.
    fn of_meal(&self, duel: &Duel, eater: Colour, ply: u8) -> Value {
        if self.aim == Aim::BackOff {
            return POINT * Value::from(eater == self.me);
        }
        let territory = Territory::with_moving_tails(duel);
        self.sign(eater) * POINT + self.share(&territory, self.weights.territory_at_meal)
            - self.sign(eater) * self.steps(ply.into(), self.weights.delay)
    }

    /// A round that is still on, `ply` ticks from now.
    pub(super) fn of_position(&self, duel: &Duel, ply: u8) -> Value {
        let territory = Territory::with_moving_tails(duel);
        let [mine, theirs] = [self.me, self.me.rival()];
        // A rival can be hemmed in for ever without being caught, so that counts only for a while.
        let pressure = match self.aim {
            Aim::Compete => self.danger(duel, &territory, theirs),
            Aim::Hurry | Aim::BackOff => 0,
        };
        let safety = pressure - self.danger(duel, &territory, mine);
        if self.aim == Aim::BackOff {
            return safety + self.steps(manhattan(duel.snake(mine).head(), self.fruit), RETREAT);
        }
        // Once the fruit has gone, the territory that matters has been counted with the meal.
        safety
            + duel.fruit().map_or(0, |_| self.share(&territory, self.weights.territory_before_meal))
            + territory.fruit_race().map_or(0, |race| self.of_race(duel, race, ply))
    }

    /// A forecast of [`of_meal`](Self::of_meal).
    fn of_race(&self, duel: &Duel, race: FruitRace, ply: u8) -> Value {
        let Some(winner) = race.winner else { return 0 };
        let loser = duel.snake(winner.rival()).head();
        let to_post = manhattan(loser, self.post);
        let is_match_point = duel.snake(winner).score() == duel.target() - 1;
        let value = self.race + MATCH_POINT * Value::from(is_match_point)
            - self.steps(u32::from(ply) + race.ticks, self.weights.delay)
            + self.steps(to_post, self.weights.off_post)
            + self.steps(to_post.saturating_sub(race.ticks), self.weights.late_to_post)
            + self.steps(manhattan(loser, self.centre), self.weights.off_centre);
        self.sign(winner) * value
    }

    fn danger(&self, duel: &Duel, territory: &Territory, colour: Colour) -> Value {
        let (snake, board) = (duel.snake(colour), duel.board());
        let (length, room) = (snake.length() as i32, territory.cells(colour) as i32);
        let Cell { x, y } = snake.head();
        let is_on_edge = x == 0 || y == 0 || x == board.width() - 1 || y == board.height() - 1;
        (length - room).max(0) * i32::from(self.weights.cramped)
            + i32::from(self.weights.crowded) * length / (length + room)
            + i32::from(is_on_edge) * i32::from(self.weights.on_edge)
    }

    fn share(&self, territory: &Territory, weight: i16) -> Value {
        let surplus = territory.cells(self.me) as i32 - territory.cells(self.me.rival()) as i32;
        surplus * i32::from(weight) / self.area
    }

    fn steps(&self, cells: u32, weight: i16) -> Value {
        (i64::from(cells) * i64::from(self.step) * i64::from(weight) / i64::from(ONE)) as Value
    }

    fn sign(&self, colour: Colour) -> Value {
        if colour == self.me { 1 } else { -1 }
    }
}

/// The post for a fruit, and how far out the fruit lies: 0 in the centre, nearly `ONE` at a wall.
///
/// A head two cells from the eater, on the side away from the nearest wall, is nearer than the
/// eater to all of the board but the strip along that wall.
fn post_for(board: Board, fruit: Cell) -> (Cell, i32) {
    let inward = |at: u8, side: u8| {
        let outlying = ONE * (2 * i32::from(at) + 1 - i32::from(side)).abs() / i32::from(side);
        (if at < side / 2 { at + 2 } else { at - 2 }, outlying)
    };
    let (x, across) = inward(fruit.x, board.width());
    let (y, down) = inward(fruit.y, board.height());
    if across > down { (Cell { x, ..fruit }, across) } else { (Cell { y, ..fruit }, down) }
}

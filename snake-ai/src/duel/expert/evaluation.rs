//! What a position is worth to the searching snake.

use snake_core::{AnyPosition, Board, Cell, Colour, End, Event, Obstacle};

use super::{ExpertWeights, half_perimeter, node::Tick, patience::Aim};
use crate::{Territory, duel::manhattan};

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
/// Risking a head-on in a melee: worse than any position, and better than a sure loss.
const GAMBLE: Value = -20 * POINT;
/// Fractions are held as multiples of `1 / ONE`.
const ONE: i32 = 256;

/// The judge of one search: the weights, fitted to its board and fruit.
///
/// It sees two sides: the searching snake, and all of its rivals together.
pub(super) struct Evaluation {
    me: Colour,
    /// The rival with the highest score, which stands for them all.
    leader: Colour,
    is_melee: bool,
    aim: Aim,
    weights: ExpertWeights,
    target: u32,
    /// One cell as a fraction of a step.
    step: i32,
    area: i32,
    /// What the rivals together would hold beyond this snake, if all had equal shares.
    handicap: i32,
    centre: Cell,
    fruit: Cell,
    /// Where the loser of the race should stand when the fruit is eaten.
    post: Cell,
    /// Winning the race for this fruit.
    race: Value,
    draw: Value,
    /// The cost of the territories counted so far.
    work: u64,
}

impl Evaluation {
    /// `None` if there is nothing to judge: the round is over, or `me` is out or has no rival.
    pub(super) fn new(
        position: &AnyPosition,
        me: Colour,
        weights: ExpertWeights,
        aim: Aim,
    ) -> Option<Self> {
        let snake = position.living_snake(me).filter(|_| position.end().is_none())?;
        let rivals = position.living().filter(|&(colour, _)| colour != me);
        let (leader, rival) = rivals.max_by_key(|(_, rival)| rival.score())?;
        let lead = i64::from(snake.score()) - i64::from(rival.score());

        let board = position.board();
        let (area, snakes) =
            ((board.area() - position.wall_count()) as i32, position.living().count() as i32);
        let centre = Cell::new(board.width() / 2, board.height() / 2);
        let fruit = position.fruit().unwrap_or(centre);
        let (post, outlying) = post_for(board, fruit);
        let weights = weights.fitted_to(position);
        Some(Self {
            me,
            leader,
            is_melee: snakes > 2,
            aim,
            weights: if matches!(aim, Aim::Hurry | Aim::Dare) {
                weights.hurried()
            } else {
                weights
            },
            target: position.rules().target()?,
            step: ONE * half_perimeter(Board::LARGE) as i32 / half_perimeter(board) as i32,
            area,
            handicap: area * (snakes - 2) / snakes,
            centre,
            fruit,
            post,
            race: i32::from(weights.race) - i32::from(weights.outlying_fruit) * outlying / ONE,
            draw: -POINT * lead.clamp(-MAX_LEAD, MAX_LEAD) as Value - i32::from(weights.contempt),
            work: 0,
        })
    }

    /// Whether to count on rivals to give way at every contested cell.
    pub(super) fn is_daring(&self) -> bool {
        self.aim == Aim::Dare
    }

    pub(super) const fn work(&self) -> u64 {
        self.work
    }

    /// Whether the searching snake died in a head-on in a melee. The rival would die too, for no
    /// draw, and could not see the move coming: so it is a risk, and not the sure loss that it looks.
    #[inline(always)]
    pub(super) fn is_gamble(&self, tick: Tick) -> bool {
        self.is_melee
            && matches!(tick.events[self.me.index()], Event::Crashed(crash) if crash.obstacle == Obstacle::HeadOn)
    }

    /// The value of such a risk, `ply` ticks from now.
    pub(super) fn of_gamble(ply: u8, is_likely: bool) -> Value {
        GAMBLE * (1 + Value::from(is_likely)) + Value::from(ply)
    }

    /// The value of `tick`, `ply` ticks from now, if it ends the round for the searching snake.
    #[inline(always)]
    pub(super) fn of_end(&self, position: &AnyPosition, tick: Tick, ply: u8) -> Option<Value> {
        let win = WIN - Value::from(ply);
        match tick.end {
            Some(End::Won(colour)) => Some(self.sign(colour) * win),
            Some(_) => Some(self.draw),
            None => position.living_snake(self.me).is_none().then_some(-win),
        }
    }

    /// What the meals of `tick` are worth, `ply` ticks from now. The next fruit appears at once, so
    /// the territory at this moment is each side's chance of being nearer to it.
    #[inline(always)]
    pub(super) fn of_meals(&mut self, position: &AnyPosition, tick: Tick, ply: u8) -> Value {
        if !tick.events.iter().any(|event| matches!(event, Event::Ate)) {
            return 0;
        }
        if self.aim == Aim::BackOff {
            return POINT * Value::from(tick.events[self.me.index()] == Event::Ate);
        }
        let eaters =
            Colour::ALL.into_iter().zip(tick.events).filter(|(_, event)| **event == Event::Ate);
        let points: Value = eaters.map(|(eater, _)| self.sign(eater)).sum();
        let territory = self.territory(position);
        points * (POINT - self.steps(ply.into(), self.weights.delay))
            + self.share(&territory, self.weights.territory_at_meal)
    }

    /// A round that is still on, `ply` ticks from now.
    #[inline(always)]
    pub(super) fn of_position(&mut self, position: &AnyPosition, ply: u8) -> Value {
        let territory = self.territory(position);
        // A rival can be hemmed in for ever without being caught, so that counts only for a while.
        let pressure = match self.aim {
            Aim::Compete if !self.is_melee => self.danger(position, &territory, self.leader),
            _ => 0,
        };
        let safety = pressure - self.danger(position, &territory, self.me);
        if self.aim == Aim::BackOff {
            let head = position.snakes()[self.me.index()].head();
            return safety + self.steps(manhattan(position, head, self.fruit), RETREAT);
        }
        // Once the fruit has gone, the territory that matters has been counted with the meal.
        safety
            + position
                .fruit()
                .map_or(0, |_| self.share(&territory, self.weights.territory_before_meal))
            + self.of_race(position, &territory, [self.me, self.leader], ply)
            - self.of_race(position, &territory, [self.leader, self.me], ply)
    }

    #[inline(always)]
    fn territory(&mut self, position: &AnyPosition) -> Territory {
        let (territory, work) = Territory::against_all(position, self.me, self.leader);
        self.work += u64::from(work);
        territory
    }

    /// A forecast of the next meal of `winner`, if it is first to a fruit.
    #[inline(always)]
    fn of_race(
        &self,
        position: &AnyPosition,
        territory: &Territory,
        [winner, loser]: [Colour; 2],
        ply: u8,
    ) -> Value {
        let Some(ticks) = territory.ticks_to_fruit(winner) else { return 0 };
        let is_match_point = position.snakes()[winner.index()].score() == self.target - 1;
        let value = self.race + MATCH_POINT * Value::from(is_match_point)
            - self.steps(u32::from(ply) + ticks, self.weights.delay);
        // Of several rivals, some other may be well placed.
        if self.is_melee && loser != self.me {
            return value;
        }
        let head = position.snakes()[loser.index()].head();
        let to_post = manhattan(position, head, self.post);
        value
            + self.steps(to_post, self.weights.off_post)
            + self.steps(to_post.saturating_sub(ticks), self.weights.late_to_post)
            + self.steps(manhattan(position, head, self.centre), self.weights.off_centre)
    }

    #[inline(always)]
    fn danger(&self, position: &AnyPosition, territory: &Territory, colour: Colour) -> Value {
        let (snake, board) = (&position.snakes()[colour.index()], position.board());
        let (length, room) = (snake.length() as i32, territory.cells(colour) as i32);
        let Cell { x, y } = snake.head();
        let is_on_edge = x == 0 || y == 0 || x == board.width() - 1 || y == board.height() - 1;
        (length - room).max(0) * i32::from(self.weights.cramped)
            + i32::from(self.weights.crowded) * length / (length + room)
            + i32::from(is_on_edge) * i32::from(self.weights.on_edge)
    }

    fn share(&self, territory: &Territory, weight: i16) -> Value {
        let surplus = territory.cells(self.me) as i32 - territory.cells(self.leader) as i32;
        (surplus + self.handicap) * i32::from(weight) / self.area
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

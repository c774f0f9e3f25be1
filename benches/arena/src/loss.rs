//! Why a snake lost.

use std::fmt;

use serde::{Deserialize, Serialize};
use snake_ai::safe_moves;
use snake_core::{AnyPosition, AnyStep, Colour, Event, MAX_SNAKES, Obstacle, Snake};

/// How a snake went out of a round, or was beaten in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// It hit the edge, or a wall of the maze.
    Wall,
    /// It ran into its own body.
    Itself,
    /// It ran into a rival's body.
    CutOff,
    /// It met a rival's head.
    HeadOn,
    /// A rival reached the target first.
    OutEaten,
    /// Its bot [failed to answer](crate::Forfeit).
    Forfeit,
}

impl Cause {
    /// The name used in JSON.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Wall => ("wall", "wall"),
            Self::Itself => ("itself", "itself"),
            Self::CutOff => ("cut_off", "cut off"),
            Self::HeadOn => ("head_on", "head-on"),
            Self::OutEaten => ("out_eaten", "out-eaten"),
            Self::Forfeit => ("forfeit", "forfeit"),
        }
    }
}

impl From<Obstacle> for Cause {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Itself => Self::Itself,
            Obstacle::Rival => Self::CutOff,
            Obstacle::HeadOn => Self::HeadOn,
            _ => Self::Wall,
        }
    }
}

/// The words used in reports.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().1)
    }
}

/// One snake's defeat. When the last snakes die together each has one, and the round is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loss {
    /// Which snake.
    pub snake: Colour,
    /// Why.
    pub cause: Cause,
    /// The number of ticks played before the move that decided it.
    pub tick: u64,
    /// It crashed with no safe move left, so its mistake came earlier.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub trapped: bool,
}

/// As `amber lost at tick 41: wall, with no safe move`.
impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { snake, cause, tick, trapped } = self;
        let choice = match cause {
            Cause::OutEaten | Cause::Forfeit => "",
            _ if *trapped => ", with no safe move",
            _ => ", though it had a safe move",
        };
        write!(f, "{snake} lost at tick {tick}: {cause}{choice}")
    }
}

/// Watches a round, and notes each snake's first defeat.
#[derive(Default)]
pub(crate) struct LossLog {
    pub(crate) losses: Vec<Loss>,
    /// In a melee, who had no safe move before this tick.
    trapped: [bool; MAX_SNAKES],
}

impl LossLog {
    /// The dead of a melee leave the board, so it is too late to look at them afterwards.
    #[inline]
    pub(crate) fn before_tick(&mut self, position: &AnyPosition) {
        if position.snake_count() > 2 {
            for (colour, snake) in position.living() {
                self.trapped[colour.index()] = is_trapped(position, snake);
            }
        }
    }

    /// `tick` is the number of ticks played before `step`.
    #[inline]
    pub(crate) fn after_tick(&mut self, position: &AnyPosition, step: &AnyStep, tick: u64) {
        if step.end.is_some() || step.events().iter().any(|it| matches!(it, Event::Crashed(_))) {
            self.note(position, *step, tick);
        }
    }

    #[cold]
    fn note(&mut self, position: &AnyPosition, step: AnyStep, tick: u64) {
        let target = position.rules().target().unwrap_or(u32::MAX);
        let is_won_on_score = position.scores().any(|score| score >= target);
        for ((event, body), snake) in step.events().iter().zip(position.snakes()).zip(Colour::ALL) {
            let loss = |cause, trapped| Loss { snake, cause, tick, trapped };
            match event {
                Event::Crashed(crash) if body.is_out() => {
                    self.add(loss(crash.obstacle.into(), self.trapped[snake.index()]));
                }
                Event::Crashed(crash) => {
                    self.add(loss(crash.obstacle.into(), is_trapped(position, body)));
                }
                Event::Out => {}
                _ if is_won_on_score && body.score() < target => {
                    self.add(loss(Cause::OutEaten, false));
                }
                _ => {}
            }
        }
    }

    pub(crate) fn add(&mut self, loss: Loss) {
        if self.losses.iter().all(|earlier| earlier.snake != loss.snake) {
            self.losses.push(loss);
        }
    }
}

fn is_trapped(position: &AnyPosition, snake: &Snake) -> bool {
    safe_moves(position, snake).next().is_none()
}

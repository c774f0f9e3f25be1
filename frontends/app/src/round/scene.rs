//! A round of either kind as it is seen, whoever steers it: the engine, the glide and the effects.

use std::time::Duration;

use snake_ai::{Cutoff, RoundLimits};
use snake_core::{Cell, Direction, End, Event, Obstacle, Snake, Speed};

use crate::round::engine::{Engine, Moves};
use crate::view::grid;
use crate::{
    BoardView, Colour, Edges, Effect, EffectKind, PlayKind, Segment, SnakeView, Sound, Stat,
    StatKind,
};

/// The end menu waits this long, so that the crash is seen and a last desperate press does not land in the menu.
pub(crate) const END_MENU_DELAY: Duration = Duration::from_millis(700);

pub(crate) struct Scene {
    pub(crate) engine: Engine,
    /// Whether bots that had played so far would be stopped here.
    pub(crate) cutoff: Option<Cutoff>,
    limits: RoundLimits,
    /// What happened to each snake on the last tick.
    events: [Event; 2],
    /// Where each tail was before it.
    tails: [Option<Cell>; 2],
    /// When the glide of that tick began and ends.
    glide: (Duration, Duration),
    /// Each with the time at which it began.
    effects: Vec<(Effect, Duration)>,
}

fn lifetime(kind: EffectKind) -> Duration {
    Duration::from_millis(match kind {
        EffectKind::Eat => 450,
        EffectKind::Bump | EffectKind::Crash => 600,
        EffectKind::Win => 1200,
    })
}

/// How far `now` is from `start` to `end`, from 0 to 1.
fn progress(start: Duration, end: Duration, now: Duration) -> f32 {
    if now >= end || end <= start {
        1.0
    } else {
        now.saturating_sub(start).div_duration_f32(end - start)
    }
}

impl Scene {
    pub(crate) fn new(engine: Engine) -> Self {
        Self {
            cutoff: None,
            limits: RoundLimits::new(engine.board()),
            engine,
            events: [Event::Survived; 2],
            tails: [None; 2],
            glide: Default::default(),
            effects: Vec::new(),
        }
    }

    /// The time from the last tick to the next.
    pub(crate) fn interval(&self, speed: Speed) -> Duration {
        speed.tick_duration(self.engine.rules(), self.engine.score())
    }

    /// Plays one tick and returns its sound. [`glide`](Self::glide) and [`add_effects`](Self::add_effects) animate it.
    pub(crate) fn step(&mut self, moves: Moves) -> Option<Sound> {
        self.tails = [0, 1].map(|index| self.engine.snakes().get(index).map(Snake::tail));
        (self.events, self.cutoff) = self.engine.step(moves, &mut self.limits)?;
        match self.engine.end() {
            Some(End::Filled | End::Won(_)) => Some(Sound::Win),
            Some(_) => Some(Sound::Crash),
            None if self.bumped() => Some(Sound::Bump),
            None => self.events.contains(&Event::Ate).then_some(Sound::Eat),
        }
    }

    pub(crate) fn bumped(&self) -> bool {
        matches!(self.events[0], Event::Bumped(_))
    }

    pub(crate) fn glide(&mut self, start: Duration, length: Duration) {
        self.glide = (start, start.saturating_add(length));
    }

    /// Shows the snakes squarely in the cells that they have taken.
    pub(crate) fn stand_still(&mut self) {
        self.glide = Default::default();
    }

    /// Starts the effects of the last tick.
    pub(crate) fn add_effects(&mut self, now: Duration) {
        self.effects.retain(|(effect, start)| now.saturating_sub(*start) < lifetime(effect.kind));
        for (index, snake) in self.engine.snakes().iter().enumerate() {
            let won = match self.engine.end() {
                Some(End::Won(winner)) => winner.index() == index,
                end => end == Some(End::Filled),
            };
            let happened = match self.events[index] {
                Event::Ate => Some((EffectKind::Eat, snake.heading())),
                Event::Bumped(crash) => Some((EffectKind::Bump, crash.direction)),
                Event::Crashed(crash) => Some((EffectKind::Crash, crash.direction)),
                _ => None,
            };
            for (kind, direction) in
                happened.into_iter().chain(won.then_some((EffectKind::Win, snake.heading())))
            {
                let (cell, direction) = (grid::cell(snake.head()), grid::direction(direction));
                self.effects.push((
                    Effect { kind, colour: Colour::ALL[index], cell, direction, progress: 0.0 },
                    now,
                ));
            }
        }
    }

    /// The board at the time `now`, or at rest and without effects if that is `None`.
    pub(crate) fn view(&self, now: Option<Duration>) -> BoardView {
        let now = now.unwrap_or(Duration::MAX);
        let board = self.engine.board();
        let effects = self.effects.iter().map(|&(effect, start)| Effect {
            progress: progress(start, start.saturating_add(lifetime(effect.kind)), now),
            ..effect
        });
        let edges = if self.engine.rules().wraps() { Edges::Wrap } else { Edges::Walls };
        BoardView {
            kind: PlayKind::of(self.engine.snakes().len()),
            snakes: (0..self.engine.snakes().len())
                .map(|index| self.snake_view(index, now))
                .collect(),
            fruit: self.engine.fruit().map(grid::cell).into_iter().collect(),
            effects: effects.filter(|effect| effect.progress < 1.0).collect(),
            ..BoardView::new(board.width(), board.height(), edges)
        }
    }

    fn snake_view(&self, index: usize, now: Duration) -> SnakeView {
        let (snake, event) = (&self.engine.snakes()[index], self.events[index]);
        let glide = match event {
            Event::Moved | Event::Ate => progress(self.glide.0, self.glide.1, now),
            _ => 1.0,
        };
        let old_tail = self.tails[index].filter(|_| event == Event::Moved && glide < 1.0);
        // The engine has forgotten how the tail entered its cell. At rest, any way will do that keeps it straight.
        let leads_to_tail = |&way: &Direction| {
            old_tail
                .is_some_and(|old| self.engine.board().wrapping_neighbour(old, way) == snake.tail())
        };
        let into_tail =
            Direction::ALL.into_iter().find(leads_to_tail).or(snake.moves().next_back());
        let body = snake.cells().zip(snake.moves().chain(into_tail));
        SnakeView {
            colour: Colour::ALL[index],
            body: body
                .map(|(cell, way)| Segment {
                    cell: grid::cell(cell),
                    entered: grid::direction(way),
                })
                .collect(),
            glide,
            vacated: old_tail.map(grid::cell),
            next_turn: None,
            crashed: match event {
                Event::Crashed(crash) => Some(grid::direction(crash.direction)),
                _ => None,
            },
        }
    }

    /// How a duel was decided, in a sentence. `names` are green's and amber's.
    pub(crate) fn duel_story(&self, names: &[String]) -> String {
        let crash = |name, obstacle| match obstacle {
            Obstacle::Wall => format!("{name} hit the wall."),
            Obstacle::Itself => format!("{name} got tangled up."),
            _ => format!("{name} got cut off."),
        };
        let obstacles = self.events.map(|event| match event {
            Event::Crashed(crash) => Some(crash.obstacle),
            _ => None,
        });
        match (obstacles, self.engine.end()) {
            ([Some(Obstacle::HeadOn), _], _) => "The snakes met head-on.".into(),
            ([Some(_), Some(_)], _) => "Both snakes crashed.".into(),
            ([Some(obstacle), _], _) => crash(&names[0], obstacle),
            ([_, Some(obstacle)], _) => crash(&names[1], obstacle),
            (_, Some(End::Won(winner))) => format!("{} reached the target.", names[winner.index()]),
            (_, Some(_)) => "No room was left for a fruit.".into(),
            (_, None) => "Nobody won.".into(),
        }
    }

    /// The score, or in a duel the target between the two scores.
    pub(crate) fn scores(&self, names: &[String]) -> Vec<Stat> {
        let score = |index: usize, label: &str| Stat {
            colour: Some(Colour::ALL[index]),
            ..Stat::new(StatKind::Score, label, self.engine.snakes()[index].score().into())
        };
        match self.engine.rules().target() {
            Some(target) => {
                vec![
                    score(0, &names[0]),
                    Stat::new(StatKind::Target, "Target", target.into()),
                    score(1, &names[1]),
                ]
            }
            None => vec![score(0, "Score")],
        }
    }
}

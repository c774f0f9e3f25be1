//! How a round is seen from tick to tick: the glide, the effects and the sounds.

use std::time::Duration;

use snake_core::{AnyPosition, AnyStep, Cell, Direction, End, Event, MAX_SNAKES, Snake, Speed};

use crate::view::grid;
use crate::{
    BoardView, Colour, Edges, Effect, EffectKind, PlayKind, Segment, SnakeView, Sound, Stat,
    StatKind,
};

/// The end menu waits this long, so that the crash is seen and a last desperate press does not land in the menu.
pub(crate) const END_MENU_DELAY: Duration = Duration::from_millis(700);

pub(crate) struct Scene {
    /// The board with only its walls, which never change.
    garden: BoardView,
    pub(crate) last_step: Option<AnyStep>,
    /// Where each head and tail was before that step.
    ends: [(Cell, Cell); MAX_SNAKES],
    /// When its glide began and ends.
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

/// The time from one tick to the next.
pub(crate) fn interval(position: &AnyPosition, speed: Speed) -> Duration {
    speed.tick_duration(position.rules(), position.snakes()[0].score())
}

/// The scores, and the target. `names` are the snakes'.
pub(crate) fn scores(position: &AnyPosition, names: &[String]) -> Vec<Stat> {
    let target = position.rules().target();
    let score = |((snake, colour), name): ((&Snake, _), &String)| Stat {
        colour: Some(colour),
        is_out: snake.is_out(),
        ..Stat::new(StatKind::Score, target.map_or("Score", |_| name), snake.score().into())
    };
    let mut stats: Vec<_> =
        position.snakes().iter().zip(Colour::ALL).zip(names).map(score).collect();
    if let Some(target) = target {
        let place = if stats.len() == 2 { 1 } else { stats.len() };
        stats.insert(place, Stat::new(StatKind::Target, "Target", target.into()));
    }
    stats
}

impl Scene {
    pub(crate) fn new(position: &AnyPosition) -> Self {
        let board = position.board();
        let edges = if position.rules().wraps() { Edges::Wrap } else { Edges::Walls };
        Self {
            garden: BoardView {
                kind: PlayKind::of(position.snake_count()),
                walls: position.walls().iter().map(grid::cell).collect(),
                ..BoardView::new(board.width(), board.height(), edges)
            },
            last_step: None,
            ends: [(Cell::new(0, 0), Cell::new(0, 0)); _],
            glide: Default::default(),
            effects: Vec::new(),
        }
    }

    /// Call it before each tick, and set [`last_step`](Self::last_step) after.
    pub(crate) fn before_tick(&mut self, position: &AnyPosition) {
        for (colour, snake) in position.living() {
            self.ends[colour.index()] = (snake.head(), snake.tail());
        }
    }

    /// What happened to each snake on the last tick.
    pub(crate) fn events(&self) -> &[Event] {
        self.last_step.as_ref().map_or(&[], AnyStep::events)
    }

    pub(crate) fn bumped(&self) -> bool {
        matches!(self.events(), [Event::Bumped(_)])
    }

    /// The sound of the last tick.
    pub(crate) fn sound(&self) -> Option<Sound> {
        let step = self.last_step?;
        match step.end {
            Some(End::Filled | End::Won(_)) => Some(Sound::Win),
            Some(_) => Some(Sound::Crash),
            None if step.events().iter().any(|event| matches!(event, Event::Crashed(_))) => {
                Some(Sound::Crash)
            }
            None if self.bumped() => Some(Sound::Bump),
            None => step.ate().then_some(Sound::Eat),
        }
    }

    pub(crate) fn glide(&mut self, start: Duration, length: Duration) {
        self.glide = (start, start.saturating_add(length));
    }

    /// Shows the snakes squarely in the cells that they have taken.
    pub(crate) fn stand_still(&mut self) {
        self.glide = Default::default();
    }

    /// Forgets the last tick, after a jump to another.
    pub(crate) fn cut(&mut self) {
        self.stand_still();
        self.effects.clear();
        self.last_step = None;
    }

    /// Starts the effects of the last tick, which led to `position`.
    pub(crate) fn add_effects(&mut self, position: &AnyPosition, now: Duration) {
        self.effects.retain(|(effect, start)| now.saturating_sub(*start) < lifetime(effect.kind));
        let Some(step) = self.last_step else { return };
        for (index, (snake, event)) in position.snakes().iter().zip(step.events()).enumerate() {
            let won = match step.end {
                Some(End::Won(winner)) => winner.index() == index,
                end => end == Some(End::Filled),
            };
            let happened = match event {
                Event::Ate => Some((EffectKind::Eat, snake.heading())),
                Event::Bumped(crash) => Some((EffectKind::Bump, crash.direction)),
                Event::Crashed(crash) => Some((EffectKind::Crash, crash.direction)),
                _ => None,
            };
            let cell = grid::cell(if snake.is_out() { self.ends[index].0 } else { snake.head() });
            for (kind, direction) in
                happened.into_iter().chain(won.then(|| (EffectKind::Win, snake.heading())))
            {
                let (colour, direction) = (Colour::ALL[index], grid::direction(direction));
                self.effects.push((Effect { kind, colour, cell, direction, progress: 0.0 }, now));
            }
        }
    }

    /// The board at the time `now`, or at rest and without effects if that is `None`.
    pub(crate) fn view(&self, position: &AnyPosition, now: Option<Duration>) -> BoardView {
        let now = now.unwrap_or(Duration::MAX);
        let effects = self.effects.iter().map(|&(effect, start)| Effect {
            progress: progress(start, start.saturating_add(lifetime(effect.kind)), now),
            ..effect
        });
        BoardView {
            snakes: position
                .living()
                .map(|(colour, _)| self.snake_view(position, colour.index(), now))
                .collect(),
            fruit: position.fruits().map(grid::cell).collect(),
            effects: effects.filter(|effect| effect.progress < 1.0).collect(),
            ..self.garden.clone()
        }
    }

    fn snake_view(&self, position: &AnyPosition, index: usize, now: Duration) -> SnakeView {
        let (snake, event) = (&position.snakes()[index], self.events().get(index));
        let glide = match event {
            Some(Event::Moved | Event::Ate) => progress(self.glide.0, self.glide.1, now),
            _ => 1.0,
        };
        let old_tail = (event == Some(&Event::Moved) && glide < 1.0).then_some(self.ends[index].1);
        // The engine has forgotten how the tail entered its cell. At rest, any way will do that keeps it straight.
        let leads_to_tail = |&way: &Direction| {
            old_tail
                .is_some_and(|old| position.board().wrapping_neighbour(old, way) == snake.tail())
        };
        let into_tail =
            Direction::ALL.into_iter().find(leads_to_tail).or(snake.moves().next_back());
        let body = snake.cells().zip(snake.moves().chain(into_tail));
        let body = body
            .map(|(cell, way)| Segment { cell: grid::cell(cell), entered: grid::direction(way) });
        SnakeView {
            glide,
            vacated: old_tail.map(grid::cell),
            crashed: match event {
                Some(Event::Crashed(crash)) => Some(grid::direction(crash.direction)),
                _ => None,
            },
            ..SnakeView::new(Colour::ALL[index], body.collect())
        }
    }
}

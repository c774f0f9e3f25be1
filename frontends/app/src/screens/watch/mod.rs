//! Watching bots or a replay: pause, single steps, and speeds up to thousands of ticks a second.

use std::time::Duration;

use snake_ai::Cutoff;
use snake_core::{AnyReplay, BUMP_REST, End, Rules, Speed};

use super::{Cursor, Go, Menu, Outcome, Screen};
use crate::input::keys::Intent;
use crate::options::Listed;
use crate::round::engine::{Engine, Moves};
use crate::round::recording::Recording;
use crate::round::scene::{END_MENU_DELAY, Scene};
use crate::round::seats::Seats;
use crate::round::setup::Setup;
use crate::session::{Context, Session};
use crate::{Colour, Command, Direction, Hint, PageKind, Play, PlayKind, Stat, StatKind, Timeline};

/// The speeds on offer, in quarters of the round's own pace.
const RATES: [u32; 10] = [1, 2, 4, 8, 16, 32, 128, 512, 2048, 8192];
const OWN_PACE: usize = 2;

/// No new tick is begun once a frame has worked this long, so a slow bot slows the playback and not the frames.
const FRAME_BUDGET: Duration = Duration::from_millis(5);
/// The most lost time that is made up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(60);
/// Ticks closer together than this share a frame, and have no glide, effects or sounds.
const BLUR: Duration = Duration::from_millis(25);

enum Source {
    Bots(Setup, Seats),
    Replay(Recording),
}

pub(crate) struct Watch {
    source: Source,
    speed: Speed,
    scene: Scene,
    /// An index into `RATES`.
    rate: usize,
    is_paused: bool,
    /// When the next tick is due or, after the last, the end menu.
    due: Duration,
    shows_menu: bool,
}

fn recorded_moves(replay: &AnyReplay, tick: u64) -> Option<Moves> {
    let tick = usize::try_from(tick).ok()?;
    match replay {
        AnyReplay::Solo(solo) => solo.moves.get(tick).map(|&[only]| [only; 2]),
        AnyReplay::Duel(duel) => duel.moves.get(tick).copied(),
    }
}

impl Watch {
    pub(crate) fn bots(mut setup: Setup, context: &mut Context) -> Result<Self, String> {
        let seed = *setup.seed.get_or_insert_with(|| context.fresh_seed());
        let engine = Engine::new(setup.rules(), setup.options.lawn.board(), seed)?;
        let seats = Seats::new(&setup, seed)?;
        Ok(Self::new(setup.options.speed, engine, Source::Bots(setup, seats), context))
    }

    pub(crate) fn replay(recording: Recording, context: &Context) -> Self {
        Self::new(
            recording.speed,
            Engine::start_of(&recording.replay),
            Source::Replay(recording),
            context,
        )
    }

    fn new(speed: Speed, engine: Engine, source: Source, context: &Context) -> Self {
        let scene = Scene::new(engine);
        let due = context.now.saturating_add(scene.interval(speed));
        Self { source, speed, scene, rate: OWN_PACE, is_paused: false, due, shows_menu: false }
    }

    /// Starts again at the same speed.
    fn again(&mut self, context: &mut Context) -> Outcome {
        let start = match &self.source {
            Source::Bots(setup, _) => Self::bots(setup.clone(), context)?,
            Source::Replay(recording) => Self::replay(recording.clone(), context),
        };
        *self = Self { rate: self.rate, ..start };
        Ok(Go::Stay)
    }

    fn is_over(&self) -> bool {
        self.scene.engine.end().is_some()
            || match &self.source {
                Source::Bots(..) => self.scene.cutoff.is_some(),
                Source::Replay(recording) => {
                    recorded_moves(&recording.replay, self.scene.engine.ticks()).is_none()
                }
            }
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            _ if self.is_over() => return,
            Command::Confirm => self.is_paused = !self.is_paused,
            Command::Faster => self.rate = (self.rate + 1).min(RATES.len() - 1),
            Command::Slower => self.rate = self.rate.saturating_sub(1),
            Command::Step => {
                self.is_paused = true;
                self.due = context.now;
                return self.tick(context);
            }
            _ => return,
        }
        self.due = self.due.clamp(context.now, context.now.saturating_add(self.interval()));
    }

    /// A span of the round's own time, at the chosen speed.
    fn scaled(&self, span: Duration) -> Duration {
        span * RATES[OWN_PACE] / RATES[self.rate]
    }

    fn interval(&self) -> Duration {
        self.scaled(self.scene.interval(self.speed))
    }

    /// Plays the ticks that are due, as far as the frame's budget goes.
    fn advance(&mut self, context: &mut Context) {
        if self.is_paused || self.is_over() {
            return;
        }
        if self.due > context.now {
            if let Source::Bots(_, seats) = &mut self.source {
                seats.think(&self.scene.engine);
            }
            return;
        }
        self.due = self.due.max(context.now.saturating_sub(LONGEST_CATCH_UP));
        while self.due <= context.now && self.due < Duration::MAX && !self.is_over() {
            self.tick(context);
            if context.host.system().now().saturating_sub(context.now) >= FRAME_BUDGET {
                break;
            }
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let moves = match &mut self.source {
            Source::Bots(_, seats) => Some(seats.take_moves(&self.scene.engine)),
            Source::Replay(recording) => {
                recorded_moves(&recording.replay, self.scene.engine.ticks())
            }
        };
        let sound = moves.and_then(|moves| self.scene.step(moves));
        let interval = self.interval();
        let is_seen = interval >= BLUR;
        self.scene.glide(self.due, if is_seen { interval } else { Duration::ZERO });
        if is_seen || self.is_over() {
            self.scene.add_effects(self.due);
            sound.into_iter().for_each(|sound| context.play(sound));
        }
        let rest = if self.scene.bumped() { self.scaled(BUMP_REST) } else { interval };
        self.due = self.due.saturating_add(if self.is_over() { END_MENU_DELAY } else { rest });
    }

    fn bot_names(&self) -> Vec<String> {
        match &self.source {
            Source::Bots(setup, _) => setup.bot_names(),
            Source::Replay(recording) => recording.bots.clone(),
        }
    }

    fn names(&self) -> Vec<String> {
        let bots = self.bot_names();
        let name = |colour: Colour| {
            bots.get(colour as usize)
                .filter(|bot| !bot.is_empty())
                .map_or(colour.label(), String::as_str)
                .into()
        };
        Colour::ALL.map(name).into()
    }
}

impl Screen for Watch {
    fn update(&mut self, context: &mut Context) -> Outcome {
        self.advance(context);
        self.shows_menu = self.is_over() && context.now >= self.due;
        Ok(Go::Stay)
    }

    fn is_watching(&self) -> bool {
        true
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Outcome {
        context.session.notice = None;
        let command = match intent {
            Intent::Leave | Intent::Command(Command::Back) => return Ok(Go::Back(1)),
            Intent::Command(command) => command,
            Intent::Steer(_, Direction::Up) => Command::Faster,
            Intent::Steer(_, Direction::Down) => Command::Slower,
            Intent::Steer(_, Direction::Right) => Command::Step,
            _ => return Ok(Go::Stay),
        };
        self.command(command, context);
        Ok(Go::Stay)
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        if self.is_over() {
            return Some(self.due).filter(|&due| due > now);
        }
        let soonest = if self.interval() < BLUR { now.saturating_add(BLUR) } else { now };
        (!self.is_paused).then(|| self.due.max(soonest))
    }

    fn play(&self, session: &Session, now: Duration) -> Option<Play> {
        let (settings, tick) = (&session.save().settings, self.scene.engine.ticks());
        let who = match &self.source {
            Source::Bots(setup, _) if setup.is_solo() => setup.bot_names().concat(),
            Source::Bots(..) => "Bots".into(),
            Source::Replay(_) => "Replay".into(),
        };
        let what = match self.scene.engine.rules() {
            Rules::Solo(mode) => mode.label(),
            Rules::Duel { .. } => "Duel",
        };
        let mut stats = self.scene.scores(&self.names());
        stats.push(Stat::new(StatKind::Moves, "Moves", tick));
        let per_second = (1.0 / self.interval().as_secs_f32()).round() as u32;
        Some(Play {
            kind: PlayKind::of(self.scene.engine.snakes().len()),
            title: vec![who, what.into(), format!("{per_second} moves/s")],
            stats,
            board: self.scene.view((!session.reduced_motion()).then_some(now)),
            prompt: (self.is_paused && !self.is_over()).then(|| "Paused".into()),
            steered: Vec::new(),
            pad: settings.pad,
            timeline: Some(Timeline { tick, ticks: tick, mark: None, caption: None }),
        })
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::button("Space", if self.is_paused { "Play" } else { "Pause" }, Command::Confirm),
            Hint::button("←", "Undo", Command::StepBack),
            Hint::button("→", "Step", Command::Step),
            Hint::button("↓", "Slower", Command::Slower),
            Hint::button("↑", "Faster", Command::Faster),
            Hint::button("M", "More", Command::More),
            Hint::button("Esc", "Back", Command::Back),
        ]
    }

    fn menu(&self, _: &Session, _: Cursor) -> Option<Menu<Self>> {
        if !self.shows_menu {
            return None;
        }
        let engine = &self.scene.engine;
        let mut menu = Menu::of_kind(
            PageKind::RoundOver,
            match (engine.end(), &self.source, self.scene.cutoff) {
                (Some(End::Wall), ..) => "Hit the wall",
                (Some(End::SelfBite), ..) => "Bit itself",
                (Some(End::Filled), ..) => "Filled the lawn!",
                (Some(End::Won(snake_core::Colour::Green)), ..) => "Green wins",
                (Some(End::Won(snake_core::Colour::Amber)), ..) => "Amber wins",
                (Some(_), ..) => "A draw",
                (None, Source::Replay(_), _) => "End of the replay",
                (None, _, Some(Cutoff::Stalled)) => "Going round in circles",
                (None, ..) => "Time is up",
            },
        );
        menu.say(match engine.rules() {
            Rules::Solo(_) => format!("{} fruit in {} moves.", engine.score(), engine.ticks()),
            Rules::Duel { .. } => self.scene.duel_story(&self.names()),
        });
        menu.button("Watch again", Self::again);
        menu.button("Export replay", |this, context| {
            Recording::new(this.scene.engine.replay(), this.speed)
                .export(context)
                .map(|()| Go::Stay)
        });
        menu.back();
        Some(menu)
    }
}

//! A round that people play: waiting, the clock, pausing.

mod ending;
mod record;
mod steering;
mod view;

use std::time::Duration;

use snake_core::BUMP_REST;

use self::ending::Ending;
use self::record::Stored;
use self::steering::PadPress;
use super::{Cursor, Go, Menu, Outcome, Screen};
use crate::input::keys::Intent;
use crate::options::SoloMode;
use crate::round::engine::Engine;
use crate::round::scene::{END_MENU_DELAY, Scene};
use crate::round::seats::Seats;
use crate::round::setup::Setup;
use crate::session::{Context, Session};
use crate::storage::Category;
use crate::{Command, Hint, Play, Sound};

/// A tick that is later than this is a hitch, and the time is not made up. Frames 1/20 s apart still keep the pace,
/// and no interval is shorter, so two ticks are never due at once.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(60);

enum Phase {
    /// Until a direction is pressed: at the start, after the pause menu, or after a loss of focus.
    Waiting,
    Running {
        next_tick: Duration,
    },
    Paused,
    Over {
        ending: Ending,
        /// When the end menu appears, if it has not yet.
        menu_at: Option<Duration>,
    },
}

pub(crate) struct Round {
    setup: Setup,
    /// Where a solo round's score belongs. It holds the Daily's date.
    category: Option<Category>,
    scene: Scene,
    seats: Seats,
    phase: Phase,
    /// The presses on pads that may yet prove to be swipes.
    pad_presses: Vec<PadPress>,
    stored: Stored,
    /// The rounds that each snake has won since they left the menu.
    tally: Vec<u32>,
}

impl Round {
    pub(crate) fn new(setup: Setup, context: &mut Context) -> Result<Self, String> {
        context.check_date();
        let category = setup.category(context.session.today);
        let daily_seed = category.as_ref().and_then(|category| category.date);
        let seed = daily_seed.or(setup.seed).unwrap_or_else(|| context.fresh_seed());
        Self::start(setup, category, seed)
    }

    fn start(setup: Setup, category: Option<Category>, seed: u64) -> Result<Self, String> {
        Ok(Self {
            category,
            scene: Scene::new(Engine::new(setup.rules(), setup.options.lawn.board(), seed)?),
            seats: Seats::new(&setup, seed)?,
            phase: Phase::Waiting,
            pad_presses: Vec::new(),
            stored: Stored::default(),
            tally: vec![0; setup.seats.len()],
            setup,
        })
    }

    /// Starts the next round. If this one is not over, it is thrown away.
    fn again(&mut self, context: &mut Context) -> Outcome {
        let next = Self::new(self.setup.clone(), context)?;
        self.discard(context);
        *self = Self { tally: std::mem::take(&mut self.tally), ..next };
        Ok(Go::Stay)
    }

    /// The Daily takes its date at the first move, so one that waits past midnight gets the new day's fruit.
    fn follow_date(&mut self, context: &mut Context) -> Outcome {
        if self.setup.mode == SoloMode::Daily
            && matches!(self.phase, Phase::Waiting)
            && self.scene.engine.ticks() == 0
        {
            context.check_date();
            if self.category != self.setup.category(context.session.today) {
                return self.again(context);
            }
        }
        Ok(Go::Stay)
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    fn stop(&mut self, phase: Phase) {
        self.phase = phase;
        self.scene.stand_still();
        self.forget_presses();
    }

    fn tick(&mut self, due: Duration, context: &mut Context) {
        let is_hitch = context.now.saturating_sub(due) > LONGEST_CATCH_UP;
        let tick_time = if is_hitch { context.now } else { due };
        self.pad_presses.clear();
        let moves = self.seats.take_moves(&self.scene.engine);
        let mut sound = self.scene.step(moves);
        let mut interval = self.scene.interval(self.setup.options.speed);
        self.scene.glide(tick_time, interval);
        self.scene.add_effects(tick_time);
        if self.scene.bumped() {
            self.forget_presses();
            interval = BUMP_REST;
        }
        self.phase = Phase::Running { next_tick: tick_time.saturating_add(interval) };
        if self.scene.engine.end().is_some() {
            let menu_at = tick_time.saturating_add(END_MENU_DELAY);
            let is_cheered = self.conclude(Some(menu_at), context);
            sound = Some(if is_cheered { Sound::Win } else { Sound::Crash });
        }
        self.keep_if_due(context);
        sound.into_iter().for_each(|sound| context.play(sound));
    }
}

impl Screen for Round {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        match &self.phase {
            Phase::Paused => Some(self.pause_menu()),
            Phase::Over { ending, menu_at: None } => Some(self.end_menu(ending, session)),
            _ => None,
        }
    }

    fn update(&mut self, context: &mut Context) -> Outcome {
        match self.phase {
            Phase::Running { next_tick } if context.now >= self.after_pad_presses(next_tick) => {
                self.tick(next_tick, context)
            }
            Phase::Running { .. } => self.seats.think(&self.scene.engine),
            Phase::Over { ref mut menu_at, .. } => _ = menu_at.take_if(|at| *at <= context.now),
            Phase::Waiting | Phase::Paused => {}
        }
        self.follow_date(context)
    }

    fn next_change(&self, _: Duration) -> Option<Duration> {
        match self.phase {
            Phase::Running { next_tick } => Some(self.after_pad_presses(next_tick)),
            Phase::Over { menu_at, .. } => menu_at,
            Phase::Waiting | Phase::Paused => None,
        }
    }

    fn back(&mut self, _: &mut Context) -> Outcome {
        if self.is_over() {
            return Ok(Go::Back(1));
        }
        self.stop(Phase::Waiting);
        Ok(Go::Stay)
    }

    fn close(&mut self, context: &mut Context) {
        self.finish(context);
    }

    fn quit(&mut self, context: &mut Context) {
        self.lose_focus(context);
        self.leave(context);
    }

    fn play(&self, session: &Session, now: Duration) -> Option<Play> {
        Some(self.view(session, now))
    }

    fn hints(&self) -> Vec<Hint> {
        self.key_hints()
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Outcome {
        self.follow_date(context)?;
        match (intent, &mut self.phase) {
            (Intent::Command(Command::Back), Phase::Over { menu_at, .. }) => *menu_at = None,
            // The end menu is about to appear. A late press must neither skip it nor wipe a notice.
            (_, Phase::Over { .. }) => {}
            (Intent::Leave | Intent::Command(Command::Back), _)
            | (Intent::Command(Command::Confirm), Phase::Running { .. }) => {
                self.stop(Phase::Paused);
                self.keep(context);
            }
            _ => {
                context.session.notice = None;
                self.steer(intent, context.now);
            }
        }
        Ok(Go::Stay)
    }

    fn lose_focus(&mut self, context: &mut Context) {
        if self.is_running() {
            self.stop(Phase::Waiting);
        }
        self.keep(context);
    }

    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running { .. })
    }
}

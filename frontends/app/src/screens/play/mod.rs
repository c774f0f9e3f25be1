//! A round that people play: waiting, the clock, pausing.

mod ending;
mod pad;
mod record;
mod steering;
mod view;

use std::time::Duration;

use snake_ai::RoundLimits;
use snake_core::{AnyGame, AnyPosition, AnyRecorder, BUMP_REST, Date, Playback};

use self::ending::Ending;
use self::pad::PadPress;
use self::record::Stored;
use super::{Cursor, Go, Menu, Outcome, Screen};
use crate::input::keys::Intent;
use crate::options::SoloMode;
use crate::round::scene::{self, END_MENU_DELAY, Scene};
use crate::round::seats::{ANSWER_POLL, Forfeit, Seats};
use crate::round::setup::Setup;
use crate::session::{Context, DATE_POLL, Session};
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
    recorder: AnyRecorder,
    scene: Scene,
    seats: Seats,
    /// In a round that was taken up again, the ticks that a ranked rival has yet to be shown.
    unseen: Option<Playback>,
    /// Stops bots that circle for ever once every person is out.
    limits: RoundLimits,
    forfeit: Option<Forfeit>,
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
        let start = setup.start().map_err(Setup::refusal)?;
        Self::start(setup, category, AnyRecorder::new(&start, seed)).map_err(Setup::refusal)
    }

    fn start(
        setup: Setup,
        category: Option<Category>,
        recorder: AnyRecorder,
    ) -> Result<Self, String> {
        let position = recorder.game().position();
        Ok(Self {
            category,
            scene: Scene::new(position),
            seats: Seats::new(&setup, recorder.game())?,
            unseen: None,
            limits: RoundLimits::new(position.board()),
            forfeit: None,
            recorder,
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
        if self.is_undated() {
            context.check_date();
            if self.category != self.setup.category(context.session.today) {
                return self.again(context);
            }
        }
        Ok(Go::Stay)
    }

    /// The day whose Daily this is. It may be over, if the round was continued or has run past midnight.
    fn day(&self) -> Option<Date> {
        Date::from_seed(self.category.as_ref()?.date?)
    }

    fn is_undated(&self) -> bool {
        self.setup.mode == SoloMode::Daily
            && matches!(self.phase, Phase::Waiting)
            && self.game().ticks() == 0
    }

    fn game(&self) -> &AnyGame {
        self.recorder.game()
    }

    fn position(&self) -> &AnyPosition {
        self.game().position()
    }

    /// The green, or only, snake's.
    fn score(&self) -> u32 {
        self.position().snakes()[0].score()
    }

    /// Whether only bots are left in a melee.
    fn are_people_out(&self) -> bool {
        self.setup.people().all(|person| self.position().snakes()[person].is_out())
    }

    fn interval(&self) -> Duration {
        let interval = scene::interval(self.position(), self.setup.options.speed);
        if self.are_people_out() { (interval / 2).max(LONGEST_CATCH_UP) } else { interval }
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
        let menu_at = Some(tick_time.saturating_add(END_MENU_DELAY));
        self.expire_pad_presses(context.now);
        let moves = match self.seats.take_moves(self.recorder.game()) {
            Ok(Some(moves)) => moves,
            Ok(None) => return,
            Err(forfeit) => {
                self.forfeit = Some(forfeit);
                self.conclude(menu_at, context);
                return;
            }
        };
        self.scene.before_tick(self.recorder.game().position());
        self.scene.last_step = self.recorder.step(&moves).ok();
        if !self.scene.last_step.as_ref().is_some_and(pad::is_harmless) {
            self.pad_presses.clear();
        }
        let (mut sound, mut interval) = (self.scene.sound(), self.interval());
        self.scene.glide(tick_time, interval);
        self.scene.add_effects(self.recorder.game().position(), tick_time);
        if self.scene.bumped() {
            self.forget_presses();
            interval = BUMP_REST;
        }
        self.phase = Phase::Running { next_tick: tick_time.saturating_add(interval) };
        let step = self.scene.last_step.filter(|_| self.are_people_out());
        let is_stalled = step.is_some_and(|step| self.limits.record(&step).is_some());
        if self.game().is_over() || is_stalled {
            sound = Some(if self.conclude(menu_at, context) { Sound::Win } else { Sound::Crash });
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
            _ if self.stored.is_left => return Ok(Go::Home),
            Phase::Over { ref mut menu_at, .. } => _ = menu_at.take_if(|at| *at <= context.now),
            _ if self.unseen.is_some() => self.catch_up(context),
            Phase::Running { next_tick } if context.now >= self.after_pad_presses(next_tick) => {
                self.tick(next_tick, context);
            }
            Phase::Running { .. } if self.may_undo_tick() => {}
            Phase::Running { .. } | Phase::Waiting => self.seats.think(self.recorder.game()),
            Phase::Paused => {}
        }
        self.follow_date(context)
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        match self.phase {
            Phase::Over { menu_at, .. } => menu_at,
            _ if self.unseen.is_some() => Some(now.saturating_add(Duration::from_millis(1))),
            Phase::Running { next_tick } => match self.after_pad_presses(next_tick) {
                due if due > now => Some(due),
                _ => Some(now.saturating_add(ANSWER_POLL)),
            },
            Phase::Waiting | Phase::Paused => {
                self.is_undated().then(|| now.saturating_add(DATE_POLL))
            }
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
        if !self.stored.is_left {
            self.finish(context);
        }
    }

    fn quit(&mut self, context: &mut Context) {
        if !self.stored.is_left {
            self.lose_focus(context);
            self.leave(context);
        }
    }

    fn play(&self, session: &Session, now: Duration) -> Option<Play> {
        Some(self.view(session, now))
    }

    fn hints(&self) -> Vec<Hint> {
        self.key_hints()
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Outcome {
        self.follow_date(context)?;
        let are_people_out = self.are_people_out();
        match (intent, &mut self.phase) {
            (Intent::Command(Command::Back), Phase::Over { menu_at, .. }) => *menu_at = None,
            // The end menu is about to appear. A late press must neither skip it nor wipe a notice.
            (_, Phase::Over { .. }) => {}
            (Intent::Command(Command::Confirm), _) if are_people_out => self.finish(context),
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

//! Watching bots or a replay: pause, steps, seeking, and speeds up to thousands of ticks a second.

mod advice;
mod tape;
mod view;

use std::time::Duration;

use snake_core::{BUMP_REST, Playback, Speed};

use self::advice::Advice;
use self::tape::Tape;
use super::{Cursor, Go, Menu, Outcome, Screen, menu};
use crate::input::keys::Intent;
use crate::round::Setup;
use crate::round::recording::{Recording, daily_date};
use crate::round::scene::{self, END_MENU_DELAY, Scene};
use crate::round::seats::ANSWER_POLL;
use crate::session::{Context, Session};
use crate::{Command, Direction, Hint, Play};

/// The speeds on offer, in quarters of the round's own pace.
const RATES: [u32; 10] = [1, 2, 4, 8, 16, 32, 128, 512, 2048, 8192];
const OWN_PACE: usize = 2;

/// No new tick is begun once a frame has worked this long, so a slow bot slows the playback and not the frames.
const FRAME_BUDGET: Duration = Duration::from_millis(5);
/// The most lost time that is made up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(60);
/// Ticks closer together than this share a frame, and have no glide, effects or sounds.
const BLUR: Duration = Duration::from_millis(25);
const TICKS_IN_THE_ENDING: u64 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Playing,
    /// Until one tick has been played.
    Stepping,
    Paused,
    /// Until Expert has found the losing move, or given up.
    Inquiring,
    /// The menu of the other commands is up.
    More {
        was_playing: bool,
    },
    /// The last tick has been played, and the end menu is up.
    Ended,
}

pub(crate) struct Watch {
    tape: Tape,
    /// The name of each snake's bot, and nothing for a person's. The list may be short.
    bots: Vec<String>,
    is_daily: bool,
    speed: Speed,
    scene: Scene,
    /// An index into `RATES`.
    rate: usize,
    phase: Phase,
    /// When the next tick is due or, after the last, the end menu.
    due: Duration,
    advice: Option<Advice>,
}

impl Watch {
    pub(crate) fn bots(setup: Setup, context: &mut Context) -> Result<Self, String> {
        let (bots, speed) = (setup.bot_names(), setup.options.speed);
        let seed = setup.seed.unwrap_or_else(|| context.fresh_seed());
        Ok(Self::new(Tape::live(setup, seed).map_err(Setup::refusal)?, bots, speed, context))
    }

    pub(crate) fn replay(recording: Recording, context: &Context) -> Result<Self, String> {
        let Recording { replay, speed, bots } = recording;
        let is_daily = daily_date(&replay).is_some();
        let playback =
            Playback::new(replay).map_err(|cause| format!("That replay is damaged. ({cause})"))?;
        Ok(Self { is_daily, ..Self::new(Tape::Replay(Box::new(playback)), bots, speed, context) })
    }

    fn new(tape: Tape, bots: Vec<String>, speed: Speed, context: &Context) -> Self {
        let position = tape.game().position();
        let (scene, due) =
            (Scene::new(position), context.now.saturating_add(scene::interval(position, speed)));
        Self {
            tape,
            bots,
            is_daily: false,
            speed,
            scene,
            rate: OWN_PACE,
            phase: Phase::Playing,
            due,
            advice: None,
        }
    }

    fn is_duel(&self) -> bool {
        self.tape.game().position().snake_count() == 2
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Outcome {
        let (tick, ticks) = (self.tape.game().ticks(), self.tape.ticks());
        let stride = (ticks / 20).max(TICKS_IN_THE_ENDING);
        match command {
            Command::Back => return Ok(Go::Back(1)),
            Command::CopyPosition if context.session.abilities.copy => {
                return menu::copy(&self.tape.game().position().to_string(), context);
            }
            Command::Confirm | Command::Step if self.tape.is_at_end() => self.phase = Phase::Ended,
            Command::Confirm if self.phase == Phase::Playing => self.phase = Phase::Paused,
            Command::Confirm => self.phase = Phase::Playing,
            Command::More => self.phase = Phase::More { was_playing: self.phase == Phase::Playing },
            Command::Faster => self.rate = (self.rate + 1).min(RATES.len() - 1),
            Command::Slower => self.rate = self.rate.saturating_sub(1),
            Command::Step => {
                (self.phase, self.due) = (Phase::Stepping, context.now);
                self.advance(context);
            }
            Command::StepBack => self.pause_at(tick.saturating_sub(1), context.now),
            Command::Rewind => self.seek(tick.saturating_sub(stride), context.now),
            Command::Forward => self.seek(tick.saturating_add(stride), context.now),
            Command::ToStart => self.seek(0, context.now),
            Command::ToEnding => {
                self.slow_down_at(ticks.saturating_sub(TICKS_IN_THE_ENDING), context.now);
            }
            Command::Advice if self.is_duel() => {
                self.advice = self.advice.is_none().then(Advice::new);
            }
            Command::Advice | Command::CopyPosition => {}
        }
        if !self.tape.is_at_end() {
            self.due = self.due.clamp(context.now, context.now.saturating_add(self.interval()));
        }
        Ok(Go::Stay)
    }

    /// Goes to a tick, by way of the one before so that the snakes look as they did then.
    fn seek(&mut self, tick: u64, now: Duration) {
        let tick = tick.min(self.tape.ticks());
        self.tape.seek(tick.saturating_sub(1));
        self.scene.cut();
        if tick > 0 {
            self.scene.last_step = self.tape.step();
        }
        // The end menu would cover a bar that is still being dragged.
        if self.phase != Phase::Playing || self.tape.is_at_end() {
            self.phase = Phase::Paused;
        }
        self.due = now.saturating_add(self.interval());
    }

    /// Stops at a moment that is worth a look, and so must not flash by when play goes on.
    fn slow_down_at(&mut self, tick: u64, now: Duration) {
        self.rate = self.rate.min(OWN_PACE);
        self.pause_at(tick, now);
    }

    fn pause_at(&mut self, tick: u64, now: Duration) {
        self.phase = Phase::Paused;
        self.seek(tick, now);
    }

    /// A span of the round's own time, at the chosen speed.
    fn scaled(&self, span: Duration) -> Duration {
        span * RATES[OWN_PACE] / RATES[self.rate]
    }

    fn interval(&self) -> Duration {
        self.scaled(scene::interval(self.tape.game().position(), self.speed))
    }

    fn is_advancing(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Stepping)
    }

    /// Plays the ticks that are due, as far as the frame's budget goes.
    fn advance(&mut self, context: &mut Context) {
        self.due = self.due.max(context.now.saturating_sub(LONGEST_CATCH_UP));
        while self.is_advancing() && self.due <= context.now && self.due < Duration::MAX {
            if self.tape.is_at_end() {
                self.phase = Phase::Ended;
            } else if !self.tick(context)
                || context.host.system().now().saturating_sub(context.now) >= FRAME_BUDGET
            {
                break;
            }
        }
    }

    /// Whether a tick was played.
    fn tick(&mut self, context: &mut Context) -> bool {
        self.scene.before_tick(self.tape.game().position());
        let Some(step) = self.tape.step() else {
            // The head and tail that were just noted are not those of the last step.
            self.scene.stand_still();
            return false;
        };
        self.scene.last_step = Some(step);
        let (interval, is_at_end) = (self.interval(), self.tape.is_at_end());
        let is_seen = interval >= BLUR;
        self.scene.glide(self.due, if is_seen { interval } else { Duration::ZERO });
        if is_seen || is_at_end {
            self.scene.add_effects(self.tape.game().position(), self.due);
            self.scene.sound().into_iter().for_each(|sound| context.play(sound));
        }
        let rest = if self.scene.bumped() { self.scaled(BUMP_REST) } else { interval };
        self.due = self.due.saturating_add(if is_at_end { END_MENU_DELAY } else { rest });
        if self.phase == Phase::Stepping {
            self.phase = Phase::Paused;
        }
        true
    }

    fn is_searching(&self) -> bool {
        self.advice.as_ref().is_some_and(Advice::is_searching)
    }

    fn advise(&mut self) {
        let is_blurred = self.phase == Phase::Playing && self.interval() < BLUR;
        let Some(advice) = &mut self.advice else { return };
        if self.tape.is_complete() {
            advice.round_is_complete(|| self.tape.replay());
        }
        advice.look_back();
        if !is_blurred {
            advice.look_at(self.tape.game());
        }
    }
}

impl Screen for Watch {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        match self.phase {
            Phase::More { .. } => Some(self.more_menu(session)),
            Phase::Ended => Some(self.end_menu()),
            _ => None,
        }
    }

    fn update(&mut self, context: &mut Context) -> Outcome {
        if self.is_advancing() && self.due <= context.now {
            self.advance(context);
        } else if self.is_advancing() {
            self.tape.think();
        }
        self.advise();
        if self.phase == Phase::Inquiring && !self.is_searching() {
            self.phase = Phase::Paused;
            let found = self.advice.as_ref().and_then(Advice::losing_move);
            self.slow_down_at(
                found.ok_or("Expert finds no one move that lost this round.")?.tick,
                context.now,
            );
            self.advise();
        }
        Ok(Go::Stay)
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        if self.is_searching() {
            return Some(now.saturating_add(Duration::from_millis(1)));
        }
        let soonest = match self.interval() {
            interval if interval < BLUR && !self.tape.is_at_end() => BLUR,
            _ if self.due <= now => ANSWER_POLL,
            _ => Duration::ZERO,
        };
        self.is_advancing().then(|| self.due.max(now.saturating_add(soonest)))
    }

    fn back(&mut self, context: &mut Context) -> Outcome {
        let Phase::More { was_playing } = self.phase else { return Ok(Go::Back(1)) };
        self.phase = if was_playing { Phase::Playing } else { Phase::Paused };
        self.due = context.now.saturating_add(self.interval());
        Ok(Go::Stay)
    }

    fn play(&self, session: &Session, now: Duration) -> Option<Play> {
        Some(self.view(session, now))
    }

    fn hints(&self) -> Vec<Hint> {
        self.key_hints()
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Outcome {
        let command = match intent {
            Intent::Leave => Command::Back,
            Intent::Command(command) => command,
            Intent::Steer(source, way) if source.is_main() => match way {
                Direction::Up => Command::Faster,
                Direction::Down => Command::Slower,
                Direction::Left => Command::StepBack,
                Direction::Right => Command::Step,
            },
            Intent::Seek(tick) => {
                self.seek(tick, context.now);
                return Ok(Go::Stay);
            }
            _ => return Ok(Go::Stay),
        };
        context.session.notice = None;
        self.command(command, context)
    }

    fn is_watching(&self) -> bool {
        true
    }
}

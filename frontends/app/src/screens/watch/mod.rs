//! Watching bots or a replay: pause, single steps, and speeds up to thousands of ticks a second.

mod show;

use std::time::Duration;

use snake_ai::Cutoff;
use snake_core::{BUMP_REST, End, Rules};

use self::show::Players;
pub(crate) use self::show::{Cast, Show, export};
use crate::options::Listed;
use crate::round::scene::Scene;
use crate::screens::play::END_MENU_DELAY;
use crate::screens::{Action, Menu};
use crate::session::{Context, Session};
use crate::{Command, Hint, Play, Stat};

/// The speeds on offer, in quarters of the round's own pace.
const RATES: [u32; 10] = [1, 2, 4, 8, 16, 32, 128, 512, 2048, 8192];
const OWN_PACE: usize = 2;

/// No new tick is begun once a frame has worked this long, so a slow bot slows the playback and not the frames.
const FRAME_BUDGET: Duration = Duration::from_millis(5);
/// The most lost time that is made up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(60);
/// Ticks closer together than this share a frame, and have no glide, effects or sounds.
const BLUR: Duration = Duration::from_millis(25);

pub(crate) struct Watch {
    show: Show,
    scene: Scene,
    players: Players,
    /// An index into `RATES`.
    rate: usize,
    is_paused: bool,
    /// When the next tick is due or, after the last, the end menu.
    due: Duration,
}

impl Watch {
    pub(crate) fn new(show: Show, context: &mut Context) -> Result<Self, String> {
        let (scene, players) = show.start(context)?;
        let due = context.now.saturating_add(scene.interval(show.speed));
        Ok(Self { show, scene, players, rate: OWN_PACE, is_paused: false, due })
    }

    /// Starts again at the same speed.
    pub(crate) fn again(&mut self, context: &mut Context) -> Result<(), String> {
        *self = Self { rate: self.rate, ..Self::new(self.show.clone(), context)? };
        Ok(())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.scene.engine.end().is_some() || self.players.are_done(&self.scene)
    }

    pub(crate) fn command(&mut self, command: Command, context: &mut Context) {
        match command {
            _ if self.is_over() => return,
            Command::Back => return,
            Command::Confirm => self.is_paused = !self.is_paused,
            Command::Faster => self.rate = (self.rate + 1).min(RATES.len() - 1),
            Command::Slower => self.rate = self.rate.saturating_sub(1),
            Command::Step => {
                self.is_paused = true;
                self.due = context.now;
                return self.tick(context);
            }
        }
        self.due = self.due.clamp(context.now, context.now.saturating_add(self.interval()));
    }

    /// A span of the round's own time, at the chosen speed.
    fn scaled(&self, span: Duration) -> Duration {
        span * RATES[OWN_PACE] / RATES[self.rate]
    }

    fn interval(&self) -> Duration {
        self.scaled(self.scene.interval(self.show.speed))
    }

    /// Plays the ticks that are due, as far as the frame's budget goes.
    pub(crate) fn advance(&mut self, context: &mut Context) {
        if self.is_paused || self.is_over() {
            return;
        }
        if self.due > context.now {
            return self.players.think(&self.scene.engine);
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
        let sound = self.players.moves(&self.scene.engine).and_then(|moves| self.scene.step(moves));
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

    /// When the picture next changes by itself.
    pub(crate) fn next_change(&self, now: Duration) -> Option<Duration> {
        if self.is_over() {
            return Some(self.due).filter(|&due| due > now);
        }
        let soonest = if self.interval() < BLUR { now.saturating_add(BLUR) } else { now };
        (!self.is_paused).then(|| self.due.max(soonest))
    }

    fn names(&self) -> [String; 2] {
        match self.show.cast {
            Cast::Duel(bots, _) => bots.map(|bot| bot.to_string()),
            _ => ["Green".into(), "Amber".into()],
        }
    }

    pub(crate) fn view(&self, session: &Session, now: Duration) -> Play {
        let settings = session.save().settings;
        let who = match self.show.cast {
            Cast::Solo(bot, ..) => bot.to_string(),
            Cast::Duel(..) => "Bots".into(),
            Cast::Replay(_) => "Replay".into(),
        };
        let what = match self.scene.engine.rules() {
            Rules::Solo(mode) => mode.label(),
            Rules::Duel { .. } => "Duel",
        };
        let [green, amber] = self.names();
        let mut stats = self.scene.scores([&green, &amber]);
        stats.push(Stat::new("Moves", self.scene.engine.ticks()));
        let per_second = (1.0 / self.interval().as_secs_f32()).round() as u32;
        Play {
            title: format!("{who} · {what} · {per_second} moves/s"),
            stats,
            board: self.scene.view((!settings.reduced_motion).then_some(now)),
            prompt: (self.is_paused && !self.is_over()).then(|| "Paused".into()),
            steered: &[],
            pad: settings.pad,
        }
    }

    pub(crate) fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::button("Space", if self.is_paused { "Play" } else { "Pause" }, Command::Confirm),
            Hint::button("→", "Step", Command::Step),
            Hint::button("↓", "Slower", Command::Slower),
            Hint::button("↑", "Faster", Command::Faster),
            Hint::button("Esc", "Back", Command::Back),
        ]
    }

    pub(crate) fn menu(&self, now: Duration) -> Option<Menu> {
        if !self.is_over() || now < self.due {
            return None;
        }
        let engine = &self.scene.engine;
        let mut menu = Menu::new(match (engine.end(), &self.players, self.scene.cutoff) {
            (Some(End::Wall), ..) => "Hit the wall",
            (Some(End::SelfBite), ..) => "Bit itself",
            (Some(End::Filled), ..) => "Filled the lawn!",
            (Some(End::Won(snake_core::Colour::Green)), ..) => "Green wins",
            (Some(End::Won(snake_core::Colour::Amber)), ..) => "Amber wins",
            (Some(_), ..) => "A draw",
            (None, Players::Replay(_), _) => "End of the replay",
            (None, _, Some(Cutoff::Stalled)) => "Going round in circles",
            (None, ..) => "Time is up",
        });
        let [green, amber] = self.names();
        menu.say(match engine.rules() {
            Rules::Solo(_) => format!("{} fruit in {} moves.", engine.score(), engine.ticks()),
            Rules::Duel { .. } => self.scene.duel_story([&green, &amber]),
        });
        menu.button("Watch again", Action::Again);
        menu.button("Export replay", Action::ExportThisRound);
        menu.button("Back", Action::Back);
        Some(menu)
    }

    pub(crate) fn replay(&self) -> snake_core::AnyReplay {
        self.scene.engine.replay()
    }
}

//! A round that people play: waiting, steering, the clock, pausing.

mod ending;
mod setup;
mod view;

use std::time::Duration;

use snake_ai::BotName;
use snake_core::{BUMP_REST, Direction, End, LatestPress, TurnQueue};

use self::ending::Ending;
use self::setup::Kind;
pub(crate) use self::setup::Setup;
use crate::options::Level;
use crate::round::engine::{Engine, Moves};
use crate::round::scene::Scene;
use crate::round::thinker::Thinker;
use crate::session::Context;
use crate::storage::Category;
use crate::{Colour, Sound};

/// A tick that is later than this is a hitch, and the time is not made up. Frames 1/20 s apart still keep the pace,
/// and no interval is shorter, so two ticks are never due at once.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(60);

/// The end menu waits this long, so that the crash is seen and a last desperate press does not land in the menu.
pub(crate) const END_MENU_DELAY: Duration = Duration::from_millis(700);

enum Phase {
    /// Until a direction is pressed: at the start, after the pause menu, or after a loss of focus.
    Waiting,
    Running {
        next_tick: Duration,
    },
    Paused,
    Over {
        ending: Ending,
        menu_at: Duration,
    },
}

enum Steering {
    Solo(TurnQueue),
    Friends([LatestPress; 2]),
    Computer(LatestPress, Thinker),
}

pub(crate) struct Round {
    setup: Setup,
    /// Where a solo round's score belongs. It holds the Daily's date.
    category: Option<Category>,
    scene: Scene,
    steering: Steering,
    phase: Phase,
    /// The id under which the save holds this round as interrupted, and the score that it holds.
    interrupted: Option<(u64, u32)>,
    /// The rounds that green and amber have won since they left the menu.
    tally: [u32; 2],
}

impl Round {
    pub(crate) fn new(setup: Setup, context: &mut Context) -> Result<Self, String> {
        context.check_date();
        let category = setup.category(context.session.today);
        let daily_seed = category.and_then(|category| category.date);
        let seed = daily_seed.or(setup.seed).unwrap_or_else(|| context.fresh_seed());
        let steering = match setup.kind {
            Kind::Solo(_) => Steering::Solo(TurnQueue::default()),
            Kind::Friends(_) => Steering::Friends(Default::default()),
            Kind::Computer(level) => {
                let name = match level {
                    Level::Easy => BotName::Easy,
                    Level::Normal => BotName::Normal,
                    Level::Expert => BotName::Expert,
                };
                let bot =
                    Thinker::new(name, snake_core::Colour::Amber, setup.lawn.board(), context)?;
                Steering::Computer(LatestPress::default(), bot)
            }
        };
        let scene = Scene::new(Engine::new(setup.rules(), setup.lawn.board(), seed)?);
        Ok(Self {
            setup,
            category,
            scene,
            steering,
            phase: Phase::Waiting,
            interrupted: None,
            tally: [0; 2],
        })
    }

    /// Starts the next round. If this one is not over, it is thrown away.
    pub(crate) fn again(&mut self, context: &mut Context) -> Result<(), String> {
        if self.settle(context) {
            context.sync();
        }
        *self = Self { tally: self.tally, ..Self::new(self.setup, context)? };
        Ok(())
    }

    pub(crate) fn steer(&mut self, colour: Colour, direction: Direction, now: Duration) {
        match self.phase {
            Phase::Waiting => self.phase = Phase::Running { next_tick: now },
            Phase::Running { .. } => {}
            Phase::Paused | Phase::Over { .. } => return,
        }
        let heading = |index: usize| self.scene.engine.snakes()[index].heading();
        match &mut self.steering {
            Steering::Solo(queue) => queue.press(direction, heading(0)),
            Steering::Friends(latest) => {
                latest[colour as usize].press(direction, heading(colour as usize))
            }
            Steering::Computer(latest, _) => latest.press(direction, heading(0)),
        };
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running { .. })
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    /// Brings up the pause menu, or the end menu if that is still to come.
    pub(crate) fn show_menu(&mut self) {
        match &mut self.phase {
            Phase::Over { menu_at, .. } => *menu_at = Duration::ZERO,
            _ => self.stop(Phase::Paused),
        }
    }

    /// Stands still, with no menu, until a direction is pressed.
    pub(crate) fn wait(&mut self) {
        self.stop(Phase::Waiting);
    }

    fn stop(&mut self, phase: Phase) {
        self.phase = phase;
        self.scene.stand_still();
        self.forget_presses();
    }

    fn forget_presses(&mut self) {
        match &mut self.steering {
            Steering::Solo(queue) => queue.clear(),
            Steering::Friends(latest) => latest.iter_mut().for_each(LatestPress::clear),
            Steering::Computer(latest, _) => latest.clear(),
        }
    }

    /// Plays a tick if one is due.
    pub(crate) fn advance(&mut self, context: &mut Context) {
        let Phase::Running { next_tick } = self.phase else { return };
        let Some(lateness) = context.now.checked_sub(next_tick) else {
            if let Steering::Computer(_, bot) = &mut self.steering {
                bot.think(&self.scene.engine);
            }
            return;
        };
        let tick_time = if lateness > LONGEST_CATCH_UP { context.now } else { next_tick };

        let moves = self.take_moves();
        let mut sound = self.scene.step(moves);
        let mut interval = self.scene.interval(self.setup.speed);
        self.scene.glide(tick_time, interval);
        self.scene.add_effects(tick_time);
        if self.scene.bumped() {
            self.forget_presses();
            interval = BUMP_REST;
        }
        self.phase = Phase::Running { next_tick: tick_time.saturating_add(interval) };

        if let Some(end) = self.scene.engine.end() {
            if self.conclude(tick_time.saturating_add(END_MENU_DELAY), context) {
                sound = Some(Sound::Win);
            } else if matches!(self.setup.kind, Kind::Computer(_))
                && end != End::Won(snake_core::Colour::Green)
            {
                sound = Some(Sound::Crash);
            }
        }
        if let Some(sound) = sound {
            context.play(sound);
        }
    }

    fn take_moves(&mut self) -> Moves {
        let heading = |index: usize| self.scene.engine.snakes()[index].heading();
        match &mut self.steering {
            Steering::Solo(queue) => [queue.next_move(heading(0)); 2],
            Steering::Friends(latest) => {
                [0, 1].map(|index| latest[index].next_move(heading(index)))
            }
            Steering::Computer(latest, bot) => [
                latest.next_move(heading(0)),
                bot.take_move(&self.scene.engine).unwrap_or(heading(1)),
            ],
        }
    }

    /// When the round next changes by itself.
    pub(crate) fn next_change(&self, now: Duration) -> Option<Duration> {
        match self.phase {
            Phase::Running { next_tick } => Some(next_tick),
            Phase::Over { menu_at, .. } if menu_at > now => Some(menu_at),
            _ => None,
        }
    }
}

//! The state machine: a stack of screens, and the frame that drives it.

mod files;
mod handle;
mod pages;
mod stack;

use std::time::Duration;

use snake_ai::Bot;

use self::stack::Stack;
use crate::input::guard::Cause;
use crate::round::Setup;
use crate::round::own_bot::OwnBot;
use crate::round::recording::Recording;
use crate::screens::watch::Watch;
use crate::screens::{Go, Outcome, setups};
use crate::session::{Context, Session};
use crate::storage::ServerUrl;
use crate::{Frontend, NewRound, RoundError, View};

/// The whole game. The host owns the loop, and calls [`App::frame`] when [`Next`] says so.
pub struct App {
    session: Session,
    stack: Stack,
    /// Taken by the next frame, which has a host.
    opening: Option<Opening>,
    has_begun: bool,
    /// The server, or none, that a command line asks for. The first frame takes it too.
    pub(crate) asked_server: Option<Option<ServerUrl>>,
}

/// When the app needs its next frame. Any input also calls for one at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Next {
    /// Nothing changes until there is input.
    OnInput,
    /// Nothing changes for this long.
    After(Duration),
    /// Things are moving, so call on the display's next frame. A frontend that draws neither glide nor
    /// effects may wait this long.
    Animate(Duration),
    /// The player has left. Stop calling.
    Quit,
}

/// The first screen.
pub(crate) enum Opening {
    Home,
    Round(Setup),
    #[cfg_attr(
        not(feature = "native"),
        expect(dead_code, reason = "only a command line opens on one")
    )]
    Replay(Recording),
}

impl Opening {
    fn open(self, context: &mut Context) -> Outcome {
        Ok(match self {
            Self::Home => Go::Stay,
            Self::Round(setup) => setups::start(setup, context)?,
            Self::Replay(recording) => Go::open(Watch::replay(recording, context)?),
        })
    }
}

/// How long to tell a frontend to wait when only an effect is moving.
const EFFECT_WAIT: Duration = Duration::from_millis(250);

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}

impl App {
    /// A game that opens on the home menu.
    pub fn new() -> Self {
        Self::opening_on(Opening::Home)
    }

    pub(crate) fn opening_on(opening: Opening) -> Self {
        Self {
            session: Session::default(),
            stack: Stack::new(),
            opening: Some(opening),
            has_begun: false,
            asked_server: None,
        }
    }

    /// Offers a bot of your own in the menus, and by its name to [`start`](Self::start). Its rounds are unranked.
    ///
    /// `make` is called for each round, on a thread of the bot's own. A bot forfeits if it panics, or takes over a second
    /// for a move and six for its first. WebAssembly has no threads, so there it must be quick and never panic.
    ///
    /// ```
    /// use snake_ai::Bot;
    /// use snake_app::{App, NewRound};
    /// use snake_core::{AnyPosition, Colour, Direction};
    ///
    /// struct Climber;
    ///
    /// impl Bot for Climber {
    ///     fn choose(&mut self, _: &AnyPosition, _: Colour) -> Direction {
    ///         Direction::Up
    ///     }
    /// }
    ///
    /// let app = App::new().with_bot("climber", || Climber).start(NewRound::new(["human", "climber"]))?;
    /// # Ok::<(), snake_app::RoundError>(())
    /// ```
    #[must_use]
    pub fn with_bot<B: Bot + Send + 'static>(
        mut self,
        name: &str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        self.session.own_bots.retain(|earlier| earlier.name != name);
        self.session.own_bots.push(OwnBot::rust(name, make));
        self
    }

    /// Opens this round in the next frame. Leaving it leads to the home menu.
    ///
    /// # Errors
    ///
    /// If it names an unknown bot or maze, has an option that does not apply, or cannot be played.
    pub fn start(mut self, round: NewRound) -> Result<Self, RoundError> {
        self.opening =
            Some(Opening::Round(round.setup(&self.session.own_bots).map_err(RoundError)?));
        Ok(self)
    }

    /// Takes the waiting input, plays the ticks that are due, and draws.
    pub fn frame(&mut self, frontend: &mut dyn Frontend) -> Next {
        let now = frontend.system().now();
        self.session.abilities = frontend.abilities();
        let context = &mut Context { session: &mut self.session, host: frontend, now };
        let stack = &mut self.stack;
        if let Some(opening) = self.opening.take() {
            if std::mem::replace(&mut self.has_begun, true) {
                stack.go(Ok(Go::Home), context);
            } else {
                context.begin();
            }
            self.asked_server.take().into_iter().for_each(|server| context.set_server(server));
            stack.go(opening.open(context), context);
            stack.note_changes(Cause::Key, context);
        }
        if !stack.front.screen.is_running() {
            context.check_date();
        }
        while let Some(input) = context.host.next_input() {
            stack.handle(input, context);
            if std::mem::take(&mut stack.wants_quit) {
                return Next::Quit;
            }
        }
        let outcome = stack.front.screen.update(context);
        stack.go(outcome, context);
        stack.note_changes(Cause::Clock, context);
        let polled = context.poll(stack.front.screen.is_running());
        let wakes = [stack.front.screen.next_change(now), stack.guard.closed_until(now), polled];

        let view = stack.view(context.session, now);
        context.host.draw(&view);
        match wakes.into_iter().flatten().min().map(|at| at.saturating_sub(now)) {
            wait if is_moving(&view) => Next::Animate(wait.unwrap_or(EFFECT_WAIT)),
            Some(wait) => Next::After(wait),
            None => Next::OnInput,
        }
    }

    /// After [`Next::Quit`], why something could not be saved, for a frontend that can still tell the player.
    pub fn unsaved(&self) -> Option<&str> {
        self.session.unsaved()
    }
}

fn is_moving(view: &View) -> bool {
    view.play.as_ref().is_some_and(|play| {
        !play.board.effects.is_empty() || play.board.snakes.iter().any(|snake| snake.glide < 1.0)
    })
}

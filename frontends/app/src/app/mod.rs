//! The state machine: a stack of screens, and the frame that drives it.

mod act;
mod handle;

use std::time::Duration;

use crate::screens::play::{Round, Setup};
use crate::screens::watch::{Show, Watch};
use crate::screens::{self, Menu, Place, Visit};
use crate::session::{Context, Session};
use crate::{Command, Frontend, Hint, ItemKind, Page, View};

/// The whole game. The host owns the loop, and calls [`App::frame`] when [`Next`] says so.
pub struct App {
    session: Session,
    screens: Screens,
    /// Taken by the first frame, which is the first to have a host.
    opening: Option<Opening>,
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
#[cfg_attr(
    not(feature = "native"),
    expect(dead_code, reason = "only a command line skips the menu")
)]
pub(crate) enum Opening {
    Home,
    Round(Setup),
    Watch(Show),
}

enum Screen {
    Page(Visit),
    Round(Box<Round>),
    Watch(Box<Watch>),
}

struct Layer {
    screen: Screen,
    /// The selected item of the screen's menu.
    selected: usize,
}

/// The screen in front, and those that Back leads through. The hindmost is always the home menu.
struct Screens {
    front: Layer,
    behind: Vec<Layer>,
    wants_quit: bool,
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
        let front = Layer { screen: Screen::Page(Visit::new(Place::Home)), selected: 0 };
        let screens = Screens { front, behind: Vec::new(), wants_quit: false };
        Self { session: Session::default(), screens, opening: Some(opening) }
    }

    /// Takes the waiting input, plays the ticks that are due, and draws.
    pub fn frame(&mut self, frontend: &mut dyn Frontend) -> Next {
        let now = frontend.system().now();
        self.session.abilities = frontend.abilities();
        let context = &mut Context { session: &mut self.session, host: frontend, now };
        if let Some(opening) = self.opening.take() {
            context.begin();
            self.screens.open(opening, context);
        }
        while let Some(input) = context.host.next_input() {
            self.screens.handle(input, context);
            if std::mem::take(&mut self.screens.wants_quit) {
                return Next::Quit;
            }
        }
        let next_change = self.screens.advance(context);
        let view = self.screens.view(context.session, now);
        context.host.draw(&view);

        let is_moving = view.play.is_some_and(|play| {
            !play.board.effects.is_empty()
                || play.board.snakes.iter().any(|snake| snake.glide < 1.0)
        });
        match next_change.map(|at| at.saturating_sub(now)) {
            wait if is_moving => Next::Animate(wait.unwrap_or(EFFECT_WAIT)),
            Some(wait) => Next::After(wait),
            None => Next::OnInput,
        }
    }

    /// After [`Next::Quit`], why something could not be saved, for a frontend that can still tell the player.
    pub fn unsaved(&self) -> Option<&str> {
        self.session.notice.as_deref().filter(|_| self.session.store.has_unwritten())
    }
}

impl Screens {
    fn open(&mut self, opening: Opening, context: &mut Context) {
        self.front.selected = screens::first_selected(context.session);
        let opened = match opening {
            Opening::Home => Ok(()),
            Opening::Round(setup) => self.play(setup, context),
            Opening::Watch(show) => self.watch(show, context),
        };
        context.report(opened);
    }

    fn push(&mut self, screen: Screen) {
        self.behind.push(std::mem::replace(&mut self.front, Layer { screen, selected: 0 }));
    }

    fn pop(&mut self) {
        if let Some(layer) = self.behind.pop() {
            self.front = layer;
        }
    }

    fn play(&mut self, setup: Setup, context: &mut Context) -> Result<(), String> {
        Round::new(setup, context).map(|round| self.push(Screen::Round(Box::new(round))))
    }

    fn watch(&mut self, show: Show, context: &mut Context) -> Result<(), String> {
        Watch::new(show, context).map(|watch| self.push(Screen::Watch(Box::new(watch))))
    }

    /// Plays what is due, and returns when the screen next changes by itself.
    fn advance(&mut self, context: &mut Context) -> Option<Duration> {
        match &mut self.front.screen {
            Screen::Page(_) => None,
            Screen::Round(round) => {
                round.advance(context);
                round.next_change(context.now)
            }
            Screen::Watch(watch) => {
                watch.advance(context);
                watch.next_change(context.now)
            }
        }
    }

    fn menu(&self, session: &Session, now: Duration) -> Option<Menu> {
        let mut menu = match &self.front.screen {
            Screen::Page(visit) => visit.menu(session, self.front.selected),
            Screen::Round(round) => round.menu(session, now)?,
            Screen::Watch(watch) => watch.menu(now)?,
        };
        menu.page.selected = self.front.selected.min(menu.actions.len() - 1);
        Some(menu)
    }

    fn view(&self, session: &Session, now: Duration) -> View {
        let (play, hints) = match &self.front.screen {
            Screen::Page(_) => (None, Vec::new()),
            Screen::Round(round) => (Some(round.view(session, now)), round.hints()),
            Screen::Watch(watch) => (Some(watch.view(session, now)), watch.hints()),
        };
        let page = self.menu(session, now).map(|menu| menu.page);
        View {
            play,
            hints: page.as_ref().map_or(hints, |page| self.menu_hints(page, session)),
            page,
            notice: session.notice.clone(),
            reduced_motion: session.save().settings.reduced_motion,
        }
    }

    fn menu_hints(&self, page: &Page, session: &Session) -> Vec<Hint> {
        let mut hints = vec![
            Hint::key("↑↓", "Move"),
            match page.items[page.selected].kind {
                ItemKind::Choice { .. } => Hint::key("←→", "Change"),
                ItemKind::Button | ItemKind::Text { .. } => Hint::key("Enter", "Choose"),
            },
        ];
        if !self.behind.is_empty() {
            hints.push(Hint::button("Esc", "Back", Command::Back));
        } else if session.abilities.quit {
            hints.push(Hint::key("Q", "Quit"));
        }
        hints
    }
}

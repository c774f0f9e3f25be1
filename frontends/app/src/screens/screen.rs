//! What the app asks of a screen.

use std::time::Duration;

use super::{Cursor, Menu};
use crate::input::keys::Intent;
use crate::options::{Choices, RoundOptions};
use crate::session::{Context, Session};
use crate::{Hint, Page, Play};

/// Where to go next, or what to tell the player about why not.
pub(crate) type Outcome = Result<Go, String>;

/// Finds one page's options among the choices.
pub(crate) type OptionsOf = fn(&mut Choices) -> &mut RoundOptions;

pub(crate) enum Go {
    Stay,
    /// Stay, and select the item that the menu opens on.
    Reselect,
    /// Stay, and show this part of a long list.
    TurnPage(usize),
    /// Show this screen in front of the present one.
    Open(Box<dyn AnyScreen>),
    /// Close this many screens.
    Back(usize),
    /// Close the present screen, and show this one.
    Replace(Box<dyn AnyScreen>),
    Home,
    Quit,
}

impl Go {
    pub(crate) fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub(crate) fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// A page, a round, or a round with a page in front of it. A page needs only [`menu`](Self::menu).
pub(crate) trait Screen: 'static {
    /// The page, if one is showing. It has at least one item.
    fn menu(&self, session: &Session, cursor: Cursor) -> Option<Menu<Self>>
    where
        Self: Sized;

    /// Does what is due. Called in each frame while the screen is in front.
    fn update(&mut self, _context: &mut Context) -> Outcome {
        Ok(Go::Stay)
    }

    /// When the screen next changes by itself.
    fn next_change(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Escape was pressed on its page.
    fn back(&mut self, _context: &mut Context) -> Outcome {
        Ok(Go::Back(1))
    }

    /// The screen is being closed.
    fn close(&mut self, _context: &mut Context) {}

    /// The game is being closed.
    fn quit(&mut self, context: &mut Context) {
        self.close(context);
    }

    /// The round, if one is showing.
    fn play(&self, _session: &Session, _now: Duration) -> Option<Play> {
        None
    }

    /// The keys that work while no page is showing.
    fn hints(&self) -> Vec<Hint> {
        Vec::new()
    }

    /// Something was pressed while no page was showing.
    fn handle(&mut self, _intent: Intent, _context: &mut Context) -> Outcome {
        Ok(Go::Stay)
    }

    /// The player can no longer see the screen.
    fn lose_focus(&mut self, _context: &mut Context) {}

    /// The options that its page sets, which take a maze file that is opened.
    fn options(&self) -> Option<OptionsOf> {
        None
    }

    /// Whether a person is steering a moving snake, so that no frame may be late.
    fn is_running(&self) -> bool {
        false
    }

    /// Whether it only shows bots or a replay, so that the next replay to be opened can take its place.
    fn is_watching(&self) -> bool {
        false
    }
}

/// A screen of any type. A menu's actions take the screen that built it, so they are run from here.
pub(crate) trait AnyScreen: Screen {
    fn page(&self, session: &Session, cursor: Cursor) -> Option<Page>;

    /// `option` is the index picked, if the item is a choice.
    fn activate(
        &mut self,
        cursor: Cursor,
        item: usize,
        option: usize,
        context: &mut Context,
    ) -> Outcome;

    /// The text of this item, if it is a text field.
    fn field(&mut self, session: &Session, cursor: Cursor, item: usize) -> Option<&mut String>;
}

impl<S: Screen> AnyScreen for S {
    fn page(&self, session: &Session, cursor: Cursor) -> Option<Page> {
        Some(self.menu(session, cursor)?.page)
    }

    fn activate(
        &mut self,
        cursor: Cursor,
        item: usize,
        option: usize,
        context: &mut Context,
    ) -> Outcome {
        let action = self.menu(context.session, cursor).and_then(|menu| menu.into_action(item));
        action.map_or(Ok(Go::Stay), |action| action(self, context, option))
    }

    fn field(&mut self, session: &Session, cursor: Cursor, item: usize) -> Option<&mut String> {
        self.menu(session, cursor)?.field(item).map(|field| field(self))
    }
}

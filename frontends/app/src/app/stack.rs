//! The screen in front, and those that Back leads through.

use std::time::Duration;

use crate::input::guard::{Cause, Guard};
use crate::screens::home::Home;
use crate::screens::{AnyScreen, Cursor, Go, Outcome};
use crate::session::{Context, Session};
use crate::{Command, Hint, ItemKind, Page, PageKind, View};

pub(super) struct Layer {
    pub(super) screen: Box<dyn AnyScreen>,
    pub(super) cursor: Cursor,
    /// The kind of page that it last showed.
    shown: Option<PageKind>,
}

impl Layer {
    fn new(screen: Box<dyn AnyScreen>) -> Self {
        Self { screen, cursor: Cursor::default(), shown: None }
    }
}

pub(super) struct Stack {
    pub(super) front: Layer,
    /// The hindmost is the home menu. Each has the label of the item on which it was left, since its items may have
    /// moved by the time that it is back.
    behind: Vec<(Layer, Option<String>)>,
    /// Whether another layer has come to the front, or its items have changed, since changes were last noted.
    has_moved: bool,
    page_id: u64,
    pub(super) guard: Guard,
    pub(super) wants_quit: bool,
}

impl Stack {
    pub(super) fn new() -> Self {
        Self {
            front: Layer::new(Box::new(Home::default())),
            behind: Vec::new(),
            has_moved: false,
            page_id: 0,
            guard: Guard::default(),
            wants_quit: false,
        }
    }

    pub(super) fn is_home(&self) -> bool {
        self.behind.is_empty()
    }

    pub(super) fn go(&mut self, outcome: Outcome, context: &mut Context) {
        match outcome {
            Err(problem) => context.tell(&problem),
            Ok(Go::Stay) => {}
            Ok(Go::Reselect) => (self.front.cursor.selected, self.has_moved) = (None, true),
            Ok(Go::TurnPage(page)) => self.front.cursor.page = page,
            Ok(Go::Open(screen)) => self.push(screen, context),
            Ok(Go::Back(count)) => self.pop(count, context),
            Ok(Go::Replace(screen)) => {
                self.pop(1, context);
                self.push(screen, context);
            }
            Ok(Go::Home) => {
                self.pop(self.behind.len(), context);
                self.front.cursor = Cursor::default();
            }
            Ok(Go::Quit) => self.quit(context),
        }
    }

    fn push(&mut self, screen: Box<dyn AnyScreen>, context: &mut Context) {
        let left_on =
            self.page(context.session).map(|mut page| page.items.swap_remove(page.selected).label);
        self.behind.push((std::mem::replace(&mut self.front, Layer::new(screen)), left_on));
        self.has_moved = true;
        if self.page(context.session).is_some() {
            context.refresh();
        }
    }

    fn pop(&mut self, count: usize, context: &mut Context) {
        for _ in 0..count {
            let Some((layer, left_on)) = self.behind.pop() else { return };
            std::mem::replace(&mut self.front, layer).screen.close(context);
            self.has_moved = true;
            self.front.cursor.selected = (self.page(context.session)).and_then(|page| {
                page.items.iter().position(|item| Some(&item.label) == left_on.as_ref())
            });
        }
    }

    /// The screens stay, in case frames go on. A round can be behind a replay that was opened in the middle of it.
    fn quit(&mut self, context: &mut Context) {
        self.behind.iter_mut().for_each(|(layer, _)| layer.screen.quit(context));
        self.front.screen.quit(context);
        context.flush();
        self.wants_quit = true;
    }

    /// If the player now sees another screen or page, guards it against presses that were meant for the last.
    pub(super) fn note_changes(&mut self, cause: Cause, context: &Context) {
        let kind = self.front.screen.page(context.session, self.front.cursor).map(|page| page.kind);
        let is_new_page = std::mem::replace(&mut self.front.shown, kind) != kind;
        if is_new_page {
            self.front.cursor.selected = None;
        }
        if std::mem::take(&mut self.has_moved) || is_new_page {
            self.page_id += 1;
            self.guard = Guard::new(cause, context.now);
        }
    }

    pub(super) fn page(&self, session: &Session) -> Option<Page> {
        let mut page = self.front.screen.page(session, self.front.cursor)?;
        page.id = self.page_id;
        page.selected =
            self.front.cursor.selected.unwrap_or(page.selected).min(page.items.len() - 1);
        page.items.iter_mut().for_each(|item| item.beside_previous &= session.abilities.rows);
        Some(page)
    }

    pub(super) fn view(&self, session: &Session, now: Duration) -> View {
        let page = self.page(session);
        View {
            play: self.front.screen.play(session, now),
            hints: page
                .as_ref()
                .map_or_else(|| self.front.screen.hints(), |page| self.page_hints(page, session)),
            page,
            notice: session.notice.clone(),
            can_go_back: !self.is_home(),
            reduced_motion: session.reduced_motion(),
        }
    }

    fn page_hints(&self, page: &Page, session: &Session) -> Vec<Hint> {
        let is_in_row = page.rows().any(|row| row.len() > 1 && row.contains(&page.selected));
        let mut hints = vec![
            Hint::key(if is_in_row { "↑↓←→" } else { "↑↓" }, "Move"),
            match page.items[page.selected].kind {
                ItemKind::Choice { .. } => Hint::key("←→", "Change"),
                ItemKind::Button | ItemKind::Text { .. } => Hint::key("Enter", "Choose"),
            },
        ];
        if !self.is_home() {
            hints.push(Hint::button("Esc", "Back", Command::Back));
        } else if session.abilities.quit {
            hints.push(Hint::key("Q", "Quit"));
        }
        hints
    }
}

//! Builds a page, together with what each of its items does.

use std::ops::Range;

use super::{Go, Outcome, Screen};
use crate::options::{Choices, Listed, labels};
use crate::session::{Context, Session};
use crate::{Item, ItemKind, Page, PageKind, Paging, TextPurpose};

/// The entries of a long list that show at once.
pub(super) const PER_PAGE: usize = 10;

/// Where the player is on a screen's page.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cursor {
    /// `None` until they leave the item that the menu opens on.
    pub(crate) selected: Option<usize>,
    /// Which part of a long list or of the help is showing.
    pub(crate) page: usize,
}

/// It takes the index of the option picked, if its item is a choice.
type Action<S> = Box<dyn FnOnce(&mut S, &mut Context, usize) -> Outcome>;
type Field<S> = fn(&mut S) -> &mut String;

/// A page of the screen `S`.
pub(crate) struct Menu<S> {
    /// Its `selected` is the item that the menu opens on.
    pub(crate) page: Page,
    actions: Vec<Action<S>>,
    fields: Vec<(usize, Field<S>)>,
}

impl<S: Screen> Menu<S> {
    pub(crate) fn new(title: &str) -> Self {
        Self::of_kind(PageKind::Plain, title)
    }

    pub(crate) fn of_kind(kind: PageKind, title: &str) -> Self {
        let page = Page { kind, title: title.into(), ..Page::default() };
        Self { page, actions: Vec::new(), fields: Vec::new() }
    }

    pub(crate) fn say(&mut self, paragraph: impl Into<String>) {
        self.page.text.push(paragraph.into());
    }

    /// Makes the next item the one that the menu opens on.
    pub(crate) fn open_on_next(&mut self) {
        self.page.selected = self.page.items.len();
    }

    fn item(&mut self, label: &str, kind: ItemKind, action: Action<S>) -> &mut Item {
        self.actions.push(action);
        self.page.items.push_mut(Item::new(label, kind))
    }

    pub(crate) fn button(
        &mut self,
        label: &str,
        action: impl FnOnce(&mut S, &mut Context) -> Outcome + 'static,
    ) -> &mut Item {
        self.item(label, ItemKind::Button, Box::new(|this, context, _| action(this, context)))
    }

    /// A button that opens another screen.
    pub(crate) fn link<T: Screen>(
        &mut self,
        label: &str,
        screen: impl FnOnce() -> T + 'static,
    ) -> &mut Item {
        self.button(label, |_, _| Ok(Go::open(screen())))
    }

    pub(crate) fn back(&mut self) -> &mut Item {
        self.button("Back", S::back)
    }

    /// A choice whose action takes the index of the option picked.
    pub(crate) fn options(
        &mut self,
        label: &str,
        options: Vec<String>,
        chosen: usize,
        action: impl FnOnce(&mut S, &mut Context, usize) -> Outcome + 'static,
    ) -> &mut Item {
        self.item(label, ItemKind::Choice { options, chosen }, Box::new(action))
    }

    pub(crate) fn choice<T: Listed>(
        &mut self,
        label: &str,
        value: T,
        set: impl FnOnce(&mut S, &mut Context, T) + 'static,
    ) -> &mut Item {
        self.options(label, labels::<T>(), value.index(), |this, context, at| {
            set(this, context, T::ALL[at]);
            Ok(Go::Stay)
        })
    }

    /// A choice that is remembered among the session's.
    pub(crate) fn remembered<T: Listed>(
        &mut self,
        label: &str,
        value: T,
        set: impl FnOnce(&mut Choices, T) + 'static,
    ) -> &mut Item {
        self.choice(label, value, |_, context, value| context.choose(|choices| set(choices, value)))
    }

    /// A text field, which the app edits through `field`. Enter moves on to a field just below it, or else submits.
    pub(crate) fn text(
        &mut self,
        label: &str,
        purpose: TextPurpose,
        value: &str,
        field: Field<S>,
        submit: impl FnOnce(&mut S, &mut Context) -> Outcome + 'static,
    ) -> &mut Item {
        self.fields.push((self.actions.len(), field));
        let value =
            if purpose.is_secret() { "•".repeat(value.chars().count()) } else { value.into() };
        let item = self.button(label, submit);
        (item.kind, item.purpose) = (ItemKind::Text { value }, Some(purpose));
        item
    }

    /// A choice among the parts of this screen, which are laid out alike.
    pub(crate) fn pages(&mut self, label: &str, names: Vec<String>, index: usize) {
        self.page.paging = Some(Paging { item: self.actions.len(), index, count: names.len() });
        self.options(label, names, index, |_, _, page| Ok(Go::TurnPage(page)));
    }

    /// The part of a list of `length` entries that belongs on this page. Adds a way to the others if there are any.
    pub(crate) fn paginate(&mut self, length: usize, cursor: Cursor) -> Range<usize> {
        let count = length.div_ceil(PER_PAGE).max(1);
        let page = cursor.page.min(count - 1);
        if count > 1 {
            self.pages(
                "Page",
                (1..=count).map(|number| format!("{number} of {count}")).collect(),
                page,
            );
        }
        page * PER_PAGE..length.min((page + 1) * PER_PAGE)
    }

    /// Puts the buttons from this one on two to a row, as far as they have no note.
    pub(crate) fn pair_up(&mut self, first: usize) {
        let mut has_room = false;
        for item in self.page.items.iter_mut().skip(first) {
            item.beside_previous = has_room && item.note.is_empty();
            has_room = !item.beside_previous && item.note.is_empty();
        }
    }

    pub(crate) fn offer_copy(&mut self, line: Option<&str>, session: &Session) {
        if let Some(line) = line.filter(|_| session.abilities.copy).map(String::from) {
            self.button("Copy Daily result", move |_, context| copy(&line, context));
        }
    }

    pub(super) fn into_action(self, item: usize) -> Option<Action<S>> {
        self.actions.into_iter().nth(item)
    }

    pub(super) fn field(&self, item: usize) -> Option<Field<S>> {
        self.fields.iter().find(|(index, _)| *index == item).map(|&(_, field)| field)
    }
}

pub(super) fn copy(text: &str, context: &mut Context) -> Outcome {
    context.host.copy(text).map_err(|cause| format!("Cannot copy: {cause}"))?;
    context.tell("Copied.");
    Ok(Go::Stay)
}

//! Shows a view: HTML for everything but the garden.

mod page;
mod play;

use snake_app::{Hint, ItemKind, Page, View};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{FocusOptions, HtmlElement, HtmlInputElement};

use crate::canvas::Painter;
use crate::dom::find;
use crate::markup::Node;

#[derive(Default)]
pub(crate) struct Screen {
    shown: Node,
    title: Option<String>,
    selected_control: Option<HtmlElement>,
    garden: Painter,
    picture: Painter,
}

impl Screen {
    pub(crate) fn show(&mut self, view: &View) {
        let wanted = screen(view);
        wanted.patch(&self.shown, &find("#screen").unwrap_throw());
        self.shown = wanted;

        if let Some(play) = &view.play {
            self.garden.paint(".garden", &play.board);
        }
        let title = view.page.as_ref().map(|page| page.title.clone());
        if let Some(page) = &view.page {
            if let Some(picture) = &page.picture {
                self.picture.paint(".picture", picture);
            }
            fill_text_field(page);
            self.follow_selection(title != self.title);
        }
        self.title = title;
    }

    /// Moves the focus when the selection moves. A new page is left scrolled to its heading.
    fn follow_selection(&mut self, new_page: bool) {
        let control = find::<HtmlElement>("[data-selected] [tabindex='0']");
        if control != self.selected_control
            && let Some(control) = &control
        {
            if new_page { focus_in_place(control) } else { control.focus().unwrap_throw() }
        }
        self.selected_control = control;
    }
}

pub(crate) fn focus_in_place(control: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    control.focus_with_options(&options).unwrap_throw();
}

fn fill_text_field(page: &Page) {
    for item in &page.items {
        // Writing the same text again would move the caret.
        if let ItemKind::Text { value } = &item.kind
            && let Some(field) = find::<HtmlInputElement>(".item input")
            && field.value() != *value
        {
            field.set_value(value);
        }
    }
}

fn screen(view: &View) -> Node {
    let notice = view.notice.as_deref().unwrap_or_default();
    let mut stage = Node::new("div", "stage");
    if let Some(play) = &view.play {
        let mut round = play::play(play, view.page.is_some());
        if view.page.is_none() {
            round = round.children(hints(&view.hints));
        }
        stage = stage.child(round);
    }
    if let Some(page) = &view.page {
        // A page has its own way back among its items.
        let keys = Node::new("p", "keys").children(view.hints.iter().map(|it| hint("span", it)));
        stage = stage.child(Node::new("div", "sheet").child(page::page(page)).child(keys));
    }
    Node::new("main", "")
        .with_if(view.reduced_motion, "data-reduced-motion", "")
        .child(Node::new("p", "notice").with("role", "alert").text(notice))
        .child(stage)
}

/// The hints that are buttons, and the rest.
fn hints(hints: &[Hint]) -> [Node; 2] {
    let buttons = hints.iter().filter_map(|it| Some(hint("button", it).carrying(it.command?)));
    let keys = hints.iter().filter(|it| it.command.is_none()).map(|it| hint("span", it));
    [Node::new("div", "buttons").children(buttons), Node::new("p", "keys").children(keys)]
}

fn hint(tag: &'static str, hint: &Hint) -> Node {
    Node::new(tag, "hint")
        .child(Node::new("kbd", "").text(hint.keys))
        .child(Node::new("span", "").text(hint.label))
}

/// The element that a [`Painter`] fills: one canvas for what stays, and one above it for what moves.
fn garden(class: &str, description: &str) -> Node {
    Node::new("div", class)
        .key(class)
        .with("role", "img")
        .with("aria-label", description)
        .child(Node::new("canvas", ""))
        .child(Node::new("canvas", ""))
}

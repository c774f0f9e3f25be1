//! Shows a view: HTML for everything but the garden.

mod item;
mod page;
mod play;
mod zoom;

use snake_app::{Hint, PageKind, View};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::canvas::Painter;
use crate::dom::{find, focus_in_place};
use crate::markup::Node;

#[derive(Default)]
pub(crate) struct Screen {
    shown: Node,
    selected_control: Option<HtmlElement>,
    garden: Painter,
    picture: Painter,
    thumbnails: Vec<Painter>,
}

impl Screen {
    pub(crate) fn show(&mut self, view: &View) {
        zoom::allow(view.page.is_some());
        let wanted = screen(view);
        wanted.patch(&self.shown, &find("#screen").unwrap_throw());
        self.shown = wanted;

        if let Some(play) = &view.play {
            self.garden.paint(".garden", &play.board);
        }
        if let Some(page) = &view.page {
            if let Some(picture) = &page.picture {
                self.picture.paint(".picture", picture);
            }
            self.thumbnails.resize_with(page.items.len(), Painter::default);
            for (index, (item, painter)) in page.items.iter().zip(&mut self.thumbnails).enumerate()
            {
                if let Some(picture) = &item.picture {
                    painter.paint(&format!("[data-item='{index}'] .thumbnail"), picture);
                }
            }
            self.follow_selection();
        }
    }

    /// Moves the focus when the selection moves, and scrolls no further than it must.
    fn follow_selection(&mut self) {
        let control = find::<HtmlElement>("[data-selected] [tabindex='0']");
        // What the pointer selected has the focus already, and must not slide from under it.
        if control != self.selected_control
            && control != find(":focus")
            && let (Some(control), Some(item)) = (&control, find::<Element>("[data-selected]"))
        {
            focus_in_place(control);
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            item.scroll_into_view_with_scroll_into_view_options(&options);
        }
        self.selected_control = control;
    }
}

fn screen(view: &View) -> Node {
    let notice = view.notice.as_deref().unwrap_or_default();
    let is_over = view.page.as_ref().is_some_and(|page| page.kind == PageKind::RoundOver);
    let mut stage = Node::new("div", "stage").with_if(is_over, "data-over", "");
    if let Some(play) = &view.play {
        let controls = view.page.is_none().then(|| hints(&view.hints));
        stage = stage.child(Node::new("div", "round").child(play::play(play, controls, is_over)));
    }
    if let Some(page) = &view.page {
        // A page has its own way back among its items.
        let keys = Node::new("p", "keys").children(view.hints.iter().map(|it| hint("span", it)));
        // A new sheet starts at its top, where the old one would keep its scroll position.
        stage = stage.child(
            Node::new("div", "sheet").key(&page.id.to_string()).child(page::page(page)).child(keys),
        );
    }
    Node::new("main", "")
        .with_if(view.reduced_motion, "data-reduced-motion", "")
        .with_if(zoom::is_zoomed(), "data-zoomed", "")
        .child(Node::new("p", "notice").with("role", "alert").text(notice))
        .child(stage)
}

/// The hints that are buttons, and the rest.
fn hints(hints: &[Hint]) -> [Node; 2] {
    let buttons = hints
        .iter()
        .filter_map(|it| Some(hint("button", it).with("data-command", it.command?.into())));
    let keys = hints.iter().filter(|it| it.command.is_none()).map(|it| hint("span", it));
    [Node::new("div", "buttons").children(buttons), Node::new("p", "keys").children(keys)]
}

fn hint(tag: &'static str, hint: &Hint) -> Node {
    Node::new(tag, "hint")
        .of_snake(hint.colour)
        .child(Node::new("kbd", "").text(hint.keys))
        .child(Node::new("span", "").text(hint.label))
}

//! A page as HTML: its heading, text, picture, table and menu.

use snake_app::art::Garden;
use snake_app::{BoardView, Item, ItemKind, Page, Table};

use crate::canvas::canvases;
use crate::markup::Node;

/// A choice whose options are longer than this together shows one at a time.
const LETTERS_SHOWN_AT_ONCE: usize = 56;

pub(super) fn page(page: &Page) -> Node {
    let paragraphs = page.text.iter().map(|text| Node::new("p", "").text(text));
    let words = Node::new("div", "words")
        .with("id", "words")
        .children(page.highlight.iter().map(|words| Node::new("p", "highlight").text(words)))
        .children(paragraphs);
    let about = Node::new("div", "about")
        .child(Node::new("h1", "").with("id", "title").text(&page.title))
        .child(words)
        .children(page.table.iter().map(table));
    let items = page.items.iter().enumerate();
    let menu = Node::new("div", "menu")
        .children(items.map(|(index, item)| menu_item(item, index, index == page.selected)));
    // Each item holds its own help for a screen reader.
    let help = page.items.iter().any(|item| !item.help.is_empty()).then(|| {
        let help = page.items.get(page.selected).map_or("", |item| item.help);
        Node::new("p", "selected-help").with("aria-hidden", "true").text(help)
    });
    Node::new("section", "page")
        .with("role", "dialog")
        .with("aria-labelledby", "title")
        .with("aria-describedby", "words")
        .child(about)
        .children(page.picture.iter().map(picture))
        .child(menu.children(help))
}

fn picture(board: &BoardView) -> Node {
    let bounds = Garden::of(board).bounds();
    let [width, height] = [bounds.width, bounds.height].map(|cells| (cells * 100.0) as u32);
    canvases("picture", "A picture of the garden")
        .with("style", &format!("aspect-ratio: {width} / {height}"))
}

fn table(table: &Table) -> Node {
    let heading = |scope, text: &String| Node::new("th", "").with("scope", scope).text(text);
    let header = Node::new("tr", "").children(table.header.iter().map(|name| heading("col", name)));
    let rows = table.rows.iter().enumerate().map(|(index, cells)| {
        Node::new("tr", "")
            .with_if(table.marked == Some(index), "aria-current", "true")
            .children(cells.first().map(|name| heading("row", name)))
            .children(cells.iter().skip(1).map(|cell| Node::new("td", "").text(cell)))
    });
    Node::new("table", "")
        .child(Node::new("thead", "").child(header))
        .child(Node::new("tbody", "").children(rows))
}

/// A row of the menu. Exactly one control in it has a `tabindex` of 0, and takes the focus for it.
fn menu_item(item: &Item, index: usize, selected: bool) -> Node {
    let help_id = format!("help-{index}");
    let control = |tag, class| Node::new(tag, class).with("aria-describedby", &help_id);
    let label = Node::new("span", "label").text(&item.label);
    let note = Node::new("span", "note").text(&item.note);
    // Hidden only from the control's name: it is still read out as its description.
    let help = Node::new("span", "help").with("id", &help_id).with("aria-hidden", "true");
    let content = match &item.kind {
        ItemKind::Button => {
            control("button", "press").with("tabindex", "0").child(label).child(note)
        }
        ItemKind::Choice { options, chosen } => {
            let letters: usize = options.iter().map(String::len).sum();
            let picker = if letters <= LETTERS_SHOWN_AT_ONCE { radio_buttons } else { stepper };
            let picker = picker(control("span", "options"), options, *chosen);
            Node::new("div", "choice")
                .child(label)
                .child(note)
                .child(picker.with("aria-label", &item.label))
        }
        ItemKind::Text { value } => Node::new("label", "field").child(label).child(note).child(
            control("input", "")
                .with("tabindex", "0")
                .with("value", value)
                .with("autocomplete", "off")
                .with("spellcheck", "false")
                .with("enterkeyhint", "go")
                .with("dir", "auto"),
        ),
    };
    Node::new("div", if item.starts_group { "item starts-group" } else { "item" })
        .with("data-item", &index.to_string())
        .with_if(selected, "data-selected", "")
        .child(content.child(help.text(item.help)))
}

fn radio_buttons(group: Node, options: &[String], chosen: usize) -> Node {
    group.with("role", "radiogroup").children(options.iter().enumerate().map(|(index, name)| {
        option_button(index, index == chosen)
            .with("role", "radio")
            .with("aria-checked", if index == chosen { "true" } else { "false" })
            .text(name)
    }))
}

/// The chosen option between a button for the one before and a button for the one after.
fn stepper(group: Node, options: &[String], chosen: usize) -> Node {
    let step = |by: usize, name| {
        option_button((chosen + by) % options.len(), false).with("aria-label", name)
    };
    let present = Node::new("output", "").with("tabindex", "0").text(&options[chosen]);
    group
        .with("role", "group")
        .child(step(options.len() - 1, "Previous"))
        .child(present)
        .child(step(1, "Next"))
}

fn option_button(index: usize, takes_focus: bool) -> Node {
    Node::new("button", "")
        .with("tabindex", if takes_focus { "0" } else { "-1" })
        .with("data-option", &index.to_string())
}

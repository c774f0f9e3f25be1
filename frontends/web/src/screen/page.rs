//! A page as HTML: its heading, text, picture, table and menu.

use snake_app::{Page, PageKind, Table};

use super::item::menu_item;
use crate::canvas::canvases;
use crate::markup::Node;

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
    // A gallery's items show their own pictures.
    let picture = page.picture.as_ref().filter(|_| page.kind != PageKind::Gallery);
    Node::new("section", "page")
        .with("data-kind", page.kind.into())
        .with_if(page.paging.is_some(), "data-paged", "")
        .with("role", "dialog")
        .with("aria-labelledby", "title")
        .with("aria-describedby", "words")
        .child(about)
        .children(picture.map(|board| canvases("picture", board)))
        .child(menu(page))
}

/// It is a form because password managers look for one.
fn menu(page: &Page) -> Node {
    let rows = page.rows().map(|row| {
        let starts_group = page.items[row.start].starts_group;
        Node::new("div", if starts_group { "row starts-group" } else { "row" })
            .children(row.map(|index| menu_item(&page.items[index], index, index == page.selected)))
    });
    // Each item holds its own help for a screen reader.
    let help = page.items.iter().any(|item| !item.help.is_empty()).then(|| {
        let help = page.items.get(page.selected).map_or("", |item| item.help);
        Node::new("p", "selected-help").with("aria-hidden", "true").text(help)
    });
    Node::new("form", "menu").with("method", "post").children(rows).children(help)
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
    Node::new("table", if table.has_figures { "figures" } else { "" })
        .child(Node::new("thead", "").child(header))
        .child(Node::new("tbody", "").children(rows))
}

//! One item of a menu as HTML.

use snake_app::{Item, ItemKind, TextPurpose};

use crate::canvas::canvases;
use crate::markup::Node;

/// A choice whose options are longer than this together shows one at a time.
const LETTERS_SHOWN_AT_ONCE: usize = 56;

/// Exactly one control in an item has a `tabindex` of 0, and takes the focus for it.
pub(super) fn menu_item(item: &Item, index: usize, selected: bool) -> Node {
    let help_id = format!("help-{index}");
    let control = |tag, class| Node::new(tag, class).with("aria-describedby", &help_id);
    let label = Node::new("span", "label").text(&item.label);
    let note = Node::new("span", "note").text(&item.note);
    // Hidden only from the control's name: it is still read out as its description.
    let help = Node::new("span", "help").with("id", &help_id).with("aria-hidden", "true");
    let content = match &item.kind {
        ItemKind::Button => control("button", "press")
            .with("type", "button")
            .with("tabindex", "0")
            .with_if(item.is_chosen, "aria-current", "true")
            .children(
                item.picture.iter().map(|it| canvases("thumbnail", it).with("aria-hidden", "true")),
            )
            .child(label)
            .child(note),
        ItemKind::Choice { options, chosen } => {
            let letters: usize = options.iter().map(String::len).sum();
            let picker = if letters <= LETTERS_SHOWN_AT_ONCE { radio_buttons } else { stepper };
            let picker = picker(control("span", "options"), options, *chosen);
            Node::new("div", "choice")
                .child(label)
                .child(note)
                .child(picker.with("aria-label", &item.label))
        }
        ItemKind::Text { value } => {
            let input = text_input(control("input", ""), item.purpose, value);
            Node::new("label", "field").child(label).child(note).child(input)
        }
    };
    Node::new("div", "item")
        .with("data-item", &index.to_string())
        .with_if(selected, "data-selected", "")
        .child(content.child(help.text(item.help)))
}

fn text_input(input: Node, purpose: Option<TextPurpose>, value: &str) -> Node {
    let (kind, autocomplete) = match purpose {
        Some(TextPurpose::Username) => ("text", "username"),
        Some(TextPurpose::Password) => ("password", "current-password"),
        Some(TextPurpose::NewPassword) => ("password", "new-password"),
        _ => ("text", "off"),
    };
    input
        .with("type", kind)
        .with("autocomplete", autocomplete)
        .with_if(autocomplete != "off", "name", autocomplete)
        // The view has only bullets for a password, so it can do no more than empty the field.
        .with_if(kind == "text" || value.is_empty(), "value", value)
        .with("tabindex", "0")
        .with("spellcheck", "false")
        .with("enterkeyhint", "go")
        .with("dir", "auto")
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
        .with("type", "button")
        .with("tabindex", if takes_focus { "0" } else { "-1" })
        .with("data-option", &index.to_string())
}

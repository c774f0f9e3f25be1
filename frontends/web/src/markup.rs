//! Describes HTML as plain values, and changes the document only where two descriptions differ.
//!
//! Nothing here parses markup, so a player's name can only ever be text. Elements that stay keep their focus,
//! their scroll position and their pixels.

use snake_app::Colour;
use snake_app::art::{Rgba, tint};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use crate::dom::document;

/// An element that holds either text or other elements.
#[derive(Default, PartialEq)]
pub(crate) struct Node {
    tag: &'static str,
    key: String,
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Node>,
}

impl Node {
    pub(crate) fn new(tag: &'static str, class: &str) -> Self {
        Self { tag, ..Self::default() }.with_if(!class.is_empty(), "class", class)
    }

    /// An element is replaced, and so announced afresh by a screen reader, when its key changes.
    pub(crate) fn key(mut self, key: &str) -> Self {
        self.key = key.into();
        self
    }

    pub(crate) fn with(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    pub(crate) fn with_if(self, wanted: bool, name: &'static str, value: &str) -> Self {
        if wanted { self.with(name, value) } else { self }
    }

    /// Names the snake that the element is about, and gives the styles its colour.
    pub(crate) fn of_snake(self, colour: Option<Colour>) -> Self {
        let Some(colour) = colour else { return self };
        self.with("data-colour", colour.into())
            .with("style", &format!("--colour:{}", css(tint(colour))))
    }

    pub(crate) fn text(mut self, text: &str) -> Self {
        self.text = text.into();
        self
    }

    pub(crate) fn child(mut self, child: Node) -> Self {
        self.children.push(child);
        self
    }

    pub(crate) fn children(self, children: impl IntoIterator<Item = Node>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Makes `element`, which `old` describes, into what `self` describes.
    pub(crate) fn patch(&self, old: &Node, element: &Element) {
        for (name, _) in &old.attributes {
            if !self.attributes.iter().any(|(kept, _)| kept == name) {
                element.remove_attribute(name).unwrap_throw();
            }
        }
        for attribute @ (name, value) in &self.attributes {
            if !old.attributes.contains(attribute) {
                set(element, name, value);
            }
        }
        if self.text != old.text {
            element.set_text_content(Some(&self.text));
        }
        if self.children != old.children {
            self.patch_children(old, element);
        }
    }

    fn patch_children(&self, old: &Node, element: &Element) {
        let mut next = element.first_element_child();
        for (index, child) in self.children.iter().enumerate() {
            let present = next.take();
            next = present.as_ref().and_then(Element::next_element_sibling);
            match present.zip(old.children.get(index)) {
                Some((present, old)) if old.tag == child.tag && old.key == child.key => {
                    child.patch(old, &present);
                }
                Some((present, _)) => {
                    present.replace_with_with_node_1(&child.create()).unwrap_throw();
                }
                None => element.append_with_node_1(&child.create()).unwrap_throw(),
            }
        }
        while let Some(surplus) = next {
            next = surplus.next_element_sibling();
            surplus.remove();
        }
    }

    fn create(&self) -> Element {
        let element = document().create_element(self.tag).unwrap_throw();
        self.patch(&Node::default(), &element);
        element
    }
}

pub(crate) fn css(Rgba { r, g, b, a }: Rgba) -> String {
    format!("#{:08x}", u32::from_be_bytes([r, g, b, a]))
}

fn set(element: &Element, name: &str, value: &str) {
    match (name, element.dyn_ref::<HtmlInputElement>()) {
        // Writing the same text again would move the caret.
        ("value", Some(input)) if input.value() == value => {}
        ("value", Some(input)) => input.set_value(value),
        // A Content-Security-Policy forbids the attribute, but not the property.
        ("style", _) => element.unchecked_ref::<HtmlElement>().style().set_css_text(value),
        _ => element.set_attribute(name, value).unwrap_throw(),
    }
}

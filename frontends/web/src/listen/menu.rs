//! Buttons, choices and the text field.

use snake_app::{Command, Input};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, PointerEvent};

use crate::dom::{around, find, on, window};
use crate::frames::send;
use crate::names::Named;
use crate::screen::focus_in_place;

pub(super) fn listen() {
    let window = window();
    on(&window, "click", |event: Event| {
        if let Some(input) = clicked(&event) {
            send(input);
        }
    });
    on(&window, "focusin", |event: Event| {
        if let Some(item) = unselected_item(&event).as_ref().and_then(item_index) {
            send(Input::Select(item));
        }
    });
    on(&window, "pointermove", |event: PointerEvent| {
        let typing = find::<Element>("input:focus").is_some();
        if event.pointer_type() == "mouse"
            && !typing
            && let Some(item) = unselected_item(&event)
            && let Ok(Some(control)) = item.query_selector("[tabindex='0']")
        {
            focus_in_place(control.unchecked_ref());
        }
    });
    on(&window, "input", |event: Event| {
        if let Some(field) = around(&event, ".item input") {
            send(Input::SetText(field.unchecked_into::<HtmlInputElement>().value()));
        }
    });
    // A button that kept the focus after a click would take Enter and Space from the game.
    on(&window, "mousedown", |event: Event| {
        if around(&event, "[data-command], .pad").is_some() {
            event.prevent_default();
        }
    });
}

fn clicked(event: &Event) -> Option<Input> {
    let button = around(event, "button")?;
    if let Some(command) = Command::of(&button) {
        return Some(Input::Command(command));
    }
    let item = item_index(&around(event, ".item")?)?;
    Some(match number(&button, "data-option") {
        Some(option) => Input::Choose { item, option },
        None => Input::Activate(item),
    })
}

fn unselected_item(event: &Event) -> Option<Element> {
    around(event, ".item:not([data-selected])")
}

fn item_index(item: &Element) -> Option<usize> {
    number(item, "data-item")
}

fn number(element: &Element, attribute: &str) -> Option<usize> {
    element.get_attribute(attribute)?.parse().ok()
}

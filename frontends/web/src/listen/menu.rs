//! Buttons, choices and the text field.

use snake_app::{Command, Input};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, InputEvent, PointerEvent};

use crate::dom::{around, find, focus_in_place, on, window};
use crate::inputs::send;
use crate::names::Named;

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
    for edited in ["input", "compositionend"] {
        on(&window, edited, |event: Event| {
            // What an input method has yet to convert is not the player's text.
            if !event.dyn_ref().is_some_and(InputEvent::is_composing)
                && let Some(field) = around(&event, ".item input")
            {
                send(Input::SetText(field.unchecked_into::<HtmlInputElement>().value()));
            }
        });
    }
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

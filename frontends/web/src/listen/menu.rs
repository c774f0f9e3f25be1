//! Buttons, choices, text fields and the timeline.

use snake_app::Input;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, InputEvent, PointerEvent};

use crate::dom::{around, data, find, focus_in_place, on, position, window};
use crate::inputs::send;

pub(super) fn listen() {
    let window = window();
    on(&window, "click", |event: PointerEvent| {
        // A key or a screen reader clicks with no pointer.
        if let Some(input) = around(&event, "button").and_then(|button| meaning(&button)) {
            send(if event.detail() == 0 { input } else { input.at(position(&event)) });
        }
    });
    on(&window, "focusin", |event: Event| {
        if let Some(item) = unselected_item(&event).and_then(|item| data(&item, "item")) {
            send(Input::Select(item));
        }
    });
    on(&window, "pointermove", |event: PointerEvent| {
        let typing = find::<Element>(".field input:focus").is_some();
        if event.pointer_type() == "mouse"
            && !typing
            && let Some(item) = unselected_item(&event)
            && let Ok(Some(control)) = item.query_selector("[tabindex='0']")
        {
            focus_in_place(control.unchecked_ref());
        }
    });
    for name in ["input", "compositionend"] {
        on(&window, name, |event: Event| {
            // What an input method has yet to convert is not the player's text.
            if !event.dyn_ref().is_some_and(InputEvent::is_composing)
                && let Some(input) = edited(&event)
            {
                send(input);
            }
        });
    }
    // A password manager may submit the form itself, which presses the button below the fields.
    on(&window, "submit", |event: Event| {
        event.prevent_default();
        if let Some(input) = find(".row:has(.field) + .row .press").as_ref().and_then(meaning) {
            send(input);
        }
    });
    // A button that kept the focus after a click would take Enter and Space from the game. An option that
    // took it would scroll its row from under the finger before the click.
    on(&window, "mousedown", |event: Event| {
        if around(&event, "[data-command], .pad, .options button").is_some() {
            event.prevent_default();
        }
    });
}

/// What pressing a button asks for.
pub(super) fn meaning(button: &Element) -> Option<Input> {
    Some(match (data(button, "command"), data(button, "item"), data(button, "option")) {
        (Some(command), ..) => Input::Command(command),
        (_, item, Some(option)) => Input::Choose { item: item?, option },
        (_, item, None) => Input::Activate(item?),
    })
}

fn edited(event: &Event) -> Option<Input> {
    let field = around(event, "#screen input")?;
    let text = field.unchecked_ref::<HtmlInputElement>().value();
    Some(match data(&field, "item") {
        Some(item) => Input::SetField { item, text },
        None => Input::Seek(text.parse().ok()?),
    })
}

fn unselected_item(event: &Event) -> Option<Element> {
    around(event, ".item:not([data-selected])")
}

//! A finger's tap on a button. Browsers make no click of one that follows a flick, or while another finger is down.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, PointerEvent};

use super::menu::meaning;
use crate::dom::{around, document, on, position, window};
use crate::inputs::send;

thread_local! {
    /// The button on which each finger came down.
    static PRESSED: RefCell<Vec<(i32, Element)>> = RefCell::default();
}

pub(super) fn listen() {
    let window = window();
    on(&window, "pointerdown", |event: PointerEvent| {
        lift(&event);
        // Where a page scrolls, only the browser knows a tap from a touch that stops the scrolling.
        let scrolls = |sheet: Element| sheet.scroll_height() > sheet.client_height();
        if event.pointer_type() == "touch"
            && !around(&event, ".sheet").is_some_and(scrolls)
            && let Some(button) = around(&event, "button:not(.pad *)")
        {
            PRESSED.with_borrow_mut(|pressed| pressed.push((event.pointer_id(), button)));
        }
    });
    on(&window, "pointercancel", |event: PointerEvent| drop(lift(&event)));
    on(&window, "pointerup", |event: PointerEvent| {
        let Some(button) = lift(&event) else { return };
        let at = position(&event);
        if button.contains(document().element_from_point(at.x, at.y).as_deref())
            && let Some(input) = meaning(&button)
        {
            prevent_own_click(&button);
            send(input.at(at));
        }
    });
}

fn lift(event: &PointerEvent) -> Option<Element> {
    PRESSED.with_borrow_mut(|pressed| {
        let index = pressed.iter().position(|(finger, _)| *finger == event.pointer_id())?;
        Some(pressed.swap_remove(index).1)
    })
}

/// The browser's click would land on the next screen. The button may leave the document, so it listens itself.
fn prevent_own_click(button: &Element) {
    let prevent = Closure::once_into_js(|end: Event| {
        if end.cancelable() {
            end.prevent_default();
        }
    });
    let once = AddEventListenerOptions::new();
    once.set_once(true);
    let _ = button.add_event_listener_with_callback_and_add_event_listener_options(
        "touchend",
        prevent.unchecked_ref(),
        &once,
    );
}

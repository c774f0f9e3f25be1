//! Short ways to the parts of the browser that every module needs.

use std::str::FromStr;

use snake_app::Point;
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Document, Element, Event, EventTarget, FocusOptions, HtmlElement,
    PointerEvent, Window,
};

pub(crate) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

/// The first element that matches a CSS selector.
pub(crate) fn find<T: JsCast>(selector: &str) -> Option<T> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Whether a CSS media query holds.
pub(crate) fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// The innermost element that matches a CSS selector and holds the event's target.
pub(crate) fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// The value of a `data-` attribute of the element, or of the nearest one around it that has it.
pub(crate) fn data<T: FromStr>(element: &Element, name: &str) -> Option<T> {
    let attribute = format!("data-{name}");
    element.closest(&format!("[{attribute}]")).ok()??.get_attribute(&attribute)?.parse().ok()
}

pub(crate) fn position(event: &PointerEvent) -> Point {
    Point::new(event.client_x() as f32, event.client_y() as f32)
}

/// Calls `handler` on every such event at or below the target, even one that does not bubble, for as long as the
/// page lives.
pub(crate) fn on<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    let listener: Box<dyn Fn(JsValue)> = Box::new(move |event| handler(event.unchecked_into()));
    target
        .add_event_listener_with_callback_and_add_event_listener_options(
            name,
            Closure::wrap(listener).into_js_value().unchecked_ref(),
            &options,
        )
        .unwrap_throw();
}

pub(crate) fn focus_in_place(control: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    control.focus_with_options(&options).unwrap_throw();
}

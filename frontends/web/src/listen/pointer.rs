//! Fingers and the mouse in a round: swipes, and the arrow pads.

use std::cell::RefCell;

use snake_app::{Colour, Input, Play, Point, Pointers, Surface};
use web_sys::{Element, Event, PointerEvent};

use crate::dom::{around, data, find, on, position, window};
use crate::inputs::send;

thread_local! {
    static POINTERS: RefCell<Pointers> = RefCell::default();
    static ROUND: RefCell<Option<Play>> = RefCell::default();
}

/// Says which round is on the screen. With none, a stroke that is under way ends, so that it moves no menu.
pub(crate) fn steer(round: Option<&Play>) {
    ROUND.set(round.cloned());
    if round.is_none() {
        POINTERS.with_borrow_mut(Pointers::clear);
    }
}

pub(super) fn listen() {
    let window = window();
    on(&window, "pointerdown", |event: PointerEvent| {
        if let Some(surface) = surface(&event) {
            track(|pointers| pointers.press(event.pointer_id().into(), position(&event), surface));
        }
    });
    on(&window, "pointermove", |event: PointerEvent| {
        track(|pointers| pointers.drag(event.pointer_id().into(), position(&event)));
    });
    for lifted in ["pointerup", "pointercancel"] {
        on(&window, lifted, |event: PointerEvent| {
            track(|pointers| {
                pointers.release(event.pointer_id().into());
                None
            });
        });
    }
    // A screen reader or a switch clicks with no pointer.
    on(&window, "click", |event: PointerEvent| {
        if let (0, Some(arrow)) = (event.detail(), around(&event, ".pad button"))
            && let (Some(colour), Some(direction)) =
                (data(&arrow, "colour"), data(&arrow, "direction"))
        {
            send(Input::Steer(colour, direction));
        }
    });
    // A thumb that rests on a pad is not asking for a menu.
    on(&window, "contextmenu", |event: Event| {
        if around(&event, ".pad").is_some() {
            event.prevent_default();
        }
    });
}

fn surface(event: &PointerEvent) -> Option<Surface> {
    if event.button() != 0 || around(event, "[data-command]").is_some() {
        return None;
    }
    if let Some(pad) = around(event, ".pad") {
        let bounds = pad.get_bounding_client_rect();
        let corner = Point::new(bounds.x() as f32, bounds.y() as f32);
        let centre = corner + Point::new(bounds.width() as f32, bounds.height() as f32) * 0.5;
        let radius = pad.client_width() as f32 / 2.0;
        return Some(Surface::Pad { colour: data(&pad, "colour")?, centre, radius });
    }
    let (screen, at) = (around(event, ".play")?, position(event));
    let start =
        Point::new(at.x / screen.client_width() as f32, at.y / screen.client_height() as f32);
    ROUND.with_borrow(|round| round.as_ref()?.swiper(start)).map(Surface::Garden)
}

fn track(update: impl FnOnce(&mut Pointers) -> Option<Input>) {
    let turn = POINTERS.with_borrow_mut(update);
    for colour in Colour::ALL {
        if let Some(pad) = find::<Element>(&format!(".pad[data-colour={colour}]")) {
            let held = POINTERS.with_borrow(|pointers| pointers.held(colour));
            let _ = pad.set_attribute("data-held", held.map_or("", Into::into));
        }
    }
    if let Some(turn) = turn {
        send(turn);
    }
}

//! Turns the browser's events into the app's inputs.

mod history;
mod keys;
mod menu;
mod pointer;
mod taps;

use snake_app::Input;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, HtmlCanvasElement, HtmlInputElement, StorageEvent};

use crate::dom::{around, document, find, on, window};
use crate::files;
use crate::inputs::{run_frame, send};
use crate::system::SAVE_KEY;

pub(crate) use history::catch_back;
pub(crate) use pointer::steer;

pub(crate) fn start() {
    history::listen();
    keys::listen();
    menu::listen();
    pointer::listen();
    taps::listen();
    listen_to_the_tab();
    listen_for_files();
    listen_to_the_display();
}

fn listen_to_the_tab() {
    let window = window();
    for (name, input) in [("blur", Input::FocusLost), ("focus", Input::FocusGained)] {
        on(&window, name, move |event: Event| {
            // The focus may only have moved within the page.
            if around(&event, "*").is_none() {
                send(input.clone());
            }
        });
    }
    on(&document(), "visibilitychange", |_: Event| {
        send(if document().hidden() { Input::FocusLost } else { Input::FocusGained });
    });
    // This input makes the app read the save anew, and send what waits for the network.
    on(&window, "online", |_: Event| send(Input::FocusGained));
    on(&window, "storage", |event: StorageEvent| {
        if event.key().is_none_or(|key| key == SAVE_KEY) {
            send(Input::FocusGained);
        }
    });
    on(&window, "pagehide", |_: Event| send(Input::Close));
}

fn listen_for_files() {
    let window = window();
    on(&window, "change", |_: Event| {
        if let Some(picker) = find::<HtmlInputElement>("#picker") {
            files::open(picker.files());
            // Otherwise picking the same file again would be no change.
            picker.set_value("");
        }
    });
    on(&window, "dragover", |event: Event| event.prevent_default());
    on(&window, "drop", |event: DragEvent| {
        event.prevent_default();
        files::open(event.data_transfer().and_then(|dropped| dropped.files()));
    });
}

fn listen_to_the_display() {
    on(&window(), "resize", |_: Event| run_frame());
    if let Some(viewport) = window().visual_viewport() {
        on(&viewport, "resize", |_: Event| run_frame());
    }
    // Turning the phone moves the pads from under the thumbs.
    on_media_change("(orientation: portrait)", || send(Input::FocusLost));
    on_media_change("(prefers-reduced-motion)", run_frame);
    // A browser that is short of memory wipes canvases. One with no width is painted anew.
    on(&window(), "contextrestored", |event: Event| {
        if let Some(canvas) = around(&event, "canvas") {
            canvas.unchecked_into::<HtmlCanvasElement>().set_width(0);
            run_frame();
        }
    });
    // A window that moves to another display can change its pixel ratio with no resize.
    for ratio in ["1.1", "1.4", "1.6", "1.9", "2.1", "2.6"] {
        on_media_change(&format!("(min-resolution: {ratio}dppx)"), run_frame);
    }
}

fn on_media_change(query: &str, handler: fn()) {
    if let Ok(Some(query)) = window().match_media(query) {
        on(&query, "change", move |_: Event| handler());
    }
}

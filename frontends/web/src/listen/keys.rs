//! The keyboard.

use snake_app::Direction::{Down, Left, Right, Up};
use snake_app::{Input, Key, KeyCode};
use web_sys::KeyboardEvent;

use crate::dom::{around, on, window};
use crate::inputs::send;

const INPUT_METHOD_KEY_CODE: u32 = 229;

pub(super) fn listen() {
    on(&window(), "keydown", |event: KeyboardEvent| {
        let key = key(&event);
        if belongs_to_the_browser(&event, key) {
            return;
        }
        if !matches!(key.code, KeyCode::Other | KeyCode::Unknown) {
            event.prevent_default();
        }
        send(Input::Key(key));
    });
}

fn key(event: &KeyboardEvent) -> Key {
    let meaning = event.key();
    // These go by meaning, so that the number pad and a remapped Caps Lock work.
    let code = match meaning.as_str() {
        "ArrowUp" => KeyCode::Arrow(Up),
        "ArrowDown" => KeyCode::Arrow(Down),
        "ArrowLeft" => KeyCode::Arrow(Left),
        "ArrowRight" => KeyCode::Arrow(Right),
        "Enter" => KeyCode::Enter,
        " " => KeyCode::Space,
        "Escape" => KeyCode::Escape,
        "Backspace" => KeyCode::Backspace,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "PageUp" => KeyCode::PageUp,
        "PageDown" => KeyCode::PageDown,
        _ => match event.code().as_str() {
            "KeyW" => KeyCode::Wasd(Up),
            "KeyS" => KeyCode::Wasd(Down),
            "KeyA" => KeyCode::Wasd(Left),
            "KeyD" => KeyCode::Wasd(Right),
            "KeyI" => KeyCode::Ijkl(Up),
            "KeyK" => KeyCode::Ijkl(Down),
            "KeyJ" => KeyCode::Ijkl(Left),
            "KeyL" => KeyCode::Ijkl(Right),
            "KeyT" => KeyCode::Tfgh(Up),
            "KeyG" => KeyCode::Tfgh(Down),
            "KeyF" => KeyCode::Tfgh(Left),
            "KeyH" => KeyCode::Tfgh(Right),
            "" | "Unidentified" => KeyCode::Unknown,
            _ => KeyCode::Other,
        },
    };
    Key { code, text: meaning.parse().ok(), repeat: event.repeat() }
}

fn belongs_to_the_browser(event: &KeyboardEvent, key: Key) -> bool {
    // Safari ends a composition before the Enter that confirms it, which only its key code gives away.
    let is_composing = event.is_composing() || event.key_code() == INPUT_METHOD_KEY_CODE;
    if event.ctrl_key() || event.alt_key() || event.meta_key() || is_composing {
        return true;
    }
    match key.code {
        KeyCode::Escape | KeyCode::Arrow(Up | Down) => false,
        // A button that the player reached with Tab presses itself.
        KeyCode::Enter => around(event, "[data-command]").is_some(),
        KeyCode::Space => around(event, "[data-command], .field").is_some(),
        KeyCode::Home | KeyCode::End | KeyCode::PageUp | KeyCode::PageDown => {
            around(event, ".sheet").is_some()
        }
        // Such as Tab and Shift.
        KeyCode::Other | KeyCode::Unknown if key.text.is_none() => true,
        _ => around(event, ".field").is_some(),
    }
}

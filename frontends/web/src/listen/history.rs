//! The browser's Back, which does what Escape does.
//!
//! While there is a screen to go back to, the tab stands on one history entry of the game's own.

use std::cell::Cell;

use snake_app::{Command, Input};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::dom::{on, window};
use crate::inputs::{run_frame, send};

#[derive(Clone, Copy)]
enum Travel {
    Settled,
    /// The player has just gone back from the game's entry.
    ByPlayer,
    /// The game has asked to move, and the browser has yet to do it.
    ByGame,
}

thread_local! {
    static TRAVEL: Cell<Travel> = const { Cell::new(Travel::Settled) };
}

pub(super) fn listen() {
    on(&window(), "popstate", |_: Event| match TRAVEL.replace(Travel::Settled) {
        Travel::Settled if !is_on_own_entry() => {
            TRAVEL.set(Travel::ByPlayer);
            send(Input::Command(Command::Back));
        }
        _ => run_frame(),
    });
}

/// Moves to the game's own entry, or off it.
pub(crate) fn catch_back(wanted: bool) -> Result<(), JsValue> {
    let history = window().history()?;
    match (TRAVEL.replace(Travel::ByGame), wanted, is_on_own_entry()) {
        (Travel::ByGame, ..) => Ok(()),
        (_, false, true) => history.back(),
        // Chromium's Back skips an entry that was added with no touch or key before it, so use the old one.
        (Travel::ByPlayer, true, false) => history.forward(),
        (_, wanted, is_there) => {
            TRAVEL.set(Travel::Settled);
            if wanted && !is_there { history.push_state(&JsValue::TRUE, "") } else { Ok(()) }
        }
    }
}

fn is_on_own_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

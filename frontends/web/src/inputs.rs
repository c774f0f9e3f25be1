//! The inputs that wait for the app. It stands between the listeners and the loop, so that neither knows the other.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use snake_app::Input;

thread_local! {
    // Apart from the game, because drawing can move the focus, whose events arrive in mid-frame.
    static WAITING: RefCell<VecDeque<Input>> = RefCell::default();
    static RUN_FRAME: Cell<fn()> = Cell::new(|| ());
}

pub(crate) fn deliver_to(run_frame: fn()) {
    RUN_FRAME.set(run_frame);
}

/// Hands the app an input before the event that caused it ends. A page that is closing gets no later chance, and
/// browsers allow sound, the clipboard and the file picker only in answer to the player.
pub(crate) fn send(input: Input) {
    WAITING.with_borrow_mut(|inputs| inputs.push_back(input));
    run_frame();
}

pub(crate) fn run_frame() {
    RUN_FRAME.get()();
}

pub(crate) fn next() -> Option<Input> {
    WAITING.with_borrow_mut(VecDeque::pop_front)
}

pub(crate) fn are_waiting() -> bool {
    WAITING.with_borrow(|inputs| !inputs.is_empty())
}

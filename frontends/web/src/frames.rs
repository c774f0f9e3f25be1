//! The loop: a frame at once for each input, and otherwise only when the app asks for one.

use std::cell::RefCell;

use js_sys::Function;
use snake_app::{App, Next};
use wasm_bindgen::prelude::*;

use crate::dom::window;
use crate::host::Host;
use crate::inputs;

thread_local! {
    static GAME: RefCell<Game> = RefCell::new(Game::new());
}

/// Runs a frame, unless one is running.
pub(crate) fn run() {
    GAME.with(|game| {
        if let Ok(mut game) = game.try_borrow_mut() {
            game.frame();
        }
    });
}

struct Game {
    app: App,
    host: Host,
    run: Function,
    booked: Option<Booking>,
}

/// The browser's handle on the next frame.
enum Booking {
    Timer(i32),
    Animation(i32),
}

impl Game {
    fn new() -> Self {
        let run = Closure::<dyn Fn()>::new(run).into_js_value().unchecked_into();
        Self { app: App::new(), host: Host::default(), run, booked: None }
    }

    fn frame(&mut self) {
        let window = window();
        match self.booked.take() {
            Some(Booking::Timer(handle)) => window.clear_timeout_with_handle(handle),
            Some(Booking::Animation(handle)) => {
                window.cancel_animation_frame(handle).unwrap_throw();
            }
            None => {}
        }
        let mut next = self.app.frame(&mut self.host);
        while inputs::are_waiting() {
            next = self.app.frame(&mut self.host);
        }
        self.booked = match next {
            Next::OnInput | Next::Quit => None,
            Next::Animate(_) => {
                window.request_animation_frame(&self.run).ok().map(Booking::Animation)
            }
            Next::After(wait) => {
                let millis = (wait.as_secs_f64() * 1000.0).ceil() as i32;
                let timer =
                    window.set_timeout_with_callback_and_timeout_and_arguments_0(&self.run, millis);
                timer.ok().map(Booking::Timer)
            }
        };
    }
}

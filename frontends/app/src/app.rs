//! The state machine.

use std::time::Duration;

use crate::{Frontend, Input, Page, View};

/// The whole game. The host owns the loop, and calls [`App::frame`] when [`Next`] says so.
#[derive(Default)]
pub struct App {}

/// When the app needs its next frame. Any input also calls for one at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Next {
    /// Nothing changes until there is input.
    OnInput,
    /// Nothing changes for this long.
    After(Duration),
    /// Things are moving, so call on the display's next frame. A frontend that draws neither glide nor
    /// effects may wait this long.
    Animate(Duration),
    /// The player has left, and everything is saved.
    Quit,
}

impl App {
    /// A game that opens on the home menu.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the waiting input, plays the ticks that are due, and draws.
    pub fn frame(&mut self, frontend: &mut dyn Frontend) -> Next {
        while let Some(input) = frontend.next_input() {
            if input == Input::Close {
                return Next::Quit;
            }
        }
        frontend.draw(&View {
            play: None,
            page: Some(Page { title: "Snake".into(), ..Page::default() }),
            notice: None,
            hints: Vec::new(),
            reduced_motion: false,
        });
        Next::OnInput
    }
}

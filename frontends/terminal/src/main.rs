//! Snake in the terminal. This crate only listens and draws: the game is `snake-app`.

mod draw;
mod events;
mod screen;

use std::collections::VecDeque;
use std::io;
use std::process::ExitCode;

use anyhow::Context;
use snake_app::native::{self, Desktop};
use snake_app::{Abilities, App, Frontend, Input, KeyCode, Next, Sound, System, View};

use crate::draw::{Fit, Theme};
use crate::events::Events;
use crate::screen::Screen;

fn main() -> ExitCode {
    native::run("snake", play)
}

fn play(mut app: App, desktop: Desktop) -> anyhow::Result<()> {
    // Signals are caught before the terminal is changed, so that none can leave it that way.
    let events = Events::catch_signals().context("cannot catch signals")?;
    let mut terminal = Terminal {
        screen: Screen::open()?,
        theme: Theme::from_environment(),
        desktop,
        inputs: VecDeque::new(),
        fit: Fit::Fits,
        failure: None,
    };
    events.read_terminal();
    loop {
        let timeout = match app.frame(&mut terminal) {
            Next::Quit => break,
            Next::OnInput => None,
            Next::After(wait) | Next::Animate(wait) => Some(wait),
        };
        if terminal.inputs.is_empty() {
            events.wait(timeout).for_each(|input| terminal.hear(input));
        }
    }
    let failure = terminal.failure.take();
    drop(terminal);
    if let Some(notice) = app.unsaved() {
        eprintln!("snake: {notice}");
    }
    failure.map_or(Ok(()), Err).context("the terminal failed")
}

struct Terminal {
    screen: Screen,
    theme: Theme,
    desktop: Desktop,
    inputs: VecDeque<Input>,
    fit: Fit,
    failure: Option<io::Error>,
}

impl Terminal {
    fn hear(&mut self, input: io::Result<Input>) {
        match input {
            // Nobody should steer a snake, or work a menu, that they cannot see.
            Ok(Input::Key(key)) if self.fit == Fit::TooSmall && key.code != KeyCode::Escape => {}
            Ok(input) => self.inputs.push_back(input),
            Err(error) => self.fail(error),
        }
    }

    /// Closes the game in the ordinary way, which keeps the score.
    fn fail(&mut self, error: io::Error) {
        self.failure.get_or_insert(error);
        self.inputs.push_back(Input::Close);
    }
}

impl Frontend for Terminal {
    fn next_input(&mut self) -> Option<Input> {
        self.inputs.pop_front()
    }

    fn draw(&mut self, view: &View) {
        let before = self.fit;
        let drawn = self.screen.draw(|buffer| self.fit = draw::view(view, self.theme, buffer));
        if let Err(error) = drawn {
            self.fail(error);
        }
        if (before, self.fit) == (Fit::Fits, Fit::TooSmall) {
            self.inputs.push_back(Input::FocusLost);
        }
    }

    fn system(&mut self) -> &mut dyn System {
        &mut self.desktop
    }

    fn play(&mut self, sound: Sound) {
        // A terminal has one sound, and it is too harsh for every fruit.
        if matches!(sound, Sound::Crash | Sound::Win)
            && let Err(error) = self.screen.ring_bell()
        {
            self.fail(error);
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities { quit: true, ..Abilities::default() }
    }
}

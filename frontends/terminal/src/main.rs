//! Snake in the terminal. This crate only listens and draws: the game is `snake-app`.

mod draw;
mod events;
mod screen;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use snake_app::native::{self, Desktop};
use snake_app::{Abilities, App, Frontend, Input, KeyCode, Next, Sound, System, View};

use crate::draw::{Fit, Theme};
use crate::events::{Event, Events};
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
        has_field: false,
        job: Job::Running,
        copied: None,
        failure: None,
    };
    events.read_terminal();
    loop {
        let timeout = match app.frame(&mut terminal) {
            Next::Quit => break,
            Next::OnInput => None,
            Next::After(wait) | Next::Animate(wait) => Some(wait),
        };
        if terminal.job == Job::Suspending {
            terminal.job = Job::Running;
            terminal.screen.give_back();
            events::stop_process().unwrap_or_else(|error| terminal.fail(error));
        }
        if terminal.inputs.is_empty() {
            events.wait(timeout).for_each(|event| terminal.handle(event));
        }
    }
    terminal.screen.give_back();
    // The terminal may have hung up, and then `println` would panic.
    if let Some(text) = terminal.copied {
        let _ = writeln!(io::stdout(), "{}", text.trim_end());
    }
    if let Some(notice) = app.unsaved() {
        let _ = writeln!(io::stderr(), "snake: {notice}");
    }
    terminal.failure.map_or(Ok(()), Err).context("the terminal failed")
}

struct Terminal {
    screen: Screen,
    theme: Theme,
    desktop: Desktop,
    inputs: VecDeque<Input>,
    fit: Fit,
    /// Whether the screen has a text field.
    has_field: bool,
    job: Job,
    /// Printed on leaving, since not every terminal lets a program fill the clipboard.
    copied: Option<String>,
    failure: Option<io::Error>,
}

/// Each change waits for a frame: the round is saved before a stop, and a job that is killed never takes the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Running,
    Suspending,
    Resuming,
}

impl Terminal {
    fn handle(&mut self, event: Event) {
        match event {
            // Nobody should steer a snake, or work a menu, that they cannot see.
            Event::Input(Input::Key(key))
                if self.fit == Fit::TooSmall && key.code != KeyCode::Escape => {}
            Event::Input(input) => self.inputs.push_back(input),
            Event::Paste(text) if self.has_field => self.inputs.push_back(Input::Type(text)),
            Event::Paste(text) => {
                self.inputs.extend(events::dropped_file(&text).map(|it| native::open_file(&it)));
            }
            Event::Resize => {}
            Event::Suspend => {
                self.job = Job::Suspending;
                self.inputs.push_back(Input::FocusLost);
            }
            Event::Resume => {
                self.job = Job::Resuming;
                self.inputs.extend([Input::FocusLost, Input::FocusGained]);
            }
            Event::Failure(error) => self.fail(error),
        }
    }

    /// Closes the game in the ordinary way, which keeps the round.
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
        if self.job == Job::Resuming {
            self.job = Job::Running;
            self.screen.take().unwrap_or_else(|error| self.fail(error));
        }
        self.has_field = view.has_text_field();
        let before = self.fit;
        let drawn = self.screen.draw(|buffer| self.fit = draw::view(view, self.theme, buffer));
        drawn.unwrap_or_else(|error| self.fail(error));
        if (before, self.fit) == (Fit::Fits, Fit::TooSmall) {
            self.inputs.push_back(Input::FocusLost);
        }
    }

    fn system(&mut self) -> &mut dyn System {
        &mut self.desktop
    }

    fn play(&mut self, sound: Sound) {
        // A terminal has one sound, and it is too harsh for every fruit.
        if matches!(sound, Sound::Crash | Sound::Win) {
            self.screen.ring_bell().unwrap_or_else(|error| self.fail(error));
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities { quit: true, copy: true, ..Abilities::default() }
    }

    fn copy(&mut self, text: &str) -> Result<(), String> {
        self.screen.copy(self.copied.insert(text.into())).map_err(|error| error.to_string())
    }
}

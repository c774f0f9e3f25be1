//! Turns terminal events and signals into the app's inputs.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyEvent, KeyEventKind, KeyModifiers};
use snake_app::{Direction, Input, Key, KeyCode};

/// What one event means. It may be no input at all, as for a resize, which only calls for a frame.
type Heard = Vec<io::Result<Input>>;

/// One queue for the terminal and for signals, so that the main loop can sleep until either has news.
pub(crate) struct Events {
    sender: Sender<Heard>,
    receiver: Receiver<Heard>,
}

impl Events {
    pub(crate) fn catch_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let mut signals =
                signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            let sender = sender.clone();
            thread::spawn(move || {
                signals.forever().try_for_each(|_| sender.send(vec![Ok(Input::Close)]))
            });
        }
        Ok(Self { sender, receiver })
    }

    pub(crate) fn read_terminal(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            loop {
                match event::read() {
                    Ok(event) => sender.send(translate(event).into_iter().map(Ok).collect())?,
                    Err(error) => return sender.send(vec![Err(error)]),
                }
            }
        });
    }

    /// Sleeps until something happens or the time is up, and returns all that has happened.
    pub(crate) fn wait(
        &self,
        timeout: Option<Duration>,
    ) -> impl Iterator<Item = io::Result<Input>> {
        let first = self.receiver.recv_timeout(timeout.unwrap_or(Duration::MAX));
        first.into_iter().chain(self.receiver.try_iter()).flatten()
    }
}

fn translate(event: Event) -> Vec<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        Event::Paste(text) => vec![Input::Type(text)],
        Event::FocusLost => vec![Input::FocusLost],
        Event::FocusGained => vec![Input::FocusGained],
        _ => Vec::new(),
    }
}

fn translate_key(key: KeyEvent) -> Vec<Input> {
    use event::KeyCode as Code;
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let code = match (key.code, held) {
        (Code::Char('c' | 'C'), KeyModifiers::CONTROL) => return vec![Input::Close],
        // Some terminals send Ctrl-H for Backspace.
        (Code::Backspace, _) | (Code::Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace,
        // Both at once is how Windows reports AltGr, which types.
        (Code::Char(_), KeyModifiers::CONTROL | KeyModifiers::ALT) => return Vec::new(),
        (Code::Char(' '), _) => KeyCode::Space,
        (Code::Char(_), _) => KeyCode::Unknown,
        (Code::Up, _) => KeyCode::Arrow(Direction::Up),
        (Code::Down, _) => KeyCode::Arrow(Direction::Down),
        (Code::Left, _) => KeyCode::Arrow(Direction::Left),
        (Code::Right, _) => KeyCode::Arrow(Direction::Right),
        (Code::Enter, _) => KeyCode::Enter,
        (Code::Esc, _) => KeyCode::Escape,
        _ => return Vec::new(),
    };
    let text = key.code.as_char().filter(|_| code != KeyCode::Backspace);
    let repeat = key.kind == KeyEventKind::Repeat;
    let mut inputs = vec![Input::Key(Key { code, text, repeat })];
    inputs.extend(text.map(|text| Input::Type(text.into())));
    inputs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(code: event::KeyCode, held: KeyModifiers, kind: KeyEventKind) -> Vec<Input> {
        translate(Event::Key(KeyEvent::new_with_kind(code, held, kind)))
    }

    #[test]
    fn a_press_and_its_release_are_one_input() {
        let up = |kind| key(event::KeyCode::Up, KeyModifiers::NONE, kind);
        let pressed = Key { code: KeyCode::Arrow(Direction::Up), text: None, repeat: false };
        assert_eq!(up(KeyEventKind::Press), [Input::Key(pressed)]);
        assert_eq!(up(KeyEventKind::Release), []);
    }

    #[test]
    fn control_letters_neither_steer_nor_type() {
        let control =
            |letter| key(event::KeyCode::Char(letter), KeyModifiers::CONTROL, KeyEventKind::Press);
        assert_eq!(control('w'), []);
        assert_eq!(control('c'), [Input::Close]);
    }
}

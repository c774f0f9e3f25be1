//! What the terminal's keys and pastes mean.

use std::path::PathBuf;

use crossterm::event::{self, KeyEvent, KeyEventKind, KeyModifiers};
use snake_app::{Direction, Input, Key, KeyCode};

use super::Event;

pub(super) fn translate(event: event::Event) -> Vec<Event> {
    match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        event::Event::Paste(text) => vec![Event::Paste(text)],
        event::Event::FocusLost => vec![Event::Input(Input::FocusLost)],
        event::Event::FocusGained => vec![Event::Input(Input::FocusGained)],
        event::Event::Resize(..) => vec![Event::Resize],
        _ => Vec::new(),
    }
}

fn translate_key(key: KeyEvent) -> Vec<Event> {
    use event::KeyCode as Code;
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let code = match (key.code, held) {
        (Code::Char('c' | 'C'), KeyModifiers::CONTROL) => return vec![Event::Input(Input::Close)],
        #[cfg(unix)]
        (Code::Char('z' | 'Z'), KeyModifiers::CONTROL) => return vec![Event::Suspend],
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
        (Code::Tab, _) => KeyCode::Tab,
        (Code::Home, _) => KeyCode::Home,
        (Code::End, _) => KeyCode::End,
        (Code::PageUp, _) => KeyCode::PageUp,
        (Code::PageDown, _) => KeyCode::PageDown,
        (Code::Esc, _) => KeyCode::Escape,
        _ => return Vec::new(),
    };
    let text = key.code.as_char().filter(|_| code != KeyCode::Backspace);
    let pressed = Input::Key(Key { code, text, repeat: key.is_repeat() });
    let typed = text.map(|text| Input::Type(text.into()));
    // The text goes first, or a space would land in a field of the page that it opens.
    typed.into_iter().chain([pressed]).map(Event::Input).collect()
}

/// The file that a paste names, bare or quoted for a shell. Any other paste may be a secret, and gets no message.
pub(crate) fn dropped_file(paste: &str) -> Option<PathBuf> {
    let bare = paste.trim().trim_matches('"').to_owned();
    let unquoted = shlex::split(paste).and_then(|words| words.into_iter().next());
    [bare].into_iter().chain(unquoted).map(PathBuf::from).find(|path| path.is_file())
}

#[cfg(test)]
mod tests {
    use snake_app::ItemKind;
    use snake_app::scripted::Scripted;

    use super::*;

    fn key(code: event::KeyCode, held: KeyModifiers, kind: KeyEventKind) -> Vec<Event> {
        translate(event::Event::Key(KeyEvent::new_with_kind(code, held, kind)))
    }

    #[test]
    fn a_press_and_its_release_are_one_input() {
        let up = |kind| key(event::KeyCode::Up, KeyModifiers::NONE, kind);
        let pressed = Key { code: KeyCode::Arrow(Direction::Up), text: None, repeat: false };
        assert!(
            matches!(up(KeyEventKind::Press)[..], [Event::Input(Input::Key(key))] if key == pressed)
        );
        assert!(up(KeyEventKind::Release).is_empty());
    }

    #[test]
    fn a_space_that_opens_a_page_is_not_typed_into_it() {
        let mut game = Scripted::default();
        let item = game.click("Sign in").index_of("New player");
        game.send(Input::Select(item));
        for event in key(event::KeyCode::Char(' '), KeyModifiers::NONE, KeyEventKind::Press) {
            let Event::Input(input) = event else { panic!("a key is an input") };
            game.send(input);
        }
        assert_eq!(game.page().items[0].kind, ItemKind::Text { value: String::new() });
    }

    #[test]
    fn control_letters_neither_steer_nor_type() {
        assert!(
            key(event::KeyCode::Char('w'), KeyModifiers::CONTROL, KeyEventKind::Press).is_empty()
        );
    }
}

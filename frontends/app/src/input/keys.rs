//! The key bindings.

use crate::{Colour, Command, Direction, Key, KeyCode};

/// What a key or a button asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Steer(Colour, Direction),
    Command(Command),
    /// As Back, but it also leaves the pause menu and the home menu.
    Leave,
}

/// `typing` is whether a text field is taking the letters.
pub(crate) fn intent(key: Key, typing: bool) -> Option<Intent> {
    let letter = key.text.map(|text| text.to_ascii_lowercase());
    let green = |direction| Intent::Steer(Colour::Green, direction);
    Some(match (key.code, letter) {
        (KeyCode::Arrow(direction), _) => Intent::Steer(Colour::Amber, direction),
        (KeyCode::Enter, _) => Intent::Command(Command::Confirm),
        (KeyCode::Escape, _) => Intent::Command(Command::Back),
        _ if typing => return None,
        (KeyCode::Space, _) => Intent::Command(Command::Confirm),
        (KeyCode::Wasd(direction), _) => green(direction),
        (KeyCode::Unknown, Some('w')) => green(Direction::Up),
        (KeyCode::Unknown, Some('a')) => green(Direction::Left),
        (KeyCode::Unknown, Some('s')) => green(Direction::Down),
        (KeyCode::Unknown, Some('d')) => green(Direction::Right),
        (_, Some('q')) => Intent::Leave,
        (_, Some('.')) => Intent::Command(Command::Step),
        (_, Some('+' | '=')) => Intent::Command(Command::Faster),
        (_, Some('-')) => Intent::Command(Command::Slower),
        _ => return None,
    })
}

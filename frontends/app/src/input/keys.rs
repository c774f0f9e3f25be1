//! The key bindings.

use crate::{Colour, Command, Direction, Key, KeyCode};

/// Each person's keys, in the order of their seats.
pub(crate) const KEY_SETS: [&str; 4] = ["WASD", "Arrows", "IJKL", "TFGH"];

/// What a key, a pointer or a button asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Steer(Source, Direction),
    /// A turn that may yet prove to be the start of a swipe.
    PadPress(Colour, Direction),
    PadSwipe(Colour, Direction),
    Command(Command),
    Seek(u64),
    /// As Back, but it also leaves the home menu.
    Leave,
}

/// Who asked for a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// An index into [`KEY_SETS`].
    Keys(usize),
    Snake(Colour),
}

impl Source {
    /// Whether it works menus and a lone player's snake. The third and fourth sets of keys are only for a melee.
    pub(crate) fn is_main(self) -> bool {
        !matches!(self, Self::Keys(2..))
    }
}

/// `typing` is whether a text field is taking the letters.
pub(crate) fn intent(key: Key, typing: bool) -> Option<Intent> {
    let steer = |set, direction| Intent::Steer(Source::Keys(set), direction);
    let letter = key.text.map(|text| text.to_ascii_lowercase());
    // `letters` go clockwise from up.
    let by_letter = |set, letters: &str| Some(steer(set, Direction::ALL[letters.find(letter?)?]));
    Some(Intent::Command(match (key.code, letter) {
        (KeyCode::Arrow(direction), _) => return Some(steer(1, direction)),
        (KeyCode::Enter, _) => Command::Confirm,
        (KeyCode::Escape, _) => Command::Back,
        _ if typing => return None,
        (KeyCode::Space, _) => Command::Confirm,
        (KeyCode::Wasd(direction), _) => return Some(steer(0, direction)),
        (KeyCode::Ijkl(direction), _) => return Some(steer(2, direction)),
        (KeyCode::Tfgh(direction), _) => return Some(steer(3, direction)),
        (KeyCode::Home, _) => Command::ToStart,
        (KeyCode::End, _) => Command::ToEnding,
        (KeyCode::PageUp, _) | (_, Some('[')) => Command::Rewind,
        (KeyCode::PageDown, _) | (_, Some(']')) => Command::Forward,
        (_, Some('q')) => return Some(Intent::Leave),
        (_, Some('.')) => Command::Step,
        (_, Some(',')) => Command::StepBack,
        (_, Some('+' | '=')) => Command::Faster,
        (_, Some('-')) => Command::Slower,
        (_, Some('c')) => Command::CopyPosition,
        (_, Some('e')) => Command::Advice,
        (_, Some('m')) => Command::More,
        (KeyCode::Unknown, Some('w' | 'a' | 's' | 'd')) => return by_letter(0, "wdsa"),
        (KeyCode::Unknown, Some('i' | 'j' | 'k' | 'l')) => return by_letter(2, "ilkj"),
        (KeyCode::Unknown, _) => return by_letter(3, "thgf"),
        _ => return None,
    }))
}

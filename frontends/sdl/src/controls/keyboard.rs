//! Keys. The scancode is the key's place, and the keycode is its label in the player's layout.

use sdl2::keyboard::{Keycode, Mod, Scancode};
use snake_app::{Direction, Input, Key, KeyCode};

use super::Request;

pub(super) fn press(
    place: Option<Scancode>,
    label: Option<Keycode>,
    held: Mod,
    repeat: bool,
) -> Option<Request> {
    let alt = held.intersects(Mod::LALTMOD | Mod::RALTMOD);
    let command = held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
    let (code, text) = (code(place, held.contains(Mod::NUMMOD)), label.and_then(text));
    if place == Some(Scancode::F11) || (alt && code == KeyCode::Enter) {
        (!repeat).then_some(Request::ToggleFullScreen)
    } else if alt || command {
        (!alt && text == Some('v')).then_some(Request::Paste)
    } else {
        Some(Input::Key(Key { code, text, repeat }).into())
    }
}

fn code(place: Option<Scancode>, has_num_lock: bool) -> KeyCode {
    use Scancode::{A, D, Down, F, G, H, I, J, K, Kp2, Kp4, Kp6, Kp8, L, Left, Right, S, T, Up, W};
    let Some(place) = place else { return KeyCode::Unknown };
    let way = |keys: [Scancode; 4]| Some(Direction::ALL[keys.iter().position(|&it| it == place)?]);
    match place {
        _ if let Some(way) = way([Up, Right, Down, Left]) => KeyCode::Arrow(way),
        _ if !has_num_lock && let Some(way) = way([Kp8, Kp6, Kp2, Kp4]) => KeyCode::Arrow(way),
        _ if let Some(way) = way([W, D, S, A]) => KeyCode::Wasd(way),
        _ if let Some(way) = way([I, L, K, J]) => KeyCode::Ijkl(way),
        _ if let Some(way) = way([T, H, G, F]) => KeyCode::Tfgh(way),
        Scancode::Tab => KeyCode::Tab,
        Scancode::Home => KeyCode::Home,
        Scancode::End => KeyCode::End,
        Scancode::PageUp => KeyCode::PageUp,
        Scancode::PageDown => KeyCode::PageDown,
        Scancode::Return | Scancode::KpEnter => KeyCode::Enter,
        Scancode::Space => KeyCode::Space,
        Scancode::Escape => KeyCode::Escape,
        Scancode::Backspace => KeyCode::Backspace,
        _ => KeyCode::Other,
    }
}

fn text(label: Keycode) -> Option<char> {
    match label {
        Keycode::KP_PLUS => Some('+'),
        Keycode::KP_MINUS => Some('-'),
        Keycode::KP_PERIOD => Some('.'),
        // The keycode of a key that types is its character. The others lie beyond Unicode.
        _ => char::from_u32(label.into_i32() as u32).filter(|text| !text.is_control()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fourth_players_keys_and_the_number_pad_go_by_place() {
        assert_eq!(code(Some(Scancode::F), true), KeyCode::Tfgh(Direction::Left));
        assert_eq!(code(Some(Scancode::Kp8), false), KeyCode::Arrow(Direction::Up));
        assert_eq!(code(Some(Scancode::Kp8), true), KeyCode::Other);
    }
}

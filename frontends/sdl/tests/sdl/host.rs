//! The real loop on SDL's dummy driver, with events that no X server can be made to send.
//!
//! SDL runs once in a process, so this is one test.
#![expect(unsafe_code, reason = "the `sdl2` crate cannot make the events on which it panics")]

use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::sys::{self, SDL_Event, SDL_EventType as Kind};
use snake_app::native::{Desktop, app_with_options};

use crate::wait_for;

fn push(kind: Kind, fill: impl FnOnce(&mut SDL_Event)) {
    let mut event = SDL_Event { padding: [0; 56] };
    fill(&mut event);
    event.type_ = kind as u32;
    // SAFETY: any thread may push an event.
    assert_eq!(unsafe { sys::SDL_PushEvent(&mut event) }, 1);
}

fn press(place: Scancode, label: Keycode, held: Mod) {
    push(Kind::SDL_KEYDOWN, |event| {
        // SAFETY: the two enums have the same values.
        event.key.keysym.scancode =
            unsafe { std::mem::transmute::<Scancode, sys::SDL_Scancode>(place) };
        (event.key.keysym.sym, event.key.keysym.mod_) = (label.into_i32(), held.bits());
    });
}

fn screen_may_sleep() -> bool {
    // SAFETY: it only reads a flag.
    unsafe { sys::SDL_IsScreenSaverEnabled() == sys::SDL_bool::SDL_TRUE }
}

#[test]
fn odd_events_are_survived_and_only_a_running_round_keeps_the_screen_awake() {
    let folder = tempfile::tempdir().unwrap();
    let desktop = Desktop::in_folder(folder.path());
    let game = std::thread::spawn(|| {
        sdl2::hint::set_with_priority("SDL_VIDEODRIVER", "dummy", &sdl2::hint::Hint::Override);
        snake_sdl::play(app_with_options(&["--watch", "loop", "--lawn", "20"]).unwrap(), desktop)
    });
    // SAFETY: it only reads a counter. Controllers are the last thing to start.
    let has_started = || unsafe { sys::SDL_WasInit(sys::SDL_INIT_GAMECONTROLLER) } != 0;
    wait_for("the round to hold the screen", || {
        (has_started() && !screen_may_sleep()).then_some(())
    });

    // SAFETY: the dummy driver only keeps a copy, which the game does not read before the next key.
    assert_eq!(unsafe { sys::SDL_SetClipboardText(c"Zo\xeb".as_ptr()) }, 0);
    press(Scancode::V, Keycode::V, Mod::LCTRLMOD);
    for number in [21, 25, 255] {
        push(Kind::SDL_CONTROLLERBUTTONDOWN, |event| event.cbutton.button = number);
        push(Kind::SDL_CONTROLLERBUTTONUP, |event| event.cbutton.button = number);
        push(Kind::SDL_CONTROLLERAXISMOTION, |event| event.caxis.axis = number);
    }
    let latin_1 = std::array::from_fn(|index| if index == 0 { 0xeb_u8 as _ } else { 0 });
    push(Kind::SDL_TEXTEDITING, |event| event.edit.text = latin_1);
    push(Kind::SDL_TEXTINPUT, |event| event.text.text = latin_1);

    press(Scancode::Space, Keycode::SPACE, Mod::NOMOD);
    wait_for("a pause to let it go", || screen_may_sleep().then_some(()));
    press(Scancode::Space, Keycode::SPACE, Mod::NOMOD);
    wait_for("the round to go on", || (!screen_may_sleep()).then_some(()));
    press(Scancode::Escape, Keycode::ESCAPE, Mod::NOMOD);
    wait_for("the menu to let it go", || screen_may_sleep().then_some(()));
    push(Kind::SDL_QUIT, |_| {});
    game.join().unwrap().unwrap();
}

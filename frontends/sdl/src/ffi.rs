//! Calls to SDL itself, where the `sdl2` crate panics on text that is not UTF-8 and on numbers that it does not know.
#![expect(unsafe_code, reason = "the crate's own calls cannot be used")]

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use sdl2::event::{Event, EventType};
use sdl2::sys::{self, SDL_GameControllerAxis as Axis, SDL_GameControllerButton as Button};
use sdl2::{EventPump, VideoSubsystem};

/// `SDL_TEXTEDITING_EXT`: a composition of any length.
const LONG_COMPOSITION: u32 = 0x305;

/// The next event, if one comes within this many milliseconds. A negative wait has no end.
pub(crate) fn next_event(_pump: &mut EventPump, millis: i32) -> Option<Event> {
    let mut raw = MaybeUninit::zeroed();
    // SAFETY: the pump shows that SDL is running, on this thread. SDL fills in the event when it answers 1.
    unsafe {
        (sys::SDL_WaitEventTimeout(raw.as_mut_ptr(), millis) == 1)
            .then(|| convert(raw.assume_init()))
    }
}

/// # Safety
///
/// The event must be fresh from SDL, so that its type tells which field is set, and its strings are yet to be freed.
unsafe fn convert(raw: sys::SDL_Event) -> Event {
    use EventType as Kind;
    let lossy = |text: [c_char; 32]| {
        let bytes = text.map(|byte| byte as u8);
        CStr::from_bytes_until_nul(&bytes).unwrap_or_default().to_string_lossy().into_owned()
    };
    // SAFETY: each arm reads the field that goes with its type.
    unsafe {
        let sys::SDL_CommonEvent { type_, timestamp } = raw.common;
        let editing =
            |text| Event::TextEditing { timestamp, window_id: 0, text, start: 0, length: 0 };
        let is_known = match Kind::try_from(type_) {
            _ if type_ == LONG_COMPOSITION => return editing(take_string(raw.editExt.text)),
            Ok(Kind::TextEditing) => return editing(lossy(raw.edit.text)),
            Ok(Kind::TextInput) => {
                return Event::TextInput { timestamp, window_id: 0, text: lossy(raw.text.text) };
            }
            Ok(Kind::ControllerButtonDown) => {
                raw.cbutton.button < Button::SDL_CONTROLLER_BUTTON_MAX as u8
            }
            Ok(Kind::ControllerAxisMotion) => raw.caxis.axis < Axis::SDL_CONTROLLER_AXIS_MAX as u8,
            Ok(Kind::ControllerDeviceAdded | Kind::ControllerDeviceRemoved) => true,
            Ok(Kind::Quit | Kind::Window | Kind::RenderDeviceReset | Kind::KeyDown) => true,
            Ok(Kind::MouseMotion | Kind::MouseButtonDown | Kind::MouseButtonUp) => true,
            Ok(Kind::FingerMotion | Kind::FingerDown | Kind::FingerUp) => true,
            Ok(Kind::DropFile | Kind::DropText) => true,
            _ => false,
        };
        if is_known { Event::from_ll(raw) } else { Event::Unknown { timestamp, type_ } }
    }
}

pub(crate) fn clipboard_text(_video: &VideoSubsystem) -> String {
    // SAFETY: video is running, on this thread, and SDL hands the string over.
    unsafe { take_string(sys::SDL_GetClipboardText()) }
}

/// # Safety
///
/// The pointer must be null, or a string from SDL's allocator that nothing else will use.
unsafe fn take_string(text: *mut c_char) -> String {
    if text.is_null() {
        return String::new();
    }
    // SAFETY: as the caller promises.
    unsafe {
        let copy = CStr::from_ptr(text).to_string_lossy().into_owned();
        sys::SDL_free(text.cast());
        copy
    }
}

/// Makes SIGHUP close the game, as SDL does for SIGINT and SIGTERM. Under `nohup` it stays ignored.
#[cfg(unix)]
pub(crate) fn quit_on_hangup(sender: sdl2::event::EventSender) -> std::io::Result<()> {
    // SAFETY: ignoring a signal runs no code.
    if unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) } != libc::SIG_IGN {
        let mut signals = signal_hook::iterator::Signals::new([libc::SIGHUP])?;
        let quit = move |_| sender.push_event(Event::Quit { timestamp: 0 });
        std::thread::spawn(move || signals.forever().try_for_each(quit));
    }
    Ok(())
}

//! What Windows has in place of signals: Ctrl-Break, and the closing of the console.

use std::io;
use std::sync::OnceLock;
use std::sync::mpsc::Sender;

use snake_app::Input;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

use super::Event;

static SENDER: OnceLock<Sender<Event>> = OnceLock::new();

#[expect(unsafe_code, reason = "the safe wrappers' handlers return before the game has saved")]
pub(super) fn catch(sender: Sender<Event>) -> io::Result<()> {
    SENDER.get_or_init(|| sender);
    // SAFETY: the handler has the documented signature, and may run on any thread.
    match unsafe { SetConsoleCtrlHandler(Some(close), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Windows ends the process as soon as this returns, so it waits for the main thread to save and exit.
extern "system" fn close(_cause: u32) -> i32 {
    SENDER.get().map(|sender| sender.send(Event::Input(Input::Close)));
    loop {
        std::thread::park();
    }
}

pub(crate) fn stop_process() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

//! One queue for the terminal and for signals, so that the main loop can sleep until either has news.

mod held;
mod keys;
#[cfg_attr(windows, path = "console.rs")]
mod signals;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event;
use snake_app::Input;

use self::held::HeldKeys;
pub(crate) use self::keys::dropped_file;
pub(crate) use self::signals::stop_process;

/// Something that calls for a frame.
#[derive(Debug)]
pub(crate) enum Event {
    Input(Input),
    /// Text was pasted. Most terminals paste the path of a file that is dropped on them.
    Paste(String),
    Resize,
    /// The game should hand the terminal back to the shell, and stop.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
    Suspend,
    /// The process goes on after a stop.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
    Resume,
    Failure(io::Error),
}

pub(crate) struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    pub(crate) fn catch_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        signals::catch(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    pub(crate) fn read_terminal(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let mut held = HeldKeys::default();
            loop {
                match read_within(held.patience()) {
                    Ok(event) => (held.mark(event, Instant::now()).flat_map(keys::translate))
                        .try_for_each(|event| sender.send(event))?,
                    Err(error) => return sender.send(Event::Failure(error)),
                }
            }
        });
    }

    /// Sleeps until something happens or the time is up, and returns all that has happened.
    pub(crate) fn wait(&self, timeout: Option<Duration>) -> impl Iterator<Item = Event> {
        let first = self.receiver.recv_timeout(timeout.unwrap_or(Duration::MAX));
        first.into_iter().chain(self.receiver.try_iter())
    }
}

fn read_within(timeout: Option<Duration>) -> io::Result<Option<event::Event>> {
    timeout.map_or(Ok(true), event::poll)?.then(event::read).transpose()
}

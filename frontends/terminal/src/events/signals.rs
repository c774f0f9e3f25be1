//! Signals and job control.

use std::io;
use std::sync::mpsc::Sender;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use snake_app::Input;

use super::Event;

pub(super) fn catch(sender: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let meaning = |signal| match signal {
        SIGTSTP => Event::Suspend,
        SIGCONT => Event::Resume,
        _ => Event::Input(Input::Close),
    };
    std::thread::spawn(move || signals.forever().try_for_each(|it| sender.send(meaning(it))));
    Ok(())
}

/// Stops the whole job, as Ctrl-Z does outside raw mode. An [`Event::Resume`] always follows.
pub(crate) fn stop_process() -> io::Result<()> {
    // As in `xterm -e snake`, a job that leads its session has no shell to bring it back.
    let has_shell = getsid(None)? != getpgrp();
    Ok(kill_current_process_group(if has_shell { Signal::STOP } else { Signal::CONT })?)
}

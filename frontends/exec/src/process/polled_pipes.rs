//! A program's input and output, where pipes can be polled.

use std::{
    io::{self, ErrorKind, Read, Write},
    os::fd::AsFd,
    process::{ChildStdin, ChildStdout},
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::ioctl_fionbio,
};

use super::Transfer;
use crate::answer::LONGEST_ANSWER;

#[derive(Debug)]
pub(crate) struct Pipes {
    input: Option<ChildStdin>,
    output: ChildStdout,
}

impl Pipes {
    pub(super) fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
        ioctl_fionbio(&input, true)?;
        Ok(Self { input: Some(input), output })
    }

    /// Takes what it can from the front of `unsent`.
    pub(crate) fn send(&mut self, unsent: &mut Vec<u8>, wait: Duration) -> Transfer {
        let Some(input) = &mut self.input else { return Transfer::Closed };
        if !wait.is_zero() && !is_ready(input, PollFlags::OUT, wait) {
            return Transfer::NotReady;
        }
        match input.write(unsent) {
            Ok(count) => {
                unsent.drain(..count);
                Transfer::Done
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => Transfer::NotReady,
            Err(_) => Transfer::Closed,
        }
    }

    /// Adds at most `room` bytes, which is 1 to [`LONGEST_ANSWER`], to `received`.
    pub(crate) fn receive(
        &mut self,
        received: &mut Vec<u8>,
        room: usize,
        wait: Duration,
    ) -> Transfer {
        if !is_ready(&self.output, PollFlags::IN, wait) {
            return Transfer::NotReady;
        }
        let mut buffer = [0; LONGEST_ANSWER];
        let Ok(count @ 1..) = self.output.read(&mut buffer[..room]) else {
            return Transfer::Closed;
        };
        received.extend(&buffer[..count]);
        Transfer::Done
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }
}

/// A signal ends the wait early.
fn is_ready(pipe: &impl AsFd, event: PollFlags, wait: Duration) -> bool {
    // Some systems count a poll's time in 32-bit milliseconds.
    const LONGEST_POLL: Duration = Duration::from_secs(3600);
    let timeout = Timespec::try_from(wait.min(LONGEST_POLL)).ok();
    poll(&mut [PollFd::new(pipe, event)], timeout.as_ref()).is_ok_and(|ready| ready > 0)
}

//! A program's input and output, where pipes cannot be polled: a thread blocks on each.

use std::{
    io::{self, Read, Write},
    mem,
    process::{ChildStdin, ChildStdout},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel},
    thread,
    time::Duration,
};

use super::Transfer;
use crate::answer::LONGEST_ANSWER;

#[derive(Debug)]
pub(crate) struct Pipes {
    to_write: Option<Sender<Vec<u8>>>,
    /// Holds a token while the writer is free.
    writer_is_free: Receiver<()>,
    read: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Pipes {
    pub(super) fn new(mut input: ChildStdin, mut output: ChildStdout) -> io::Result<Self> {
        let ((to_write, lines), (free, writer_is_free)) = (channel::<Vec<u8>>(), channel());
        free.send(()).map_err(io::Error::other)?;
        thread::Builder::new().spawn(move || {
            lines.iter().all(|line| input.write_all(&line).is_ok() && free.send(()).is_ok())
        })?;
        let (report, read) = sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; LONGEST_ANSWER];
            while let Ok(count @ 1..) = output.read(&mut buffer)
                && report.send(buffer[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(Self { to_write: Some(to_write), writer_is_free, read, unread: Vec::new() })
    }

    /// Takes what it can from the front of `unsent`.
    pub(crate) fn send(&mut self, unsent: &mut Vec<u8>, wait: Duration) -> Transfer {
        match (self.writer_is_free.recv_timeout(wait), &self.to_write) {
            (Ok(()), Some(writer)) if writer.send(mem::take(unsent)).is_ok() => Transfer::Done,
            (Err(RecvTimeoutError::Timeout), _) => Transfer::NotReady,
            _ => Transfer::Closed,
        }
    }

    /// Adds at most `room` bytes, which is 1 to [`LONGEST_ANSWER`], to `received`.
    pub(crate) fn receive(
        &mut self,
        received: &mut Vec<u8>,
        room: usize,
        wait: Duration,
    ) -> Transfer {
        if self.unread.is_empty() {
            self.unread = match self.read.recv_timeout(wait) {
                Ok(bytes) => bytes,
                Err(RecvTimeoutError::Timeout) => return Transfer::NotReady,
                Err(RecvTimeoutError::Disconnected) => return Transfer::Closed,
            };
        }
        received.extend(self.unread.drain(..room.min(self.unread.len())));
        Transfer::Done
    }

    pub(crate) fn close_input(&mut self) {
        self.to_write = None;
    }
}

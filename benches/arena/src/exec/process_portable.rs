//! A bot's program where pipes cannot be polled: a thread blocks on each.

use std::{
    io::{self, Cursor, ErrorKind, Read, Write},
    process::{Child, Command, ExitStatus},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::{Deadline, LONGEST_ANSWER, Silence};

/// Dropping it kills the program, but not the program's own children.
pub(super) struct Process {
    child: Child,
    to_write: Option<Sender<Vec<u8>>>,
    written: Receiver<()>,
    read: Receiver<Vec<u8>>,
    unread: Cursor<Vec<u8>>,
}

impl Process {
    /// `command` has its input and output piped.
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        let ((to_write, questions), (report_written, written)) = (channel::<Vec<u8>>(), channel());
        let (report_read, read) = sync_channel(0);
        let (child, unread) = (command.spawn()?, Cursor::default());
        let mut process = Self { child, to_write: Some(to_write), written, read, unread };

        let mut input = process.child.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || {
            questions
                .iter()
                .all(|line| input.write_all(&line).is_ok() && report_written.send(()).is_ok())
        })?;
        let mut output = process.child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; LONGEST_ANSWER];
            while let Ok(count @ 1..) = output.read(&mut buffer)
                && report_read.send(buffer[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(process)
    }

    pub(super) fn send(&mut self, bytes: &[u8], deadline: Deadline) -> Result<(), Silence> {
        let to_write = self.to_write.as_ref().ok_or(Silence::Closed)?;
        to_write.send(bytes.to_vec()).map_err(|_| Silence::Closed)?;
        next_by(&self.written, deadline)
    }

    /// Reads at least one byte.
    pub(super) fn receive(
        &mut self,
        into: &mut [u8],
        deadline: Deadline,
    ) -> Result<usize, Silence> {
        loop {
            if let Ok(count @ 1..) = self.unread.read(into) {
                return Ok(count);
            }
            self.unread = Cursor::new(next_by(&self.read, deadline)?);
        }
    }

    pub(super) fn close_input(&mut self) {
        self.to_write = None;
    }

    pub(super) fn status_within(&mut self, wait: Duration) -> Option<ExitStatus> {
        super::status_within(&mut self.child, wait)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn next_by<T>(messages: &Receiver<T>, deadline: Deadline) -> Result<T, Silence> {
    let left = deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
    messages.recv_timeout(left).map_err(|error| match error {
        RecvTimeoutError::Timeout => Silence::TimedOut,
        RecvTimeoutError::Disconnected => Silence::Closed,
    })
}

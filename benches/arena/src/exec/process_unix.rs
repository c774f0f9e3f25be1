//! A bot's program on Unix: pipes with deadlines, and a process group that dies as one.

use std::{
    io::{self, ErrorKind, Read, Write},
    os::{fd::AsFd, unix::process::CommandExt},
    process::{Child, ChildStdout, Command, ExitStatus, Stdio},
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::{Errno, ioctl_fionbio},
    process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid},
};

use super::{Deadline, Silence, supervisor};

/// Dropping it kills the program and everything else in its group.
pub(super) struct Process {
    child: Child,
    output: ChildStdout,
    guard: Option<Child>,
}

impl Process {
    /// `command` has its input and output piped.
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        let _permit = supervisor::permit();
        let mut child = command.process_group(0).spawn()?;
        let output = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        // Without a shell there is no guard, and bots can still play.
        let guard = start_guard(&child).ok();
        let process = Self { child, output, guard };
        ioctl_fionbio(process.child.stdin.as_ref().ok_or(ErrorKind::BrokenPipe)?, true)?;
        Ok(process)
    }

    pub(super) fn send(&mut self, mut bytes: &[u8], deadline: Deadline) -> Result<(), Silence> {
        let input = self.child.stdin.as_mut().ok_or(Silence::Closed)?;
        while !bytes.is_empty() {
            match input.write(bytes) {
                Ok(written) => bytes = &bytes[written..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    wait_until_ready(input, PollFlags::OUT, deadline)?;
                }
                Err(_) => return Err(Silence::Closed),
            }
        }
        Ok(())
    }

    /// Reads at least one byte.
    pub(super) fn receive(
        &mut self,
        into: &mut [u8],
        deadline: Deadline,
    ) -> Result<usize, Silence> {
        wait_until_ready(&self.output, PollFlags::IN, deadline)?;
        self.output.read(into).ok().filter(|&count| count > 0).ok_or(Silence::Closed)
    }

    pub(super) fn close_input(&mut self) {
        self.child.stdin = None;
    }

    pub(super) fn status_within(&mut self, wait: Duration) -> Option<ExitStatus> {
        super::status_within(&mut self.child, wait)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _permit = supervisor::permit();
        // Each of these fails only if its target has already gone.
        let group = Pid::from_child(&self.child);
        let _ = kill_process_group(group, Signal::KILL);
        for child in [Some(&mut self.child), self.guard.as_mut()].into_iter().flatten() {
            let _ = child.kill();
            let _ = child.wait();
        }
        // Under a `Supervisor` the program's children have passed to this process.
        while let Ok(_) | Err(Errno::INTR) =
            waitid(WaitId::Pgid(Some(group)), WaitIdOptions::EXITED)
        {}
    }
}

/// A process in the bot's group that waits on a pipe from this one, and kills the group when the
/// pipe closes. So the bot goes however this process ends, even by SIGKILL. The guard also keeps
/// the group's number from being reused once the bot has been waited for.
fn start_guard(bot: &Child) -> io::Result<Child> {
    Command::new("/bin/sh")
        .args(["-c", "read _; kill -s KILL 0", "snake-arena-guard"])
        .process_group(Pid::from_child(bot).as_raw_nonzero().get())
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
}

/// Looks once even when the deadline has passed, so that suspending the arena forfeits nobody.
fn wait_until_ready(pipe: &impl AsFd, event: PollFlags, deadline: Deadline) -> Result<(), Silence> {
    // Some systems count a poll's time in 32-bit milliseconds.
    const LONGEST_POLL: Duration = Duration::from_secs(3600);
    loop {
        let left =
            deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
        let timeout = Timespec::try_from(left.min(LONGEST_POLL)).ok();
        match poll(&mut [PollFd::new(pipe, event)], timeout.as_ref()) {
            Ok(0) if left <= LONGEST_POLL => return Err(Silence::TimedOut),
            Ok(0) | Err(Errno::INTR) => {}
            Ok(_) => return Ok(()),
            Err(_) => return Err(Silence::Closed),
        }
    }
}

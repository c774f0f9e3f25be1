//! A running program: its pipes, and the promise that it does not outlive its owner.

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
#[cfg(unix)]
mod polled_pipes;
mod stderr;
#[cfg(any(windows, all(unix, test)))]
mod threaded_pipes;

use std::{
    io::{self, ErrorKind},
    process::{Command, ExitStatus, Stdio},
    thread::JoinHandle,
};

use group::Group;
#[cfg(unix)]
use polled_pipes::Pipes;
pub(crate) use stderr::LastLine;
pub use stderr::Stderr;
#[cfg(windows)]
use threaded_pipes::Pipes;

/// What came of using a pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transfer {
    /// At least one byte went through.
    Done,
    /// None did. It may have given up before its time.
    NotReady,
    Closed,
}

/// Dropping it kills the program and its children.
#[derive(Debug)]
pub(crate) struct Process {
    // First, so that the program is killed before it can complain of closed pipes.
    group: Group,
    pub(crate) pipes: Pipes,
    stderr_reader: Option<JoinHandle<()>>,
}

impl Process {
    pub(crate) fn start(
        mut command: Command,
        stderr: Stderr,
        last_line: &LastLine,
    ) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        if stderr == Stderr::Capture {
            command.stderr(Stdio::piped());
        }
        let mut group = Group::start(&mut command)?;
        let child = &mut group.leader;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or(ErrorKind::BrokenPipe)?;
        let stderr_reader = child.stderr.take().map(|pipe| last_line.follow(pipe)).transpose()?;
        Ok(Self { group, pipes: Pipes::new(input, output)?, stderr_reader })
    }

    pub(crate) fn exit_status(&mut self) -> Option<ExitStatus> {
        self.group.leader.try_wait().ok()?
    }

    pub(crate) fn has_closed_stderr(&self) -> bool {
        self.stderr_reader.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

/// Both kinds of pipes must behave alike, and Unix can run both.
#[cfg(all(test, unix))]
mod tests {
    use std::time::Duration;

    use super::*;

    macro_rules! test_pipes {
        ($module:ident) => {
            #[test]
            fn $module() {
                let mut command = Command::new("cat");
                command.stdin(Stdio::piped()).stdout(Stdio::piped());
                let mut group = Group::start(&mut command).unwrap();
                let (input, output) = (group.leader.stdin.take(), group.leader.stdout.take());
                let mut pipes = $module::Pipes::new(input.unwrap(), output.unwrap()).unwrap();
                let (soon, mut received) = (Duration::from_millis(20), Vec::new());
                assert_eq!(pipes.receive(&mut received, 9, soon), Transfer::NotReady);

                // Nothing reads what `cat` writes, so in the end it stops reading.
                let (line, mut sent) = (b"0123456789".repeat(1000), Vec::<u8>::new());
                loop {
                    let mut unsent = line.clone();
                    let transfer = pipes.send(&mut unsent, soon);
                    sent.extend(&line[..line.len() - unsent.len()]);
                    if transfer != Transfer::Done {
                        break assert_eq!(transfer, Transfer::NotReady);
                    }
                    assert!(sent.len() < 1 << 24, "the input never fills");
                }
                pipes.close_input();
                let mut before = 0;
                while pipes.receive(&mut received, 200, soon) != Transfer::Closed {
                    assert!(received.len() - std::mem::replace(&mut before, received.len()) <= 200);
                }
                assert!(!sent.is_empty() && received == sent);
            }
        };
    }

    test_pipes!(polled_pipes);
    test_pipes!(threaded_pipes);
}

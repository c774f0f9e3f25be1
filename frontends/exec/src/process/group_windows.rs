//! A program and its children on Windows: a job object.

use std::{
    io,
    os::windows::{io::AsRawHandle, process::CommandExt},
    process::{Child, Command},
};

use win32job::{ExtendedLimitInfo, Job};

/// The program gets a hidden console of its own, and so none of the host's Ctrl-C.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
/// The program shares the host's console, but not its Ctrl-C.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x0000_0200;

/// The system kills all in the job when its handle closes: on a drop, or when this process dies.
#[derive(Debug)]
pub(super) struct Group {
    pub(super) leader: Child,
    job: Job,
}

impl Group {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let has_console = io::IsTerminal::is_terminal(&io::stderr());
        let flags = if has_console { CREATE_NEW_PROCESS_GROUP } else { CREATE_NO_WINDOW };
        let mut group = Self { leader: command.creation_flags(flags).spawn()?, job };
        match group.job.assign_process(group.leader.as_raw_handle() as isize) {
            // One that has exited cannot join a job. That is a forfeit, not a failure to start.
            Err(error) if group.leader.try_wait()?.is_none() => Err(error.into()),
            _ => Ok(group),
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if it has gone.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

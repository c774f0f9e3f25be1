//! A program and its children on Unix: a process group.

use std::{
    io::{self, ErrorKind, Write},
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

use rustix::{
    io::Errno,
    process::{Pid, WaitId, WaitIdOptions, waitid},
};

/// Reads a group's number, and kills that group when its own input closes.
const GUARD: &str = r#"read group && { read _; kill -s KILL -- "-$group"; }"#;

/// The group is killed by a guard process, which waits on a pipe from this one. The pipe closes
/// when this is dropped, and just the same when this process dies, even by SIGKILL.
#[derive(Debug)]
pub(super) struct Group {
    pub(super) leader: Child,
    guard: Child,
}

impl Group {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        // In groups of their own, neither the guard nor the program gets the terminal's Ctrl-C.
        let mut guard = Command::new("/bin/sh")
            .args(["-c", GUARD, "snake-exec-guard"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|error| io::Error::other(format!("/bin/sh is needed to guard it: {error}")))?;
        let leader = command.process_group(0).spawn().inspect_err(|_| _ = guard.wait())?;
        let mut group = Self { leader, guard };
        let pipe = group.guard.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        writeln!(pipe, "{}", group.leader.id())?;
        Ok(group)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Waiting closes the guard's input. It fails if the group has gone already.
        let killed = self.guard.wait().is_ok_and(|status| status.success());
        // The program may have moved to another group. These fail only if it has gone.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
        // If this process is a subreaper or a container's init, it has inherited the orphans.
        let orphans = || WaitId::Pgid(Some(Pid::from_child(&self.leader)));
        while killed && matches!(waitid(orphans(), WaitIdOptions::EXITED), Ok(_) | Err(Errno::INTR))
        {
        }
    }
}

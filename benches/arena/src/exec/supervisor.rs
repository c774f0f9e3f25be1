//! Ending the processes that a bot has moved out of its group.

use std::io;
#[cfg(unix)]
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

/// Makes sure that nothing started by an `exec:` bot outlives this process.
///
/// Without one, each bot's process group is still killed when its run or this process ends. A
/// supervisor adds two things on Linux, and does nothing elsewhere. It finds the processes that
/// have left their group, as a daemon does. And on SIGINT or SIGTERM it sees them all gone *before*
/// this process goes.
///
/// It is for a program that does nothing but run the arena: it takes over those two signals for
/// good, and when dropped it kills **every** child process started since it was made.
#[derive(Debug)]
pub struct Supervisor {
    #[cfg(target_os = "linux")]
    inherited: Vec<rustix::process::Pid>,
}

/// Held for writing during a sweep.
#[cfg(unix)]
static SWEEP: RwLock<()> = RwLock::new(());

/// Leave to start or end a bot. After a fatal signal it never comes, so that a bot which the sweep
/// has killed is neither blamed nor restarted.
#[cfg(unix)]
pub(super) fn permit() -> RwLockReadGuard<'static, ()> {
    SWEEP.read().unwrap_or_else(PoisonError::into_inner)
}

impl Supervisor {
    /// Starts supervising.
    ///
    /// # Errors
    /// If the signal handlers cannot be set up.
    pub fn start() -> io::Result<Self> {
        Ok(Self {
            #[cfg(target_os = "linux")]
            inherited: linux::adopt_orphans()?,
        })
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{fs, io, thread};

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };
    use signal_hook::{
        consts::{SIGINT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    use super::{SWEEP, Supervisor};

    /// Returns the children that this process already has, such as a shell's `>(tee log)`.
    pub(super) fn adopt_orphans() -> io::Result<Vec<Pid>> {
        let inherited = children();
        // Some emulators refuse. The process groups still cover all but daemons there.
        let _ = set_child_subreaper(Some(getpid()));
        let (mut signals, spared) = (Signals::new([SIGINT, SIGTERM])?, inherited.clone());
        thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                let _for_good = SWEEP.write();
                sweep(&spared);
                let _ = emulate_default_handler(signal);
            }
        })?;
        Ok(inherited)
    }

    impl Drop for Supervisor {
        fn drop(&mut self) {
            let _alone = SWEEP.write();
            sweep(&self.inherited);
        }
    }

    /// Each process that dies passes its children to this one, so it goes a generation at a time.
    fn sweep(spared: &[Pid]) {
        loop {
            let mut killed = children();
            killed.retain(|&pid| !spared.contains(&pid) && kill_process(pid, Signal::KILL).is_ok());
            if killed.is_empty() {
                return;
            }
            for pid in killed {
                let _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }

    fn children() -> Vec<Pid> {
        let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
        let lists = lists.collect::<Vec<_>>().join(" ");
        lists.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
    }
}

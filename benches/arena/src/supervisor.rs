//! Ending well: a report after Ctrl-C, and no daemon of a bot's left behind.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
    low_level::emulate_default_handler,
};

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// After a signal, the process ends within this time even if it is stuck on a full pipe.
const LONGEST_EXIT: Duration = Duration::from_secs(5);

pub(crate) fn is_interrupted() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Looks after the end of a program that does nothing but run the arena.
///
/// It takes over SIGINT and SIGTERM for good. Either stops a run with
/// [`Error::Interrupted`](crate::Error::Interrupted), and ends the process when the supervisor is
/// dropped, or after five seconds.
///
/// Each `exec:` bot's process group is killed with or without one. On Linux a supervisor also finds
/// the processes that have left their group, as a daemon does: when dropped, it kills **every**
/// child process started since it was made.
#[derive(Debug)]
pub struct Supervisor {
    orphans: io::Result<Orphans>,
}

impl Supervisor {
    /// Starts supervising.
    ///
    /// # Errors
    /// If the signal handlers cannot be set up.
    pub fn start() -> io::Result<Self> {
        let orphans = Orphans::adopt();
        let for_deadline = orphans.as_ref().ok().cloned();
        thread::Builder::new().spawn(move || {
            while !is_interrupted() {
                thread::sleep(LONGEST_EXIT / 20);
            }
            thread::sleep(LONGEST_EXIT);
            finish(for_deadline.as_ref());
        })?;
        for signal in [SIGINT, SIGTERM] {
            flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
        }
        Ok(Self { orphans })
    }

    /// Why daemons cannot be found although this is Linux, as under some emulators.
    pub fn cannot_find_daemons(&self) -> Option<&io::Error> {
        self.orphans.as_ref().err()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        finish(self.orphans.as_ref().ok());
    }
}

fn finish(orphans: Option<&Orphans>) {
    orphans.into_iter().for_each(Orphans::kill_all);
    if is_interrupted() {
        // Dying of the signal tells a shell to stop its script too. It does not return.
        let _ = emulate_default_handler(SIGNAL.load(Ordering::Relaxed) as i32);
    }
}

#[cfg(target_os = "linux")]
use linux::Orphans;

#[cfg(not(target_os = "linux"))]
#[derive(Clone, Debug)]
struct Orphans;

#[cfg(not(target_os = "linux"))]
impl Orphans {
    fn adopt() -> io::Result<Self> {
        Ok(Self)
    }

    fn kill_all(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{fs, io};

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    /// Processes whose parents die become this one's children.
    #[derive(Clone, Debug)]
    pub(super) struct Orphans {
        /// The children that it had already, such as a shell's `>(tee log)`.
        spared: Vec<Pid>,
    }

    impl Orphans {
        pub(super) fn adopt() -> io::Result<Self> {
            let spared = children()?;
            set_child_subreaper(Some(getpid()))?;
            Ok(Self { spared })
        }

        /// Each that dies passes its children to this process, so they go a generation at a time.
        pub(super) fn kill_all(&self) {
            let kill =
                |pid: &Pid| !self.spared.contains(pid) && kill_process(*pid, Signal::KILL).is_ok();
            loop {
                let killed: Vec<_> = children().into_iter().flatten().filter(kill).collect();
                if killed.is_empty() {
                    return;
                }
                for pid in killed {
                    let _ = waitpid(Some(pid), WaitOptions::empty());
                }
            }
        }
    }

    fn children() -> io::Result<Vec<Pid>> {
        let mut lists = fs::read_to_string("/proc/thread-self/children")?;
        // Any other thread may end while it is being looked at.
        for thread in fs::read_dir("/proc/self/task")?.flatten() {
            lists.extend(fs::read_to_string(thread.path().join("children")));
        }
        Ok(lists.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect())
    }
}

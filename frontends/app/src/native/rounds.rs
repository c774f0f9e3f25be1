//! Rounds in play, as `ID.json` in a folder. A game holds a round by a lock on `ID.lock`, which dies with it.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::{fs, io};

use super::files::{self, Access, Lock};
use crate::{MAX_REPLAY_BYTES, RoundStore};

type Job = Box<dyn FnOnce(&mut Folder) + Send>;

/// Does all its work, in order, on a thread of its own, so that a slow disk cannot make a tick late.
pub(super) struct RoundFiles {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    failures: Receiver<String>,
}

struct Folder {
    path: PathBuf,
    held: HashMap<u64, Lock>,
    failures: Sender<String>,
}

impl RoundFiles {
    pub(super) fn new(path: PathBuf) -> Self {
        let ((jobs, queue), (report, failures)) = (mpsc::channel::<Job>(), mpsc::channel());
        let mut folder = Folder { path, held: HashMap::new(), failures: report };
        let work = move || queue.into_iter().for_each(|job| job(&mut folder));
        let worker = thread::Builder::new().spawn(work).ok().map(|thread| (jobs, thread));
        Self { worker, failures }
    }

    fn start(&self, job: impl FnOnce(&mut Folder) + Send + 'static) -> bool {
        self.worker.as_ref().is_some_and(|(jobs, _)| jobs.send(Box::new(job)).is_ok())
    }

    fn wait_for<T: Default + Send + 'static>(
        &self,
        job: impl FnOnce(&mut Folder) -> T + Send + 'static,
    ) -> T {
        let (send, answer) = mpsc::channel();
        self.start(move |folder| _ = send.send(job(folder)));
        answer.recv().unwrap_or_default()
    }
}

impl Drop for RoundFiles {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

impl RoundStore for RoundFiles {
    fn keep(&mut self, id: u64, text: String) -> Result<(), String> {
        let is_started = self.start(move |folder| {
            if let Err(error) = folder.write(id, &text) {
                _ = folder.failures.send(files::explain(&error, &folder.path));
            }
        });
        if !is_started {
            return Err("the system will not start another thread".into());
        }
        self.failures.try_iter().last().map_or(Ok(()), Err)
    }

    fn remove(&mut self, id: u64) {
        self.start(move |folder| folder.remove(id));
    }

    fn left(&mut self) -> Vec<(u64, String)> {
        self.wait_for(|folder| folder.left())
    }

    fn claim(&mut self, id: u64) -> Option<String> {
        self.wait_for(move |folder| folder.claim(id))
    }
}

impl Folder {
    fn file(&self, id: u64, extension: &str) -> PathBuf {
        self.path.join(format!("{id}.{extension}"))
    }

    fn hold(&mut self, id: u64) -> io::Result<()> {
        if !self.held.contains_key(&id) {
            self.held.insert(id, Lock::take(&self.file(id, "lock"))?);
        }
        Ok(())
    }

    fn read(&self, id: u64) -> Option<String> {
        files::read_own(&self.file(id, "json"), MAX_REPLAY_BYTES).ok()?
    }

    fn write(&mut self, id: u64, text: &str) -> io::Result<()> {
        self.hold(id)?;
        files::replace(&self.file(id, "json"), text, Access::Usual)
    }

    fn claim(&mut self, id: u64) -> Option<String> {
        self.read(id)?;
        self.hold(id).ok()?;
        // Its last holder may have changed or removed it just before letting go.
        self.read(id)
    }

    fn remove(&mut self, id: u64) {
        let Some(lock) = self.held.remove(&id) else { return };
        _ = fs::remove_file(self.file(id, "json"));
        _ = fs::remove_file(self.file(id, "json.new"));
        drop(lock);
        _ = fs::remove_file(self.file(id, "lock"));
    }

    fn left(&self) -> Vec<(u64, String)> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut ids: Vec<_> = entries
            .filter_map(|entry| {
                let id: u64 = entry.file_name().to_str()?.strip_suffix(".json")?.parse().ok()?;
                Some((entry.metadata().and_then(|metadata| metadata.modified()).ok(), id))
            })
            .filter(|&(_, id)| {
                self.held.contains_key(&id) || !Lock::is_held(&self.file(id, "lock"))
            })
            .collect();
        ids.sort_unstable();
        ids.into_iter().filter_map(|(_, id)| Some((id, self.read(id)?))).collect()
    }
}

//! Keeps the save in memory in step with the one in storage.

use std::time::Duration;

use super::{Change, Save, Unreadable};
use crate::{SaveChange, System};

/// Another game holds the lock for a few milliseconds, unless it is suspended. The player hears of it after this
/// many tries in a row, and the tries then slow down.
const QUIET_TRIES: u32 = 20;
const QUICK_RETRY: Duration = Duration::from_millis(100);
const SLOW_RETRY: Duration = Duration::from_secs(5);

/// The save as this game knows it.
#[derive(Default)]
pub(crate) struct Store {
    /// The stored save when it was last read, with `unwritten` applied.
    save: Save,
    /// The stored text that `save` comes from. While that is unchanged, it need not be parsed again.
    source: Option<String>,
    /// Changes wait here until a write succeeds, so a full disk delays them but neither loses nor repeats them.
    unwritten: Vec<Change>,
    /// Why the last attempt to read or write failed.
    failure: Option<String>,
    /// How many attempts in a row have found the save in use by another game.
    busy_tries: u32,
    retry_at: Option<Duration>,
}

impl Store {
    pub(crate) fn save(&self) -> &Save {
        &self.save
    }

    pub(crate) fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// When to [`sync`](Self::sync) again, if another game was using the save.
    pub(crate) fn retry_at(&self) -> Option<Duration> {
        self.retry_at
    }

    /// Makes a change in memory. [`sync`](Self::sync) stores it.
    pub(crate) fn change(&mut self, change: Change) {
        change.apply(&mut self.save);
        self.unwritten.retain(|earlier| !change.supersedes(earlier));
        self.unwritten.push(change);
    }

    /// Reads the stored save and writes the waiting changes into it. Returns what the player must be told.
    pub(crate) fn sync(&mut self, system: &mut dyn System, now: Duration) -> Option<String> {
        let (mut damage, mut refusal, mut written) = (None, None, None);
        let outcome = system.update_save(&mut |text| {
            let write = match self.load(text) {
                Ok(()) if self.unwritten.is_empty() => return SaveChange::Keep,
                Ok(()) => SaveChange::Write,
                Err(Unreadable::Damaged(cause)) => {
                    damage = Some(cause);
                    SaveChange::SetAsideAndWrite
                }
                Err(newer) => {
                    refusal = Some(newer.to_string());
                    return SaveChange::Keep;
                }
            };
            match serde_json::to_string(&self.save) {
                Ok(text) if text.len() <= Save::MAX_BYTES => write(written.insert(text).clone()),
                // What is written must be readable again.
                _ => {
                    refusal = Some("the save has reached its limit; delete some players".into());
                    SaveChange::Keep
                }
            }
        });
        let is_busy = outcome.is_err() && system.save_is_busy();
        self.busy_tries = if is_busy { self.busy_tries.saturating_add(1) } else { 0 };
        let wait = if self.busy_tries < QUIET_TRIES { QUICK_RETRY } else { SLOW_RETRY };
        self.retry_at = is_busy.then(|| now.saturating_add(wait));
        match refusal.map_or(outcome, Err) {
            Ok(saved) => {
                self.failure = None;
                self.unwritten.clear();
                self.source = written.or(self.source.take());
                let (copy, cause) = (saved.set_aside?, damage?);
                Some(format!(
                    "The save was damaged, so the game has started a new one. To get it back, mend the copy that is kept as {copy} ({cause})."
                ))
            }
            Err(cause) => {
                let damage = damage.map(|damage| format!(". The save is also damaged ({damage})"));
                let failure = format!("Cannot save: {cause}{}", damage.unwrap_or_default());
                self.failure = Some(failure.clone());
                (!is_busy || self.busy_tries == QUIET_TRIES).then_some(failure)
            }
        }
    }

    /// As [`sync`](Self::sync), but waits a few seconds for another game to finish with the save.
    pub(crate) fn flush(&mut self, system: &mut dyn System) -> Option<String> {
        // Each try waits a little inside the system. Counting them also ends the loop if its clock stands still.
        for _ in 0..200 {
            let now = system.now();
            let news = self.sync(system, now);
            if self.retry_at.is_none() {
                return news;
            }
        }
        self.failure.clone()
    }

    fn load(&mut self, text: Option<&str>) -> Result<(), Unreadable> {
        if text != self.source.as_deref() {
            self.save = text.map_or_else(|| Ok(Save::default()), Save::read)?;
            self.source = text.map(String::from);
            self.unwritten.iter().for_each(|change| change.apply(&mut self.save));
        }
        Ok(())
    }
}

//! `save.json`, and the lock that games take to change it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::files::{self, Access, Lock};
use crate::storage::Save;
use crate::{SaveChange, Saved};

/// An error, and the file that is to blame for it.
pub(super) struct Failure {
    pub(super) error: io::Error,
    pub(super) path: PathBuf,
}

/// `None` if there is no save yet. It needs no lock, since the file is only ever replaced whole.
pub(super) fn read(path: &Path) -> io::Result<Option<String>> {
    files::read_own(path, Save::MAX_BYTES)
}

pub(super) fn update(
    path: &Path,
    change: &mut dyn FnMut(Option<&str>) -> SaveChange,
) -> Result<Saved, Failure> {
    let blame = |path: &Path| {
        let path = path.to_owned();
        move |error| Failure { error, path }
    };
    let lock_path = path.with_extension("lock");
    // With no lock to be had, the scores can still be read.
    let lock = Lock::take(&lock_path);
    let (text, is_damaged) = match change(read(path).map_err(blame(path))?.as_deref()) {
        SaveChange::Keep => return Ok(Saved::default()),
        SaveChange::Write(text) => (text, false),
        SaveChange::SetAsideAndWrite(text) => (text, true),
    };
    let _lock = lock.map_err(blame(&lock_path))?;
    let aside = path.with_file_name("save-damaged.json");
    let set_aside = is_damaged
        .then(|| files::create_new(&aside, File::open(path)?))
        .transpose()
        .map_err(blame(&aside))?;
    if let Err(error) = files::replace(path, &text, Access::Usual) {
        // The damaged file is still in place, and each new attempt would leave one more copy.
        _ = set_aside.map(fs::remove_file);
        return Err(blame(path)(error));
    }
    Ok(Saved { set_aside: set_aside.map(|copy| copy.display().to_string()) })
}

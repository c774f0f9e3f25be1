//! The [`System`] of a desktop.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use directories::ProjectDirs;

use super::files;
use crate::{Day, SaveChange, Saved, System};

/// Every best with a replay of the longest kind that is saved still fits, even as UTF-16.
const MAX_SAVE_BYTES: usize = 8 << 20;

/// The operating system's clock and calendar, and the save file.
pub struct Desktop {
    start: Instant,
    /// `None` if the platform knows no home folder.
    folder: Option<PathBuf>,
}

impl Desktop {
    pub(super) fn new() -> Self {
        let chosen = std::env::var_os("SNAKE_DATA_DIR")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let folder = chosen.or_else(|| Some(ProjectDirs::from("", "", "snake")?.data_dir().into()));
        Self { start: Instant::now(), folder }
    }

    /// Keeps the save and exported replays in `folder`, which is created when first needed.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { start: Instant::now(), folder: Some(folder.into()) }
    }

    fn folder(&self) -> Result<&Path, String> {
        self.folder.as_deref().ok_or_else(|| "there is no home folder; set SNAKE_DATA_DIR".into())
    }

    pub(super) fn save_path(&self) -> Result<PathBuf, String> {
        Ok(self.folder()?.join("save.json"))
    }
}

/// `None` if there is no save yet. It needs no lock, since the file is only ever replaced whole.
pub(super) fn read_save(path: &Path) -> io::Result<Option<String>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        // Opening a pipe would wait for ever.
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not an ordinary file")),
        _ => files::read_text(path, MAX_SAVE_BYTES).map(Some),
    }
}

fn update(
    folder: &Path,
    path: &Path,
    change: &mut dyn FnMut(Option<&str>) -> SaveChange,
) -> io::Result<Saved> {
    // On a read-only disk there is no lock to be had, but the scores can still be read.
    let lock = fs::create_dir_all(folder).and_then(|()| files::lock(&path.with_extension("lock")));
    let (text, is_damaged) = match change(read_save(path)?.as_deref()) {
        SaveChange::Keep => return Ok(Saved::default()),
        SaveChange::Write(text) => (text, false),
        SaveChange::SetAsideAndWrite(text) => (text, true),
    };
    let _lock = lock?;
    let set_aside = is_damaged
        .then(|| files::create_new(&folder.join("save-damaged.json"), File::open(path)?))
        .transpose()?;
    if let Err(error) = files::replace(path, &text) {
        // The damaged file is still in place, and each new attempt would leave one more copy.
        let _ = set_aside.map(fs::remove_file);
        return Err(error);
    }
    Ok(Saved { set_aside: set_aside.map(|copy| copy.display().to_string()) })
}

impl System for Desktop {
    fn now(&mut self) -> Duration {
        self.start.elapsed()
    }

    fn today(&mut self) -> Day {
        let date = jiff::ZonedDateTime::now().date();
        Day {
            year: date.year().unsigned_abs(),
            month: date.month().unsigned_abs(),
            day: date.day().unsigned_abs(),
        }
    }

    fn fresh_seed(&mut self) -> u64 {
        // The standard library keys each `RandomState` differently, from the operating system's generator.
        RandomState::new().hash_one(())
    }

    fn update_save(
        &mut self,
        change: &mut dyn FnMut(Option<&str>) -> SaveChange,
    ) -> Result<Saved, String> {
        let path = self.save_path()?;
        update(self.folder()?, &path, change)
            .map_err(|error| format!("{}: {error}", path.display()))
    }

    fn export(&mut self, file_name: &str, json: &str) -> Result<String, String> {
        let folder = self.folder()?.join("replays");
        let created = fs::create_dir_all(&folder)
            .and_then(|()| files::create_new(&folder.join(file_name), json.as_bytes()));
        created
            .map(|path| path.display().to_string())
            .map_err(|error| format!("{}: {error}", folder.display()))
    }
}

//! The [`System`] of a desktop.

use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use directories::ProjectDirs;

use super::http::Http;
use super::rounds::RoundFiles;
use super::{files, save_file};
use crate::{Day, Network, RoundStore, SaveChange, Saved, System};

/// The operating system's clock, calendar and network, and the data folder.
pub struct Desktop {
    start: Instant,
    /// `None` if the platform knows no home folder.
    folder: Option<PathBuf>,
    save_is_busy: bool,
    rounds: Option<RoundFiles>,
    http: Option<Http>,
}

impl Desktop {
    pub(super) fn new() -> Self {
        let chosen = std::env::var_os("SNAKE_DATA_DIR")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        Self::with(chosen.or_else(|| Some(ProjectDirs::from("", "", "snake")?.data_dir().into())))
    }

    /// Keeps everything in `folder`, which is created when first needed.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self::with(Some(folder.into()))
    }

    fn with(folder: Option<PathBuf>) -> Self {
        Self {
            start: Instant::now(),
            save_is_busy: false,
            rounds: folder.as_ref().map(|folder| RoundFiles::new(folder.join("rounds"))),
            http: folder.as_ref().map(|folder| Http::new(folder.join("tokens.json"))),
            folder,
        }
    }

    fn folder(&self) -> Result<&Path, String> {
        self.folder.as_deref().ok_or_else(|| "there is no home folder; set SNAKE_DATA_DIR".into())
    }

    pub(super) fn save_path(&self) -> Result<PathBuf, String> {
        Ok(self.folder()?.join("save.json"))
    }

    fn export_to(&self, folder: &str, file_name: &str, json: &str) -> Result<String, String> {
        let folder = self.folder()?.join(folder);
        files::create_new(&folder.join(file_name), json.as_bytes())
            .map(|path| path.display().to_string())
            .map_err(|error| files::explain(&error, &folder))
    }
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
        let outcome = save_file::update(&self.save_path()?, change);
        self.save_is_busy =
            outcome.as_ref().is_err_and(|failure| failure.error.kind() == ErrorKind::WouldBlock);
        outcome.map_err(|failure| files::explain(&failure.error, &failure.path))
    }

    fn export(&mut self, file_name: &str, json: &str) -> Result<String, String> {
        self.export_to("replays", file_name, json)
    }

    fn export_save(&mut self, file_name: &str, json: &str) -> Result<String, String> {
        self.export_to("exports", file_name, json)
    }

    fn save_is_busy(&mut self) -> bool {
        self.save_is_busy
    }

    fn round_store(&mut self) -> Option<&mut dyn RoundStore> {
        Some(self.rounds.as_mut()?)
    }

    fn network(&mut self) -> Option<&mut dyn Network> {
        Some(self.http.as_mut()?)
    }
}

//! Which database to use.

use std::fs::{self, OpenOptions};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Context, bail, ensure};
use directories::ProjectDirs;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, ConnectOptions};

use super::plain;

/// It prints without its password.
pub(crate) enum Location {
    Sqlite(PathBuf),
    Postgres(AnyConnectOptions),
}

impl Location {
    pub(crate) fn new(url: Option<&str>) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let Some(url) = url.filter(|url| !url.is_empty()) else {
            return Ok(Self::Sqlite(data_folder()?.join("server.db")));
        };
        match url.split_once(':') {
            Some(("sqlite", rest)) => {
                let options: SqliteConnectOptions = url.parse().map_err(plain)?;
                let path = options.get_filename();
                let is_file = !rest.contains(":memory:") && path.file_name().is_some();
                ensure!(is_file, "a SQLite database is a file, as in sqlite:snake.db");
                Ok(Self::Sqlite(std::path::absolute(path)?))
            }
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(
                url.parse().map_err(plain).context("cannot read the PostgreSQL URL")?,
            )),
            _ => bail!("the database is sqlite:PATH or postgres://USER:PASSWORD@HOST/NAME"),
        }
    }

    pub(super) fn is_sqlite(&self) -> bool {
        matches!(self, Self::Sqlite(_))
    }

    /// Makes a SQLite file that only its owner can read, unless there is one.
    pub(crate) fn create(&self) -> anyhow::Result<()> {
        let Self::Sqlite(path) = self else { return Ok(()) };
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let cannot = || format!("cannot create {self}");
        path.parent().map_or(Ok(()), fs::create_dir_all).with_context(cannot)?;
        match options.write(true).create_new(true).open(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            outcome => outcome.map(drop).with_context(cannot),
        }
    }

    pub(super) fn connect_options(&self) -> anyhow::Result<AnyConnectOptions> {
        let options = match self {
            Self::Sqlite(path) => {
                let path = path.to_str().context("the database's path is not UTF-8")?;
                format!("sqlite:{}", utf8_percent_encode(path, NON_ALPHANUMERIC)).parse()?
            }
            Self::Postgres(options) => options.clone(),
        };
        Ok(options.disable_statement_logging())
    }

    /// Unlike a pool, which tries again until it times out, this says why it failed.
    pub(super) async fn connect(&self) -> anyhow::Result<AnyConnection> {
        if let Self::Sqlite(path) = self {
            ensure!(path.try_exists()?, "there is no such file");
        }
        let options = self.connect_options()?;
        let connection = tokio::time::timeout(Duration::from_secs(10), options.connect()).await;
        connection.ok().context("it does not answer")?.map_err(plain)
    }
}

/// The same folder as the game's.
fn data_folder() -> anyhow::Result<PathBuf> {
    let chosen = env::var_os("SNAKE_DATA_DIR").filter(|folder| !folder.is_empty());
    let usual = || Some(ProjectDirs::from("", "", "snake")?.data_dir().into());
    let folder = chosen.map(PathBuf::from).or_else(usual);
    Ok(std::path::absolute(folder.context("there is no home folder; give --database")?)?)
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the SQLite database {}", path.display()),
            Self::Postgres(options) => {
                let url = &options.database_url;
                write!(f, "the PostgreSQL database {}{}", url.host_str().unwrap_or(""), url.path())
            }
        }
    }
}

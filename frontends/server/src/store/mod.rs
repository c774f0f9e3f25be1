//! The database. Every query runs unchanged on SQLite and PostgreSQL.
//!
//! A transaction locks its player's row first, then wins, then score counts in order. So writes to
//! one player take turns, across servers too, and none can deadlock.

mod accounts;
mod backup;
mod leaderboards;
mod location;
mod rounds;

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Connection, Executor, SqlStr};

pub(crate) use accounts::{Account, PlayerId};
pub(crate) use leaderboards::{Entry, Leaderboard};
pub(crate) use location::Location;
pub(crate) use rounds::Credit;

/// Add to the end. A migration that has been released never changes.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/0001_tables.sql")];

/// A commit is on the disk before it is acknowledged, and deleted rows are overwritten.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";

/// Each kind of query has connections of its own, so that a quick read never waits behind the others.
pub(crate) struct Store {
    reads: AnyPool,
    /// For reads that count rows off from the start.
    scans: AnyPool,
    writes: AnyPool,
}

impl Store {
    /// Connects, and brings the tables up to date.
    pub(crate) async fn open(location: &Location) -> anyhow::Result<Self> {
        let mut outcome = migrate(location).await;
        if outcome.is_err() && location.is_sqlite() {
            // sqlx takes no lock to migrate SQLite, so a server that started with this one may have won.
            tokio::time::sleep(Duration::from_millis(500)).await;
            outcome = migrate(location).await;
        }
        outcome.with_context(|| format!("cannot open {location}"))?;
        Self::connect_lazily(location)
    }

    /// Connects only if the tables are this release's, since servers may be using them.
    pub(crate) async fn open_unchanged(location: &Location) -> anyhow::Result<Self> {
        let version = schema_version(location).await?;
        ensure!(
            version == MIGRATIONS.len() as i64,
            "another release of snake-server keeps {location}"
        );
        Self::connect_lazily(location)
    }

    fn connect_lazily(location: &Location) -> anyhow::Result<Self> {
        let pool = |connections| pool(location, connections);
        let writes = pool(if location.is_sqlite() { 1 } else { 4 })?;
        Ok(Self { reads: pool(4)?, scans: pool(1)?, writes })
    }

    /// Lets SQLite fold its log into the file.
    pub(crate) async fn close(&self) {
        for pool in [&self.reads, &self.scans, &self.writes] {
            pool.close().await;
        }
    }
}

/// The number of the last migration. It is an error if no server has ever used the database.
async fn schema_version(location: &Location) -> anyhow::Result<i64> {
    let mut connection =
        location.connect().await.with_context(|| format!("cannot open {location}"))?;
    let last = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
    let version = last.fetch_one(&mut connection).await.map_err(plain);
    connection.close().await.map_err(plain)?;
    version.with_context(|| format!("cannot find snake-server's tables in {location}"))
}

async fn migrate(location: &Location) -> anyhow::Result<()> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, sql)| {
        Migration::new(version, "".into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    let mut connection = location.connect().await?;
    if location.is_sqlite() {
        // Reads then go on during a write. The file remembers the setting.
        connection.execute("PRAGMA journal_mode = WAL").await.map_err(plain)?;
    }
    match Migrator::with_migrations(migrations.collect()).run(&mut connection).await {
        Err(MigrateError::VersionMissing(_)) => bail!("a newer snake-server has upgraded it"),
        outcome => outcome.map_err(plain)?,
    }
    connection.close().await.map_err(plain)
}

/// sqlx's errors already quote their causes.
fn plain(error: impl std::error::Error) -> anyhow::Error {
    anyhow::anyhow!("{error}")
}

fn pool(location: &Location, connections: u32) -> anyhow::Result<AnyPool> {
    let options =
        AnyPoolOptions::new().max_connections(connections).acquire_timeout(Duration::from_secs(10));
    let options = if location.is_sqlite() {
        options.test_before_acquire(false).after_connect(|connection, _| {
            Box::pin(async move { connection.execute(SQLITE_SETTINGS).await.map(drop) })
        })
    } else {
        options
    };
    Ok(options.connect_lazy_with(location.connect_options()?))
}

fn now() -> i64 {
    jiff::Timestamp::now().as_microsecond()
}

fn decode_name(text: String) -> sqlx::Result<snake_leaderboard::Name> {
    serde_json::from_value(text.into()).map_err(|error| sqlx::Error::Decode(error.into()))
}

use std::env;
use std::process::Command;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;

/// An empty database, and a folder to work in.
pub(crate) struct Database {
    pub(crate) url: String,
    pub(crate) folder: TempDir,
}

impl Database {
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = match env::var("SNAKE_TEST_POSTGRES") {
            Ok(cluster) => {
                let name = format!("snake_{}", getrandom::u64().unwrap());
                run(&format!("{cluster}/postgres"), &format!("CREATE DATABASE {name}"));
                format!("{cluster}/{name}")
            }
            Err(_) => format!("sqlite:{}", folder.path().join("snake.db").display()),
        };
        Self { url, folder }
    }

    /// Runs statements, and gives the first column of their rows, which must be text.
    pub(crate) fn sql(&self, sql: &str) -> Vec<String> {
        run(&self.url, sql)
    }

    /// `snake-server` on this database.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snake-server"));
        command.args(args).env("DATABASE_URL", &self.url).current_dir(&self.folder);
        command
    }

    /// Adds players `p1` to `pCOUNT` straight to the tables. `points` is an expression in their `id`.
    pub(crate) fn add_players(&self, count: u32, points: &str) {
        self.sql(&format!(
            "WITH RECURSIVE ids (id) AS (
                 SELECT CAST(1 AS BIGINT) UNION ALL SELECT id + 1 FROM ids WHERE id < {count}
             ) INSERT INTO players SELECT id, 'p' || id, 'p' || id, '' FROM ids;
             INSERT INTO entries SELECT id, 'points', {points}, -id, NULL
                 FROM players WHERE id BETWEEN 1 AND {count};
             DELETE FROM score_counts;
             INSERT INTO score_counts SELECT leaderboard, column1, score >> column1, COUNT(*)
                 FROM entries, (VALUES (0), (4), (8), (12), (16), (20), (24), (28)) AS shifts
                 GROUP BY 1, 2, 3;"
        ));
    }
}

fn run(url: &str, sql: &str) -> Vec<String> {
    sqlx::any::install_default_drivers();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    })
}

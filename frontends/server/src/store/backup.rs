//! A consistent copy of a database that is in use.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use percent_encoding::percent_decode_str;
use sqlx::Connection;
use sqlx::any::AnyConnectOptions;
use tempfile::NamedTempFile;

use super::{Location, plain, schema_version};

impl Location {
    /// The file is whole or absent, and only its owner can read it. The database is not migrated, so a
    /// new release can back up before it upgrades.
    pub(crate) async fn back_up(&self, file: &Path) -> anyhow::Result<()> {
        ensure!(!file.try_exists()?, "the file exists");
        schema_version(self).await?;
        let file = std::path::absolute(file)?;
        let copy = NamedTempFile::new_in(file.parent().context("it is not a file")?)?;
        let mut connection = self.connect().await.with_context(|| format!("cannot open {self}"))?;
        match self {
            Self::Sqlite(_) => {
                let path = copy.path().to_str().context("the path is not UTF-8")?;
                let vacuum = sqlx::query("VACUUM INTO $1").bind(path);
                vacuum.execute(&mut connection).await.map_err(plain)?;
            }
            Self::Postgres(options) => {
                let status = pg_dump(options)?.stdout(copy.reopen()?).status();
                let status = status.context("cannot run pg_dump, which comes with PostgreSQL")?;
                ensure!(status.success(), "pg_dump failed");
            }
        }
        connection.close().await.map_err(plain)?;
        copy.as_file().sync_all()?;
        copy.persist_noclobber(file)?;
        Ok(())
    }
}

/// The password goes in the environment, since other users can read a command line.
fn pg_dump(options: &AnyConnectOptions) -> anyhow::Result<Command> {
    let (given, mut command) = (&options.database_url, Command::new("pg_dump"));
    let mut url = given.clone();
    if let Some(password) = given.password() {
        command.env("PGPASSWORD", &*percent_decode_str(password).decode_utf8()?);
        url.set_password(None).ok().context("the URL has no host")?;
    }
    if let Some((_, password)) = given.query_pairs().find(|(key, _)| key == "password") {
        command.env("PGPASSWORD", &*password);
        let others = given.query_pairs().filter(|(key, _)| key != "password");
        url.query_pairs_mut().clear().extend_pairs(others);
    }
    command.args(["--format=custom", "--no-password", "--dbname", url.as_str()]);
    Ok(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_password_stays_off_the_command_line() {
        for url in ["postgres://ann:se%2Fcret@db/snake", "postgres://db/snake?password=se%2Fcret"] {
            let command = pg_dump(&url.parse().unwrap()).unwrap();
            assert!(command.get_args().all(|arg| !arg.to_str().unwrap().contains("cret")));
            let environment: Vec<_> = command.get_envs().collect();
            assert_eq!(environment, [("PGPASSWORD".as_ref(), Some("se/cret".as_ref()))]);
        }
    }
}

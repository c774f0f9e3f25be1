use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::process::{Child, Command, Stdio};

use tempfile::NamedTempFile;

use super::{Client, Database};

/// A running server, and a client of it without a token. Dropping it kills it.
pub(crate) struct Server {
    pub(crate) process: Child,
    client: Client,
    log: NamedTempFile,
}

impl Server {
    pub(crate) fn start(database: &Database, args: &[&str]) -> Self {
        Self::spawn(&mut database.command(args))
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped());
        let mut process = command.stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let origin = line.trim().strip_prefix("Listening on ");
        let server = Self { process, client: Client::new(origin.unwrap_or_default()), log };
        assert!(origin.is_some(), "the server did not start: {}", server.log());
        server
    }

    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}

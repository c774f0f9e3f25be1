//! A database, a server and a client for one test.

mod client;
mod database;
mod rounds;
mod server;

pub(crate) use client::{Answer, Client, PASSWORD};
pub(crate) use database::Database;
pub(crate) use rounds::{daily, duels, today, wins};
pub(crate) use server::Server;

/// A server with the default options, on an empty database.
pub(crate) fn start() -> (Server, Database) {
    let database = Database::new();
    (Server::start(&database, &[]), database)
}

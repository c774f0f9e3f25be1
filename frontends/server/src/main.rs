//! `snake-server`: accounts, and a shared leaderboard that plays every win again before it counts.

#![forbid(unsafe_code)]

mod api;
mod app;
mod args;
mod http;
mod limits;
mod operator;
mod passwords;
mod store;
mod workers;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::args::Args;
use crate::store::Location;

/// These threads only parse and wait. More would cost memory, and gain nothing.
const MOST_ASYNC_THREADS: usize = 8;

fn main() -> ExitCode {
    let args = Args::parse();
    // sqlx's warnings quote parts of the database's URL, which may be a mistyped password.
    let filter = Targets::new().with_default(Level::INFO).with_target("sqlx", Level::ERROR);
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .finish()
        .with(filter)
        .init();
    match run(args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "snake-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: Args) -> anyhow::Result<()> {
    let location = Location::new(args.database.as_deref())?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(workers::cores().min(MOST_ASYNC_THREADS))
        .enable_all()
        .build()?;
    match args.command {
        Some(command) => runtime.block_on(operator::run(command, &location)),
        None => runtime.block_on(http::serve(args.options, &location)),
    }
}

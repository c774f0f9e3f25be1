//! The command line.

use std::net::IpAddr;
use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use ipnet::IpNet;
use snake_leaderboard::Name;

/// A shared Snake leaderboard that plays every win again before it counts.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Args {
    /// `sqlite:PATH` or `postgres://…` [default: a SQLite file in the data folder]
    #[arg(long, global = true, value_name = "URL", env = "DATABASE_URL", hide_env_values = true)]
    pub(crate) database: Option<String>,
    #[command(flatten)]
    pub(crate) options: Options,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub(crate) listen: String,
    /// Serve the built web page from this folder, which is read at the start
    #[arg(long, value_name = "DIR")]
    pub(crate) site: Option<PathBuf>,
    /// Believe X-Forwarded-For from this address or network; may be repeated
    #[arg(long, value_name = "NETWORK", value_parser = network)]
    pub(crate) trust_proxy: Vec<IpNet>,
    /// Multiply every rate limit by this
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) scale_limits: NonZeroU16,
    /// Log each request's address, route, status and time
    #[arg(long)]
    pub(crate) log_requests: bool,
}

/// Each works while servers are running.
#[derive(Subcommand)]
pub(crate) enum Command {
    /// Give a player a random password, print it, and end their sessions
    ResetPassword { name: Name },
    /// Delete a player's account, points and replays
    RemovePlayer { name: Name },
    /// Copy the database to a new file
    Backup { file: PathBuf },
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

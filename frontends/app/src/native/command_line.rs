//! The options that go straight to a round.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Context;
use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use snake_ai::BotName;
use snake_core::Speed;

use super::report::{self, Format};
use super::{Desktop, files};
use crate::app::Opening;
use crate::options::{Lawn, Level, RoundOptions, SoloMode, by_name};
use crate::round::recording::Recording;
use crate::round::setup::{Seat, Setup};
use crate::storage::ServerUrl;
use crate::{App, MAX_REPLAY_BYTES};

/// Play Snake. With no options it opens the menu.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Scores are kept in save.json, in your data folder or in SNAKE_DATA_DIR if that is set."
)]
pub(super) struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,

    /// Play alone [default: classic]
    #[arg(long, value_name = "classic|wrap|calm|daily", value_parser = by_name::<SoloMode>)]
    mode: Option<SoloMode>,

    /// The cells a side [default: 14, and 20 in a duel]
    #[arg(long, value_name = "10|14|20", value_parser = lawn)]
    lawn: Option<Lawn>,

    /// The pace [default: classic]
    #[arg(long, value_name = "gentle|classic|brisk")]
    speed: Option<Speed>,

    /// Choose the fruit. The round is then unranked and unrecorded
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Duel a friend or the computer
    #[arg(long, value_name = "human|easy|normal|expert", value_parser = rival, conflicts_with_all = ["mode", "watch"])]
    duel: Option<Rival>,

    /// Watch a solo bot, or one or two duel bots
    #[arg(long, value_name = "BOT", num_args = 1..=2, action = clap::ArgAction::Set)]
    watch: Vec<BotName>,

    /// Watch a replay file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "lawn", "seed", "duel", "watch"])]
    replay: Option<PathBuf>,

    /// Share a leaderboard on this server from now on. A bare host means HTTPS
    #[arg(long, value_name = "URL|none", value_parser = server)]
    server: Option<Server>,
}

/// No key is heard while a bot thinks, and this many nodes take about a third of a second.
const MOST_NODES: u32 = 1_000_000;

#[derive(Subcommand)]
enum Command {
    /// Print the bests and the leaderboard
    Scores {
        /// Print one JSON object instead of tables
        #[arg(long)]
        json: bool,
    },
    /// Add the players, wins and bests of another device's save
    Merge {
        /// A save.json, or a file from Export save
        file: PathBuf,
    },
}

#[derive(Clone)]
struct Server(Option<ServerUrl>);

fn server(text: &str) -> Result<Server, &'static str> {
    (!text.eq_ignore_ascii_case("none")).then(|| text.parse()).transpose().map(Server)
}

#[derive(Clone, Copy)]
enum Rival {
    Human,
    Computer(Level),
}

fn rival(text: &str) -> Result<Rival, String> {
    if text.eq_ignore_ascii_case("human") {
        return Ok(Rival::Human);
    }
    Level::try_from(text.to_owned())
        .map(Rival::Computer)
        .map_err(|expected| format!("{expected}, human"))
}

fn lawn(text: &str) -> Result<Lawn, &'static str> {
    text.parse().or_else(|_| Lawn::try_from(text.parse::<u8>().unwrap_or(0)))
}

impl CommandLine {
    pub(super) fn read(
        name: &'static str,
        words: impl Iterator<Item = OsString>,
    ) -> Result<Self, clap::Error> {
        let mut command = Self::command().name(name);
        let line = Self::from_arg_matches(&command.try_get_matches_from_mut(words)?)?;
        line.check().map_err(|problem| command.error(ErrorKind::ArgumentConflict, problem))?;
        Ok(line)
    }

    /// Refuses an option that the round would have to ignore.
    fn check(&self) -> Result<(), String> {
        let other_lawn_than = |lawn| self.lawn.is_some_and(|chosen| chosen != lawn);
        if self.mode == Some(SoloMode::Daily) {
            if other_lawn_than(Lawn::Medium) || self.seed.is_some() {
                return Err("the Daily's lawn and seed cannot be chosen".into());
            }
            if !self.watch.is_empty() {
                return Err("bots do not play the Daily; for the same fruit, give the date as --seed YYYYMMDD".into());
            }
        }
        if matches!(self.duel, Some(Rival::Computer(_)))
            && (other_lawn_than(Lawn::Large)
                || self.speed.is_some_and(|speed| speed != Speed::Classic))
        {
            return Err("a duel against the computer is always on lawn 20 at classic speed".into());
        }
        if let Some(setup) = self.setup() {
            let playable = self
                .watch
                .iter()
                .try_for_each(|bot| bot.check(setup.rules(), setup.options.lawn.board()));
            playable.map_err(|refusal| refusal.to_string())?;
        }
        let is_too_slow =
            |bot: &BotName| matches!(bot, BotName::ExpertWith(nodes) if nodes.get() > MOST_NODES);
        if self.watch.iter().any(is_too_slow) {
            return Err(format!(
                "an expert that is watched may have at most {MOST_NODES} nodes; snake-arena takes more, and can write a replay"
            ));
        }
        if self.watch.len() > 1 && self.mode.is_some() {
            return Err("a duel between two bots has no --mode".into());
        }
        Ok(())
    }

    /// From the defaults, not from what the menus were last set to, so that a command always means the same round.
    fn setup(&self) -> Option<Setup> {
        let is_asked = self.mode.is_some()
            || self.lawn.is_some()
            || self.speed.is_some()
            || self.seed.is_some();
        let seats = match (self.duel, &self.watch[..]) {
            (Some(Rival::Human), _) => vec![Seat::Person; 2],
            (Some(Rival::Computer(level)), _) => vec![Seat::Person, level.into()],
            (None, []) => is_asked.then(|| vec![Seat::Person])?,
            (None, &[bot]) if !bot.is_solo() && self.mode.is_none() => vec![Seat::Bot(bot); 2],
            (None, bots) => bots.iter().copied().map(Seat::Bot).collect(),
        };
        let defaults =
            if seats.len() == 1 { RoundOptions::default() } else { RoundOptions::versus() };
        let options = RoundOptions {
            lawn: self.lawn.unwrap_or(defaults.lawn),
            speed: self.speed.unwrap_or_default(),
            ..defaults
        };
        Some(Setup { seats, mode: self.mode.unwrap_or_default(), options, seed: self.seed })
    }

    /// Runs the subcommand, if there is one.
    pub(super) fn run_command(&self) -> Option<anyhow::Result<()>> {
        Some(match self.command.as_ref()? {
            Command::Scores { json: true } => report::print(&mut Desktop::new(), Format::Json),
            Command::Scores { json: false } => report::print(&mut Desktop::new(), Format::Tables),
            Command::Merge { file } => report::merge(&mut Desktop::new(), file),
        })
    }

    pub(super) fn app(&self) -> anyhow::Result<App> {
        let opening = if let Some(path) = &self.replay {
            let name = path.display().to_string();
            let text = files::read_text(path, MAX_REPLAY_BYTES).with_context(|| name.clone())?;
            let recording = Recording::open(&name, &text).map_err(anyhow::Error::msg)?;
            Opening::Replay(Recording { speed: self.speed.unwrap_or(recording.speed), ..recording })
        } else {
            self.setup().map_or(Opening::Home, Opening::Round)
        };
        let mut app = App::opening_on(opening);
        app.asked_server = self.server.clone().map(|Server(server)| server);
        Ok(app)
    }
}

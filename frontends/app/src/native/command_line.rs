//! The options that go straight to a round.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Context;
use clap::error::ErrorKind;
use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use snake_ai::BotName;
use snake_core::{Maze, Speed};

use super::report::{self, Format};
use super::{Desktop, files};
use crate::app::Opening;
use crate::options::{Lawn, MazeChoice, SoloMode, by_name};
use crate::round::recording::Recording;
use crate::round::setup::HUMAN;
use crate::storage::ServerUrl;
use crate::view::text;
use crate::{App, MAX_REPLAY_BYTES, NewRound};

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

    /// The cells a side [default: 14, and 20 with rivals]
    #[arg(long, value_name = "10|14|20", value_parser = lawn)]
    lawn: Option<Lawn>,

    /// The pace [default: classic]
    #[arg(long, value_name = "gentle|classic|brisk")]
    speed: Option<Speed>,

    /// A built-in maze, or a maze file
    #[arg(long, value_name = "MAZE", conflicts_with = "lawn", long_help = format!("A maze file, or one of: {}", Maze::NAMES.join(", ")))]
    maze: Option<PathBuf>,

    /// How many fruit lie on the lawn at once [default: 1]
    #[arg(long, value_name = "N")]
    fruit: Option<u8>,

    /// The score that wins a duel or a melee [default: 15]
    #[arg(long, value_name = "5|10|15|20|30")]
    target: Option<u32>,

    /// In a duel or a melee, each edge leads to the far side
    #[arg(long)]
    wrap: bool,

    /// Choose the fruit. The round is then unranked and unrecorded
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Duel a friend or a bot: human, easy, normal, expert, expert:NODES or "exec:COMMAND"
    #[arg(long, value_name = "RIVAL", group = "seats", conflicts_with = "mode")]
    duel: Option<String>,

    /// Three or four snakes, each as for --duel
    #[arg(long, value_name = "SEAT", num_args = 3..=4, action = ArgAction::Set, group = "seats", conflicts_with = "mode")]
    melee: Vec<String>,

    /// Watch a solo bot, or up to eight that duel. Any may be "exec:COMMAND"
    #[arg(long, value_name = "BOT", num_args = 1..=8, action = ArgAction::Set, group = "seats")]
    watch: Vec<String>,

    /// Watch a replay file
    #[arg(long, value_name = "FILE", group = "seats", conflicts_with_all = ["mode", "lawn", "maze", "fruit", "target", "wrap", "seed"])]
    replay: Option<PathBuf>,

    /// Share a leaderboard on this server from now on. A bare host means HTTPS
    #[arg(long, value_name = "URL|none", value_parser = server)]
    server: Option<Server>,
}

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

fn lawn(text: &str) -> Result<Lawn, &'static str> {
    text.parse().or_else(|_| Lawn::try_from(text.parse::<u8>().unwrap_or(0)))
}

impl CommandLine {
    pub(super) fn read(
        name: &'static str,
        words: impl Iterator<Item = OsString>,
    ) -> Result<Self, clap::Error> {
        Self::from_arg_matches(&Self::command().name(name).try_get_matches_from(words)?)
    }

    /// Who plays, if a round is asked for.
    fn seats(&self) -> Option<Vec<&str>> {
        let duels_only = |bot: &str| bot.parse().is_ok_and(|bot: BotName| !bot.is_solo());
        let has_options = self.mode.is_some()
            || self.lawn.is_some()
            || self.maze.is_some()
            || self.speed.is_some()
            || self.fruit.is_some()
            || self.target.is_some()
            || self.wrap
            || self.seed.is_some();
        Some(match (&self.duel, &self.melee[..], &self.watch[..]) {
            (Some(rival), ..) => vec![HUMAN, rival],
            (None, [], []) => has_options.then(|| vec![HUMAN])?,
            (None, [], [bot]) if duels_only(bot) && self.mode.is_none() => vec![bot, bot],
            (None, melee, watched) => melee.iter().chain(watched).map(String::as_str).collect(),
        })
    }

    fn round(&self, seats: Vec<&str>) -> anyhow::Result<App> {
        let refuse = |problem: String| {
            clap::Error::raw(ErrorKind::ValueValidation, text::notice(&problem) + "\n")
        };
        if self.watch.iter().any(|bot| bot.eq_ignore_ascii_case(HUMAN)) {
            return Err(
                refuse("--watch takes only bots; play with --duel or --melee".into()).into()
            );
        }
        let &Self { mode, lawn, fruit, speed, target, wrap, seed, .. } = self;
        let mut round =
            NewRound { mode, lawn, fruit, speed, target, wrap, seed, ..NewRound::new(seats) };
        if let Some(path) = &self.maze {
            let name = path.display().to_string();
            let is_bare_word = name.chars().all(char::is_alphanumeric);
            round.maze = Some(match MazeChoice::built_in(&name) {
                Err(_) if path.exists() || !is_bare_word => {
                    let text = files::read_text(path, Maze::MAX_FILE_BYTES)
                        .with_context(|| name.clone())?;
                    Ok(MazeChoice::from_file(&name, &text).map_err(anyhow::Error::msg)?)
                }
                built_in => built_in,
            });
        }
        Ok(App::new().start(round).map_err(|problem| refuse(problem.to_string()))?)
    }

    /// Runs the subcommand, if there is one.
    pub(super) fn run_command(&self) -> Option<anyhow::Result<()>> {
        Some(match self.command.as_ref()? {
            Command::Scores { json: true } => report::print(&mut Desktop::new(), Format::Json),
            Command::Scores { json: false } => report::print(&mut Desktop::new(), Format::Tables),
            Command::Merge { file } => report::merge(&mut Desktop::new(), file),
        })
    }

    /// An error that is clap's is about the options, and any other about a file.
    pub(super) fn app(&self) -> anyhow::Result<App> {
        let mut app = if let Some(path) = &self.replay {
            let name = path.display().to_string();
            let text = files::read_text(path, MAX_REPLAY_BYTES).with_context(|| name.clone())?;
            let recording = Recording::open(&name, &text).map_err(anyhow::Error::msg)?;
            App::opening_on(Opening::Replay(Recording {
                speed: self.speed.unwrap_or(recording.speed),
                ..recording
            }))
        } else {
            self.seats().map_or_else(|| Ok(App::new()), |seats| self.round(seats))?
        };
        app.asked_server = self.server.clone().map(|Server(server)| server);
        Ok(app)
    }
}

//! The command line.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand, value_parser};
use snake_ai::BotName;
use snake_arena::{Arena, Entrant, Error, Sprt, open_maze};
use snake_core::{Board, Duel, Maze, Mode};

use crate::files::shown;

/// A sequential test stops by itself, long before this.
const SPRT_GAMES: u64 = 1_000_000;

/// Measures Snake bots, and checks replays.
#[derive(Parser)]
#[command(version, after_help = bot_help())]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play solo rounds with one bot
    #[command(after_help = bot_help())]
    Solo {
        /// The bot
        #[arg(long)]
        bot: Entrant,
        /// classic, wrap or calm
        #[arg(long, default_value_t)]
        mode: Mode,
        /// One side, or width x height, like 30x20
        #[arg(long, default_value_t = Board::MEDIUM, conflicts_with = "maze")]
        board: Board,
        #[command(flatten)]
        run: Run,
    },
    /// Play duels between two bots, each on its own side
    #[command(after_help = bot_help())]
    Duel {
        /// The bot that starts on the left
        #[arg(long, value_name = "BOT")]
        green: Entrant,
        /// The bot that starts on the right
        #[arg(long, value_name = "BOT")]
        amber: Entrant,
        #[command(flatten)]
        rules: VersusRules,
        #[command(flatten)]
        run: Run,
    },
    /// Play every pair of bots, with both colours on each seed, and rate them
    #[command(after_help = bot_help())]
    Tournament {
        /// Two or more duel bots
        #[arg(value_name = "BOT", required = true)]
        bots: Vec<Entrant>,
        #[command(flatten)]
        test: Test,
        #[command(flatten)]
        rules: VersusRules,
        #[command(flatten)]
        run: Run,
    },
    /// Play 3 to 8 bots at once, each from every seat on each seed, and rate them
    #[command(after_help = bot_help())]
    Melee {
        /// Three to eight duel bots
        #[arg(value_name = "BOT", required = true)]
        bots: Vec<Entrant>,
        #[command(flatten)]
        rules: VersusRules,
        #[command(flatten)]
        run: Run,
    },
    /// Make a report from the lines that --json printed, in one run or in several
    Report {
        /// The saved lines; - is standard input
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        test: Test,
    },
    /// Measure the classic bots beside their published figures
    Table {
        /// Seeds for each row; Calm and `loop` play at most 20
        #[arg(long, value_name = "N", default_value_t = 1000)]
        games: u64,
        #[command(flatten)]
        common: Common,
    },
    /// Play a replay through the engine, check its result, and say who lost and why
    Verify {
        /// Print the position as JSON
        #[arg(long)]
        json: bool,
        /// Show the position after this many ticks, in place of the last
        #[arg(long, value_name = "N")]
        tick: Option<u64>,
        /// The replay; - is standard input
        file: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct VersusRules {
    /// One side, or width x height, like 30x20
    #[arg(long, default_value_t = Board::LARGE, conflicts_with = "maze")]
    board: Board,
    /// The score that wins
    #[arg(long, default_value_t = Duel::DEFAULT_TARGET)]
    target: u32,
    /// Each edge leads to the far side
    #[arg(long)]
    wrap: bool,
}

impl VersusRules {
    pub(crate) fn apply(self, arena: Arena<'_>) -> Arena<'_> {
        arena.board(self.board).target(self.target).wrap(self.wrap)
    }
}

#[derive(Args)]
pub(crate) struct Test {
    /// Stop once it is known whether the first of two bots leads by ELO1, or only by ELO0, as in
    /// --sprt 0 10. Exit 0 if it does, 3 if not, and 4 if the seeds run out
    #[arg(long, num_args = 2, value_names = ["ELO0", "ELO1"], allow_negative_numbers = true, action = clap::ArgAction::Set)]
    sprt: Option<Vec<f64>>,
}

impl Test {
    pub(crate) fn sprt(&self) -> Result<Option<Sprt>, Error> {
        self.sprt.as_ref().map(|bounds| Sprt::new(bounds[0], bounds[1])).transpose()
    }
}

#[derive(Args)]
pub(crate) struct Common {
    /// The first seed; game i uses S + i
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Worker threads [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=Arena::MAX_THREADS as i64))]
    threads: Option<u16>,
}

impl Common {
    pub(crate) fn arena<'a>(&self, games: u64) -> Arena<'a> {
        Arena::new().games(games).seed(self.seed).threads(self.threads.map_or(0, usize::from))
    }
}

#[derive(Args)]
pub(crate) struct Run {
    /// A built-in maze, or a maze file, in place of --board
    #[arg(long)]
    maze: Option<PathBuf>,
    /// The number of fruit on the board at once, from 1 to 16
    #[arg(long, value_name = "N", default_value_t = 1)]
    fruit: u8,
    /// The number of seeds to play [default: 100, or with --sprt as many as it takes]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    #[command(flatten)]
    common: Common,
    /// Write a replay of each round to this folder
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Print one JSON line for each round, in place of the report
    #[arg(long)]
    pub(crate) json: bool,
    /// The time that an exec: bot has for a move, like 0.5, 2s or 50ms [default: 1s]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    move_timeout: Option<Duration>,
    /// The extra time that an exec: bot has for its first answer [default: 5s]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    start_timeout: Option<Duration>,
}

impl Run {
    /// `rules` comes before the maze, which takes the place of its board.
    pub(crate) fn arena<'a>(
        &self,
        is_sequential: bool,
        rules: impl FnOnce(Arena<'a>) -> Arena<'a>,
    ) -> Result<Arena<'a>> {
        let usual = if is_sequential { SPRT_GAMES } else { Arena::DEFAULT_GAMES };
        let mut arena = rules(self.common.arena(self.games.unwrap_or(usual)))
            .fruit_count(self.fruit)
            .move_timeout(self.move_timeout.unwrap_or(Arena::DEFAULT_MOVE_TIMEOUT))
            .start_timeout(self.start_timeout.unwrap_or(Arena::DEFAULT_START_TIMEOUT));
        if let Some(maze) = &self.maze {
            arena = arena.maze(open_maze(maze).with_context(|| shown(maze))?);
        }
        if let Some(folder) = &self.replays {
            arena = arena.replays(folder);
        }
        Ok(arena)
    }
}

fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let (number, unit) = match text.strip_suffix("ms") {
        Some(number) => (number, 1e-3),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let seconds = number.trim().parse::<f64>().ok().map(|number| number * unit);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a time above zero, like 0.5, 2s or 50ms")
}

fn bot_help() -> String {
    let list = |bots: &[BotName]| -> String {
        bots.iter().map(|bot| format!("  {:<15}{}\n", bot.to_string(), bot.summary())).collect()
    };
    let mazes = Maze::NAMES.chunks(6).map(|names| names.join(", "));
    format!(
        "Solo bots:\n{}\nDuel and melee bots:\n{}  \
         expert:NODES   Expert with that search budget a move\n\nYour own:\n  \
         exec:COMMAND   A program that reads a JSON line a tick, and prints a move\n  \
         NAME=BOT       Any bot under a name, as in 'new=exec:python3 bot.py'\n\nMazes:\n  {}",
        list(BotName::SOLO),
        list(BotName::DUEL),
        mazes.collect::<Vec<_>>().join(",\n  "),
    )
}

//! The command line.

use std::{path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand, value_parser};
use snake_ai::BotName;
use snake_arena::{Arena, Entrant};
use snake_core::{Board, Duel, Mode};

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
        #[arg(long, default_value_t = Board::MEDIUM)]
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
        rules: DuelRules,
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
        rules: DuelRules,
        #[command(flatten)]
        run: Run,
    },
    /// Measure the classic bots beside their published figures
    Table {
        /// Seeds for each row; Calm and `loop` play at most 20
        #[arg(long, value_name = "N", default_value_t = 1000)]
        games: u64,
        #[command(flatten)]
        common: Common,
    },
    /// Play a replay through the engine, and check its result
    Verify {
        /// Print the final state as JSON
        #[arg(long)]
        json: bool,
        /// The replay; - is standard input
        file: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct DuelRules {
    /// One side, or width x height, like 30x20
    #[arg(long, default_value_t = Board::LARGE)]
    board: Board,
    /// The score that wins
    #[arg(long, default_value_t = Duel::DEFAULT_TARGET)]
    target: u32,
}

impl DuelRules {
    pub(crate) fn apply(self, arena: Arena<'_>) -> Arena<'_> {
        arena.board(self.board).target(self.target)
    }
}

#[derive(Args)]
pub(crate) struct Common {
    /// The first seed; game i uses S + i
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Worker threads [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Common {
    pub(crate) fn arena<'a>(&self, games: u64) -> Arena<'a> {
        Arena::new().games(games).seed(self.seed).threads(self.threads.map_or(0, usize::from))
    }
}

#[derive(Args)]
pub(crate) struct Run {
    /// The number of seeds to play
    #[arg(long, value_name = "N", default_value_t = Arena::DEFAULT_GAMES)]
    games: u64,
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
    pub(crate) fn arena<'a>(&self) -> Arena<'a> {
        let arena = (self.common.arena(self.games))
            .move_timeout(self.move_timeout.unwrap_or(Arena::DEFAULT_MOVE_TIMEOUT))
            .start_timeout(self.start_timeout.unwrap_or(Arena::DEFAULT_START_TIMEOUT));
        match &self.replays {
            Some(folder) => arena.replays(folder),
            None => arena,
        }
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
    format!(
        "Solo bots:\n{}\nDuel bots:\n{}  expert:NODES   Expert with that search budget a move\n\n\
         Your own:\n  exec:COMMAND   A program that reads a JSON line each tick, and prints up, \
         down, left or right",
        list(BotName::SOLO),
        list(BotName::DUEL),
    )
}

use std::{io, path::PathBuf};

use snake_ai::{BotNameError, CannotPlay};
use snake_core::SetupError;
use snake_exec::BadCommand;

use crate::{Fault, Report, Sprt};

const VERSION_2_HINT: &str =
    "\nThese rules need version 2 of the questions, which has `fruits` in place of `fruit`.";

/// Why a run did not start, or did not finish. A [forfeit](crate::Forfeit) is not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text names no bot.
    #[error("{0}; for a program of your own, use exec:COMMAND")]
    UnknownBot(BotNameError),
    /// What follows `exec:` cannot be split into words.
    #[error(transparent)]
    BadCommand(#[from] BadCommand),
    /// What comes before the `=` of `NAME=BOT` is blank, or has a control character.
    #[error("NAME=BOT needs a name that can be shown, as in \"mine=exec:python3 bot.py\"")]
    BadName,
    /// A built-in bot cannot play that mode or board.
    #[error(transparent)]
    CannotPlay(#[from] CannotPlay),
    /// A solo bot of your own was entered in a duel, or the other way round.
    #[error("`{bot}` was entered as a {kind} bot, and can play nothing else")]
    WrongKind {
        /// Its name.
        bot: String,
        /// `solo` or `duel`.
        kind: &'static str,
    },
    /// No round can be played on that board, with that many fruit, or to that target.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A tournament has fewer than two bots.
    #[error("a tournament needs at least two bots")]
    TooFewBots,
    /// A melee has this many bots, which is not 3 to 8.
    #[error("a melee needs 3 to 8 bots, not {0}")]
    MeleeSize(usize),
    /// The bounds of a sequential test are out of order, or too large.
    #[error("a sequential test needs ELO0 below ELO1, both within {max} of 0, not {elo0} and {elo1}", max = Sprt::MAX_ELO)]
    SprtBounds {
        /// The lead to reject.
        elo0: f64,
        /// The lead to accept.
        elo1: f64,
    },
    /// A sequential test was asked of anything but a tournament of two.
    #[error("a sequential test needs a tournament of two bots: the new one, and then the old")]
    SprtField,
    /// The number of games is 0.
    #[error("a run needs at least one game")]
    NoGames,
    /// The last game's seed would not fit in 64 bits.
    #[error("{games} games from seed {seed} would pass the largest seed, {}", u64::MAX)]
    SeedOverflow {
        /// The first seed.
        seed: u64,
        /// The number of games.
        games: u64,
    },
    /// The program of an `exec:` bot could not be started.
    #[error("cannot start `{bot}`")]
    CannotStart {
        /// Its name.
        bot: String,
        /// What the system said.
        source: io::Error,
    },
    /// An `exec:` bot forfeited its first few rounds without ever giving a move.
    #[error("`{bot}` gave no move in its first {rounds} rounds, so the run stops: {fault}{}", if *version > 1 { VERSION_2_HINT } else { "" })]
    NeverAnswered {
        /// Its name.
        bot: String,
        /// How many it was given.
        rounds: u32,
        /// What it did in the last.
        fault: Fault,
        /// The version of the questions that it was asked.
        version: u8,
    },
    /// A [`Supervisor`](crate::Supervisor) caught Ctrl-C, or a request to end.
    #[error("interrupted with {} seeds to go", .0.games_left)]
    Interrupted(Box<Interrupted>),
    /// A replay, or its folder, could not be written.
    #[error("cannot write {}", path.display())]
    CannotWrite {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The worker threads could not be started.
    #[error("cannot start the worker threads")]
    Threads(#[source] io::Error),
    /// The [observer](crate::Arena::observe) failed.
    #[error("cannot write the results")]
    Observer(#[source] io::Error),
}

/// What a run had done when it was interrupted.
#[derive(Debug)]
#[non_exhaustive]
pub struct Interrupted {
    /// The report on every seed before `next_seed`, if there is one.
    pub report: Option<Report>,
    /// The first seed of a run that goes on from here.
    pub next_seed: u64,
    /// The number of games for that run.
    pub games_left: u64,
}

impl Error {
    /// Whether the run was asked for wrongly, so that no round was played.
    pub const fn is_usage(&self) -> bool {
        !matches!(
            self,
            Self::CannotStart { .. }
                | Self::NeverAnswered { .. }
                | Self::Interrupted(_)
                | Self::CannotWrite { .. }
                | Self::Threads(_)
                | Self::Observer(_)
        )
    }
}

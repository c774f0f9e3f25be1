use std::{io, path::PathBuf};

use snake_ai::{BotNameError, CannotPlay};
use snake_core::SetupError;

/// Why a run did not start, or did not finish. A [forfeit](crate::Forfeit) is not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text names no bot.
    #[error("{0}; for a program of your own, use exec:COMMAND")]
    UnknownBot(BotNameError),
    /// What follows `exec:` cannot be split into words.
    #[error("`exec:` needs a command with every quote closed, as in \"exec:python3 'my bot.py'\"")]
    BadCommand,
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
    /// No duel can be played on that board, or to that target.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A tournament has fewer than two bots.
    #[error("a tournament needs at least two bots")]
    TooFewBots,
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

impl Error {
    /// Whether the run was asked for wrongly, so that no round was played.
    pub const fn is_usage(&self) -> bool {
        !matches!(
            self,
            Self::CannotStart { .. }
                | Self::CannotWrite { .. }
                | Self::Threads(_)
                | Self::Observer(_)
        )
    }
}

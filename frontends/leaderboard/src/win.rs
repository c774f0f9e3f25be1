//! What a ranked win is.

use snake_ai::{RIVALS_VERSION, bot_seed};
use snake_core::{Board, Colour, Duel, End, Replay};

use crate::Level;

/// The longest duel that can be ranked: about 20 minutes.
pub const MOST_WIN_TICKS: usize = 10_000;

/// Why a round earns no points.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotRanked {
    /// It has other rules, another board or target, or another start.
    #[error("only a duel to 15 on the open large lawn, from the usual start, is ranked")]
    OtherRound,
    /// It has more than [`MOST_WIN_TICKS`] moves.
    #[error("a ranked duel has at most {MOST_WIN_TICKS} moves")]
    TooLong,
    /// Its moves do not give its result.
    #[error("the replay does not play out: {0}")]
    Unsound(String),
    /// It is unfinished, drawn or lost.
    #[error("green did not win this duel")]
    NotWon,
    /// Amber did not play as the rival does.
    #[error(
        "amber's move {tick} is not the one that {} makes; the round may be from another release of the game",
        level.name()
    )]
    WrongMove {
        /// The rival.
        level: Level,
        /// The first wrong move, from 1.
        tick: usize,
    },
    /// Amber did not play as the rival does, and the round is known to be from another release.
    #[error(
        "this win was against another release's {} (rivals {theirs}), and this server checks rivals {RIVALS_VERSION}",
        level.name()
    )]
    OtherRelease {
        /// The rival.
        level: Level,
        /// That release's [`RIVALS_VERSION`].
        theirs: u32,
    },
}

/// The default duel, won by green. It is a ranked win if it also passes
/// [`check_rival`](Self::check_rival), which takes far longer.
#[derive(Clone, Debug)]
pub struct WonDuel(Replay<2>);

impl WonDuel {
    /// Checks all but who played amber.
    ///
    /// # Errors
    /// If it is another kind of round, or green did not win it.
    pub fn new(replay: Replay<2>) -> Result<Self, NotRanked> {
        if !Duel::new(Board::LARGE, Duel::DEFAULT_TARGET).is_ok_and(|usual| usual == replay.start) {
            return Err(NotRanked::OtherRound);
        }
        if replay.moves.len() > MOST_WIN_TICKS {
            return Err(NotRanked::TooLong);
        }
        let game = replay.verify().map_err(|error| NotRanked::Unsound(error.to_string()))?;
        match game.position().end() {
            Some(End::Won(Colour::Green)) => Ok(Self(replay)),
            _ => Err(NotRanked::NotWon),
        }
    }

    /// The round.
    pub fn replay(&self) -> &Replay<2> {
        &self.0
    }

    /// Plays `level` through the round, and stops at the first move that it would not have made.
    ///
    /// `rivals` is the [`RIVALS_VERSION`] of the game that recorded it, if known. It only words the
    /// error, so a win stays good across releases in which its rival has not changed.
    ///
    /// # Errors
    /// If amber did not play as `level` does.
    pub fn check_rival(&self, level: Level, rivals: Option<u32>) -> Result<(), NotRanked> {
        let mut game = self.0.game();
        let mut rival = level.bot().duel(Board::LARGE).map_err(|_| NotRanked::OtherRound)?;
        rival.start_round(bot_seed(self.0.seed, Colour::Amber).into());
        for (tick, &[green, amber]) in (1..).zip(&self.0.moves) {
            if rival.choose(game.position(), Colour::Amber) != amber {
                return Err(match rivals {
                    Some(theirs) if theirs != RIVALS_VERSION => {
                        NotRanked::OtherRelease { level, theirs }
                    }
                    _ => NotRanked::WrongMove { level, tick },
                });
            }
            game.step([green, amber]).map_err(|over| NotRanked::Unsound(over.to_string()))?;
        }
        Ok(())
    }
}

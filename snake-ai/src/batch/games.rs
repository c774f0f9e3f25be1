use alloc::{borrow::ToOwned, boxed::Box};
use core::fmt;

use snake_core::{AnyGame, AnyPosition, AnyReplay, Colour, Direction, UpTo};

use super::{
    Autoreset, BatchError, Config, Observer, Outputs, Seen,
    buffers::check_length,
    referee::Referee,
    rounds::Rounds,
    slot::{SoloGame, Stored},
};

/// Games of one [`Config`], stepped together. See [the module](super).
///
/// A round is over when the rules end it, when every learner is out, or when it meets a limit. The next
/// round's seed follows from its own, so a game plays the same rounds in a batch of any size.
pub struct Batch<O> {
    referee: Referee,
    observer: O,
    rounds: AnyRounds,
}

/// A large batch waits on memory, so a game takes no more room than it must.
enum AnyRounds {
    Small(Rounds<SoloGame<UpTo<16>>>),
    Medium(Rounds<SoloGame<UpTo<32>>>),
    Large(Rounds<SoloGame<UpTo>>),
    Rivals(Rounds<AnyGame>),
}

/// Evaluates `$value` with `$rounds` bound to whichever kind `$any` holds.
macro_rules! with_rounds {
    ($any:expr, $rounds:ident => $value:expr) => {
        match $any {
            AnyRounds::Small($rounds) => $value,
            AnyRounds::Medium($rounds) => $value,
            AnyRounds::Large($rounds) => $value,
            AnyRounds::Rivals($rounds) => $value,
        }
    };
}

impl<O: Observer> Batch<O> {
    /// Starts `games` games. Game `i` has the seed `seed + i`.
    ///
    /// # Errors
    /// If the seats do not suit the start, a bot cannot play it, `observer` was made for another, or
    /// there is not enough memory.
    pub fn new(config: Config, observer: O, games: usize, seed: u64) -> Result<Self, BatchError> {
        if !observer.suits(config.start()) {
            return Err(BatchError::WrongObserver);
        }
        config.check_memory(games)?;
        let (snakes, board) = (config.start().snake_count(), config.start().board());
        let referee = Referee::new(config, games)?;
        let rounds = match (snakes, board.width().max(board.height())) {
            (1, ..=16) => AnyRounds::Small(Rounds::new(&referee, games)?),
            (1, ..=32) => AnyRounds::Medium(Rounds::new(&referee, games)?),
            (1, _) => AnyRounds::Large(Rounds::new(&referee, games)?),
            _ => AnyRounds::Rivals(Rounds::new(&referee, games)?),
        };
        let mut batch = Self { referee, observer, rounds };
        (0..games).try_for_each(|game| batch.reset(game, Some(seed.wrapping_add(game as u64))))?;
        Ok(batch)
    }

    /// What every game is like.
    pub const fn config(&self) -> &Config {
        &self.referee.config
    }

    /// What writes the observations.
    pub const fn observer(&self) -> &O {
        &self.observer
    }

    /// The seats that the caller plays, in the order in which each game's actions and outputs list them.
    pub fn learners(&self) -> &[Colour] {
        &self.referee.learners
    }

    /// The number of games.
    pub fn game_count(&self) -> usize {
        with_rounds!(&self.rounds, rounds => rounds.slots.len())
    }

    /// A copy of a game's position, if there is such a game.
    pub fn position(&self, game: usize) -> Option<Box<AnyPosition>> {
        // A change of size lays each body again, so it is only for the games that need it.
        match &self.rounds {
            AnyRounds::Small(rounds) => rounds.position(game)?.to_size().ok(),
            AnyRounds::Medium(rounds) => rounds.position(game)?.to_size().ok(),
            AnyRounds::Large(rounds) => rounds.position(game).map(ToOwned::to_owned),
            AnyRounds::Rivals(rounds) => rounds.position(game).map(ToOwned::to_owned),
        }
    }

    /// The seed of a game's round, if there is such a game.
    pub fn seed(&self, game: usize) -> Option<u64> {
        with_rounds!(&self.rounds, rounds => Some(rounds.slots.get(game)?.game.get().seed()))
    }

    /// The first game that holds up the next step, because it has ended and autoreset is disabled.
    pub fn needs_reset(&self) -> Option<usize> {
        if self.config().autoreset != Autoreset::Disabled {
            return None;
        }
        with_rounds!(&self.rounds, rounds => rounds.slots.iter().position(|slot| slot.is_over))
    }

    /// Starts a new round in one game: that of `seed`, or else the next.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn reset(&mut self, game: usize, seed: Option<u64>) -> Result<(), BatchError> {
        if game >= self.game_count() {
            return Err(BatchError::NoSuchGame(game));
        }
        with_rounds!(&mut self.rounds, rounds => rounds.restart(&mut self.referee, game, seed));
        Ok(())
    }

    /// Writes what the learners see now.
    ///
    /// # Errors
    /// If a buffer has the wrong length.
    pub fn observe(&self, seen: Seen<'_, O::Value>) -> Result<(), BatchError> {
        seen.check(self.game_count() * self.learners().len(), self.values_each())?;
        with_rounds!(&self.rounds, rounds => rounds.observe(&self.referee, &self.observer, seen));
        Ok(())
    }

    /// Plays a tick of every game, with one action for each learner of each game.
    ///
    /// # Errors
    /// If a list has the wrong length, or a game [needs a reset](Self::needs_reset).
    pub fn step(
        &mut self,
        actions: &[Direction],
        outputs: Outputs<'_, O::Value>,
    ) -> Result<(), BatchError> {
        let learners = self.game_count() * self.learners().len();
        check_length("actions", actions.len(), learners)?;
        outputs.check(learners, self.values_each())?;
        if let Some(game) = self.needs_reset() {
            return Err(BatchError::NeedsReset(game));
        }
        let Self { referee, observer, rounds } = self;
        with_rounds!(rounds, rounds => rounds.step(referee, observer, actions, outputs));
        Ok(())
    }

    /// A game's round so far, if the batch [records](Config::record).
    pub fn replay(&self, game: usize) -> Option<AnyReplay> {
        self.referee.logs.get(game)?.current.replay(self.config())
    }

    /// The last round of a game that was played to its end, if there is one and the batch records.
    pub fn last_replay(&self, game: usize) -> Option<AnyReplay> {
        let log = self.referee.logs.get(game)?;
        let is_over = with_rounds!(&self.rounds, rounds => rounds.slots[game].is_over);
        if is_over { &log.current } else { log.finished.as_ref()? }.replay(self.config())
    }

    pub(super) fn values_each(&self) -> usize {
        self.observer.shape().iter().product()
    }
}

impl<O: Observer> fmt::Debug for Batch<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("config", self.config())
            .field("games", &self.game_count())
            .finish_non_exhaustive()
    }
}

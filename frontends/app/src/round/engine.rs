//! A solo round and a duel behind one type, so that the screens are written once.

use snake_ai::{Cutoff, RoundLimits};
use snake_core::{AnyReplay, Board, Cell, Direction, End, Event, Recorder, Rules, Snake};

/// A move for each snake. A solo round ignores the second.
pub(crate) type Moves = [Direction; 2];

pub(crate) enum Engine {
    Solo(Box<Recorder<1>>),
    Duel(Box<Recorder<2>>),
}

/// Evaluates one expression for whichever kind of round it is.
macro_rules! either {
    ($engine:expr, $recorder:ident => $value:expr) => {
        match $engine {
            Engine::Solo($recorder) => $value,
            Engine::Duel($recorder) => $value,
        }
    };
}

impl Engine {
    /// The usual start.
    pub(crate) fn new(rules: Rules, board: Board, seed: u64) -> Result<Self, String> {
        Ok(match rules {
            Rules::Solo(mode) => {
                Self::Solo(Box::new(Recorder::new(snake_core::Solo::new(mode, board), seed)))
            }
            Rules::Duel { target } => {
                let start =
                    snake_core::Duel::new(board, target).map_err(|error| error.to_string())?;
                Self::Duel(Box::new(Recorder::new(start, seed)))
            }
        })
    }

    /// Where a replay starts.
    pub(crate) fn start_of(replay: &AnyReplay) -> Self {
        match replay {
            AnyReplay::Solo(solo) => {
                Self::Solo(Box::new(Recorder::new(solo.start.clone(), solo.seed)))
            }
            AnyReplay::Duel(duel) => {
                Self::Duel(Box::new(Recorder::new(duel.start.clone(), duel.seed)))
            }
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        either!(self, recorder => recorder.game().position().rules())
    }

    pub(crate) fn board(&self) -> Board {
        either!(self, recorder => recorder.game().position().board())
    }

    pub(crate) fn snakes(&self) -> &[Snake] {
        either!(self, recorder => recorder.game().position().snakes())
    }

    pub(crate) fn fruit(&self) -> Option<Cell> {
        either!(self, recorder => recorder.game().position().fruit())
    }

    pub(crate) fn end(&self) -> Option<End> {
        either!(self, recorder => recorder.game().position().end())
    }

    pub(crate) fn ticks(&self) -> u64 {
        either!(self, recorder => recorder.game().ticks())
    }

    /// The green, or only, snake's.
    pub(crate) fn score(&self) -> u32 {
        self.snakes()[0].score()
    }

    pub(crate) fn replay(&self) -> AnyReplay {
        either!(self, recorder => recorder.replay().into())
    }

    /// What happened to each snake, or `None` if the round was over.
    pub(crate) fn step(
        &mut self,
        moves: Moves,
        limits: &mut RoundLimits,
    ) -> Option<([Event; 2], Option<Cutoff>)> {
        either!(self, recorder => {
            let step = recorder.step(std::array::from_fn(|index| moves[index])).ok()?;
            let events = [0, 1].map(|index| step.events.get(index).copied().unwrap_or(Event::Survived));
            Some((events, limits.record(&step)))
        })
    }
}

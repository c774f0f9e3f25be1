//! The round that is watched: a replay, or bots whose moves so far can be gone over again.

use snake_ai::{Cutoff, RoundLimits};
use snake_core::{AnyGame, AnyRecorder, AnyReplay, AnyStep, Playback};

use crate::round::Setup;
use crate::round::seats::{Forfeit, Seats};

/// Why bots have stopped, although the rules would go on.
pub(super) enum Stop {
    Cutoff(Cutoff),
    Forfeit(Forfeit),
}

pub(super) struct Live {
    pub(super) setup: Setup,
    recorder: AnyRecorder,
    seats: Seats,
    limits: RoundLimits,
    stop: Option<Stop>,
    /// While an earlier tick is showing.
    past: Option<Playback>,
}

pub(super) enum Tape {
    Replay(Box<Playback>),
    Live(Box<Live>),
}

impl Tape {
    pub(super) fn live(setup: Setup, seed: u64) -> Result<Self, String> {
        let recorder = AnyRecorder::new(&setup.start()?, seed);
        let seats = Seats::new(&setup, recorder.game())?;
        let limits = RoundLimits::new(recorder.game().position().board());
        Ok(Self::Live(Box::new(Live { setup, recorder, seats, limits, stop: None, past: None })))
    }

    /// The game at the tick that is showing.
    pub(super) fn game(&self) -> &AnyGame {
        match self {
            Self::Replay(playback) => playback.game(),
            Self::Live(live) => live.past.as_ref().map_or(live.recorder.game(), Playback::game),
        }
    }

    /// The ticks that there are so far.
    pub(super) fn ticks(&self) -> u64 {
        match self {
            Self::Replay(playback) => playback.replay().ticks(),
            Self::Live(live) => live.recorder.game().ticks(),
        }
    }

    /// Whether there will be no more ticks than there are.
    pub(super) fn is_complete(&self) -> bool {
        match self {
            Self::Replay(_) => true,
            Self::Live(live) => live.stop.is_some() || live.recorder.game().is_over(),
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.is_complete() && self.game().ticks() == self.ticks()
    }

    pub(super) fn stop(&self) -> Option<&Stop> {
        match self {
            Self::Replay(_) => None,
            Self::Live(live) => live.stop.as_ref(),
        }
    }

    pub(super) fn replay(&self) -> AnyReplay {
        match self {
            Self::Replay(playback) => playback.replay().clone(),
            Self::Live(live) => live.recorder.replay(),
        }
    }

    /// Lets a bot choose its next move ahead of the tick.
    pub(super) fn think(&mut self) {
        if let Self::Live(live) = self {
            live.seats.think(live.recorder.game());
        }
    }

    /// Plays the next tick, unless there is none or a bot has yet to answer.
    pub(super) fn step(&mut self) -> Option<AnyStep> {
        match self {
            _ if self.is_at_end() => None,
            Self::Replay(playback) => playback.step(),
            Self::Live(live) => live.past.as_mut().and_then(Playback::step).or_else(|| live.step()),
        }
    }

    pub(super) fn seek(&mut self, tick: u64) {
        match self {
            Self::Replay(playback) => playback.seek(tick),
            Self::Live(live) => {
                live.past = live.past.take().or_else(|| Playback::new(live.recorder.replay()).ok());
                live.past.iter_mut().for_each(|past| past.seek(tick));
            }
        }
    }
}

impl Live {
    fn step(&mut self) -> Option<AnyStep> {
        self.past = None;
        let step = match self.seats.take_moves(self.recorder.game()) {
            Ok(moves) => {
                let step = self.recorder.step(&moves?).ok()?;
                self.stop = self.limits.record(&step).map(Stop::Cutoff);
                Some(step)
            }
            Err(forfeit) => {
                self.stop = Some(Stop::Forfeit(forfeit));
                None
            }
        };
        if self.stop.is_some() || self.recorder.game().is_over() {
            self.seats.end_round(self.recorder.game(), step.as_ref());
        }
        step
    }
}

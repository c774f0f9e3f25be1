//! Playing one round between bots.

use std::{array, sync::atomic::Ordering::Relaxed, time::Duration};

use snake_ai::{RoundLimits, bot_seed};
use snake_core::{
    AnyPosition, AnyStep, BUMP_REST, Colour, Direction, End, Event, Game, Position, Speed,
};

use super::{player::Player, stopwatch::Stopwatch, workers::WorkerState};
use crate::{Cause, Ending, Error, Fault, Forfeit, Loss, Round, loss::LossLog};

/// A round and every tick's moves, or `None` if it was abandoned.
type Played = Result<Option<(Round, Vec<Direction>)>, Error>;

/// One round, about to be played.
pub(super) struct Referee<'a> {
    seed: u64,
    /// Who plays each snake, as places in `names` and in the list of players.
    seats: &'a [usize],
    names: &'a [String],
    worker: &'a WorkerState,
    log: LossLog,
    forfeits: Vec<Forfeit>,
}

impl<'a> Referee<'a> {
    pub(super) fn new(
        seed: u64,
        seats: &'a [usize],
        names: &'a [String],
        worker: &'a WorkerState,
    ) -> Self {
        Self { seed, seats, names, worker, log: LossLog::default(), forfeits: Vec::new() }
    }

    pub(super) fn play(self, start: &AnyPosition, players: &mut [Player]) -> Played {
        // An `AnyGame` copies a larger step on each tick, which shows beside a quick bot.
        match start.snake_count() {
            1 => self.play_with::<1>(start, players),
            2 => self.play_with::<2>(start, players),
            3 => self.play_with::<3>(start, players),
            4 => self.play_with::<4>(start, players),
            5 => self.play_with::<5>(start, players),
            6 => self.play_with::<6>(start, players),
            7 => self.play_with::<7>(start, players),
            _ => self.play_with::<8>(start, players),
        }
    }

    #[inline(never)]
    fn play_with<const N: usize>(mut self, start: &AnyPosition, players: &mut [Player]) -> Played {
        let mut game = Game::<N>::new(start.try_into()?, self.seed);
        let seats: [usize; N] = array::from_fn(|i| self.seats[i]);
        let mut players = players.get_disjoint_mut(seats).expect("no bot has two seats");
        self.start_bots(game.position(), &mut players)?;
        let mut limits = RoundLimits::new(game.position().board());
        let mut pace = Pace::new(game.position());
        let (mut played, mut ticks) = (Vec::with_capacity(4096), 0);
        let mut stopwatch = Stopwatch::start(self.seed, N == 1, &players[0].clock);

        let end = loop {
            let moves = self.ask(game.position(), &mut players, ticks, &mut stopwatch);
            if self.worker.is_abandoned() {
                return Ok(None);
            }
            if !self.forfeits.is_empty()
                && let Some(end) = self.end_by_forfeit(game.position())
            {
                break end;
            }
            self.log.before_tick(game.position());
            let step = game.step(moves).expect("the round is on");
            if step.events.iter().any(|event| !matches!(event, Event::Moved)) {
                self.note_events(game.position(), step.into(), ticks, &mut pace);
            }
            played.push(moves);
            ticks += 1;
            self.worker.ticks.store(ticks, Relaxed);
            match (step.end, limits.record(&step)) {
                (Some(End::Won(winner)), _) if self.has_forfeited(winner) => {
                    break End::Draw.into();
                }
                (Some(end), _) => break end.into(),
                (None, Some(cutoff)) => break cutoff.into(),
                (None, None) => {}
            }
        };
        stopwatch.end_stretch(&mut players[0].clock, ticks);
        pace.catch_up(game.position(), ticks);
        let play_time = pace.time + BUMP_REST * limits.bumps() as u32;

        let scores = game.position().scores();
        let round = Round {
            seed: self.seed,
            end,
            ticks,
            bumps: limits.bumps(),
            losses: self.log.losses,
            forfeits: self.forfeits,
            snakes: N,
            scores: array::from_fn(|i| scores.get(i).copied().unwrap_or(0)),
            seats: array::from_fn(|i| self.seats.get(i).copied().unwrap_or(0)),
            play_time: Some(Duration::from_millis(play_time.as_millis() as u64)),
        };
        for (colour, player) in Colour::ALL.into_iter().zip(players) {
            player.end_round(game.position(), colour, &round);
        }
        Ok(Some((round, played.into_flattened())))
    }

    fn start_bots(
        &mut self,
        position: &AnyPosition,
        players: &mut [&mut Player],
    ) -> Result<(), Error> {
        for ((colour, &bot), player) in Colour::ALL.into_iter().zip(self.seats).zip(players) {
            let started = player.start_round(bot_seed(self.seed, colour).into());
            let cannot = |source| Error::CannotStart { bot: self.names[bot].clone(), source };
            if let Err(fault) = started.map_err(cannot)? {
                self.forfeit(position, colour, 0, *fault);
            }
        }
        Ok(())
    }

    /// Asks every side, even after one has failed, so that colour gives no advantage. The engine
    /// cannot take a snake off the board, so one that has forfeited a melee goes straight on.
    #[inline(always)]
    fn ask<const N: usize>(
        &mut self,
        position: &Position<N>,
        players: &mut [&mut Player; N],
        tick: u64,
        stopwatch: &mut Stopwatch,
    ) -> [Direction; N] {
        let mut moves = [Direction::Up; N];
        for (i, (snake, chosen)) in position.snakes().iter().zip(&mut moves).enumerate() {
            let colour = Colour::ALL[i];
            if N > 2 && snake.is_out() || self.has_forfeited(colour) {
                *chosen = snake.heading();
                continue;
            }
            match players[i].choose(position, colour, tick, self.worker) {
                Ok(direction) => {
                    *chosen = direction;
                    stopwatch.lap(&mut players[i].clock, tick);
                }
                Err(fault) => {
                    *chosen = snake.heading();
                    self.forfeit(position, colour, tick, *fault);
                    stopwatch.restart();
                }
            }
        }
        moves
    }

    /// `tick` is the number of ticks played before `step`.
    fn note_events(&mut self, position: &AnyPosition, step: AnyStep, tick: u64, pace: &mut Pace) {
        self.log.after_tick(position, &step, tick);
        if step.ate() {
            pace.catch_up(position, tick + 1);
            self.worker.score.store(position.scores().max().unwrap_or(0), Relaxed);
        }
    }

    #[inline]
    fn has_forfeited(&self, colour: Colour) -> bool {
        self.forfeits.iter().any(|forfeit| forfeit.colour == colour)
    }

    #[cold]
    fn forfeit(&mut self, position: &AnyPosition, colour: Colour, tick: u64, fault: Fault) {
        self.log.add(Loss { snake: colour, cause: Cause::Forfeit, tick, trapped: false });
        self.forfeits.push(Forfeit {
            bot: self.names[self.seats[colour.index()]].clone(),
            colour,
            seed: self.seed,
            bot_seed: bot_seed(self.seed, colour),
            tick,
            fault,
            diagram: position.to_string(),
            replay: None,
            unwritten_replay: None,
        });
    }

    /// A round goes on after a forfeit only while two bots are still playing it.
    #[cold]
    fn end_by_forfeit(&self, position: &AnyPosition) -> Option<Ending> {
        let mut playing = position.living().filter(|&(colour, _)| !self.has_forfeited(colour));
        match (playing.next(), playing.next()) {
            (None, _) if position.snake_count() == 1 => Some(Ending::Forfeit),
            (None, _) => Some(End::Draw.into()),
            (Some((winner, _)), None) => Some(End::Won(winner).into()),
            (Some(_), Some(_)) => None,
        }
    }
}

/// The time that a round would take on screen at Classic speed. It changes pace only at a meal.
struct Pace {
    time: Duration,
    ticks: u64,
    per_tick: Duration,
}

impl Pace {
    fn new(start: &AnyPosition) -> Self {
        Self { time: Duration::ZERO, ticks: 0, per_tick: Self::per_tick(start) }
    }

    fn per_tick(position: &AnyPosition) -> Duration {
        Speed::Classic.tick_duration(position.rules(), position.snakes()[0].score())
    }

    fn catch_up(&mut self, position: &AnyPosition, ticks: u64) {
        // A round stalls long before 2^32 ticks pass without a meal.
        self.time += self.per_tick * (ticks - self.ticks) as u32;
        self.ticks = ticks;
        self.per_tick = Self::per_tick(position);
    }
}

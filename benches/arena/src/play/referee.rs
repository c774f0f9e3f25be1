//! Playing one round between bots.

use std::{array, sync::atomic::Ordering::Relaxed, time::Duration};

use snake_ai::{RoundLimits, bot_seed};
use snake_core::{AnyPosition, BUMP_REST, Colour, Direction, End, MAX_SNAKES, Speed};

use super::{engine::Engine, player::Player, stopwatch::Stopwatch, workers::WorkerState};
use crate::{Cause, Ending, Error, Fault, Forfeit, Loss, Round, loss::LossLog};

/// One round, about to be played.
pub(super) struct Referee<'a> {
    seed: u64,
    /// Who plays each snake, as places in `names` and `players`.
    seats: &'a [usize],
    names: &'a [String],
    players: &'a mut [Player],
    worker: &'a WorkerState,
    log: LossLog,
    forfeits: Vec<Forfeit>,
}

impl<'a> Referee<'a> {
    pub(super) fn new(
        seed: u64,
        seats: &'a [usize],
        names: &'a [String],
        players: &'a mut [Player],
        worker: &'a WorkerState,
    ) -> Self {
        Self { seed, seats, names, players, worker, log: LossLog::default(), forfeits: Vec::new() }
    }

    /// Gives the round and every tick's moves, or `None` if it was abandoned.
    pub(super) fn play(
        mut self,
        game: &mut impl Engine,
    ) -> Result<Option<(Round, Vec<Direction>)>, Error> {
        self.start_bots(game.position())?;
        let snakes = game.position().snake_count();
        let mut limits = RoundLimits::new(game.position().board());
        let mut pace = Pace::new(game.position());
        let (mut played, mut ticks) = (Vec::with_capacity(4096), 0);
        let mut stopwatch = Stopwatch::start(self.seed, snakes == 1);

        let end = loop {
            let moves = self.ask(game, ticks, &mut stopwatch);
            let moves = &moves[..snakes];
            if self.worker.is_abandoned() {
                return Ok(None);
            }
            if !self.forfeits.is_empty()
                && let Some(end) = self.end_by_forfeit(game.position())
            {
                break end;
            }
            self.log.before_tick(game.position());
            let step = game.play(moves).expect("the round is on, and each snake has a move");
            self.log.after_tick(game.position(), &step, ticks);
            played.extend_from_slice(moves);
            ticks += 1;
            self.worker.ticks.store(ticks, Relaxed);
            if step.ate() {
                pace.catch_up(game.position(), ticks);
                self.worker.score.store(game.position().scores().max().unwrap_or(0), Relaxed);
            }
            match (step.end, limits.record(&step)) {
                (Some(End::Won(winner)), _) if self.has_forfeited(winner) => {
                    break End::Draw.into();
                }
                (Some(end), _) => break end.into(),
                (None, Some(cutoff)) => break cutoff.into(),
                (None, None) => {}
            }
        };
        stopwatch.end_stretch(&mut self.players[self.seats[0]].clock, ticks.saturating_sub(1));
        pace.catch_up(game.position(), ticks);
        let play_time = pace.time + BUMP_REST * limits.bumps() as u32;

        let mut scores = game.position().scores();
        let round = Round {
            seed: self.seed,
            end,
            ticks,
            bumps: limits.bumps(),
            losses: self.log.losses,
            forfeits: self.forfeits,
            snakes,
            scores: array::from_fn(|_| scores.next().unwrap_or(0)),
            seats: array::from_fn(|i| self.seats.get(i).copied().unwrap_or(0)),
            play_time: Some(Duration::from_millis(play_time.as_millis() as u64)),
        };
        for (colour, bot) in round.sides() {
            self.players[bot].end_round(game.position(), colour, &round);
        }
        Ok(Some((round, played)))
    }

    fn start_bots(&mut self, position: &AnyPosition) -> Result<(), Error> {
        for (colour, &bot) in Colour::ALL.into_iter().zip(self.seats) {
            let started = self.players[bot].start_round(bot_seed(self.seed, colour).into());
            let cannot = |source| Error::CannotStart { bot: self.names[bot].clone(), source };
            if let Err(fault) = started.map_err(cannot)? {
                self.forfeit(position, colour, 0, *fault);
            }
        }
        Ok(())
    }

    /// Asks every side, even after one has failed, so that colour gives no advantage. The engine
    /// cannot take a snake off the board, so one that has forfeited a melee goes straight on.
    #[inline]
    fn ask(
        &mut self,
        game: &impl Engine,
        tick: u64,
        stopwatch: &mut Stopwatch,
    ) -> [Direction; MAX_SNAKES] {
        let mut moves = [Direction::Up; MAX_SNAKES];
        for (colour, snake) in game.position().living() {
            if !self.has_forfeited(colour) {
                let player = &mut self.players[self.seats[colour.index()]];
                let is_starting = player.is_starting();
                let answer = player.choose(game, colour, tick, self.worker);
                if is_starting || answer.is_err() {
                    stopwatch.skip();
                } else {
                    stopwatch.lap(&mut player.clock, tick);
                }
                match answer {
                    Ok(direction) => {
                        moves[colour.index()] = direction;
                        continue;
                    }
                    Err(fault) => self.forfeit(game.position(), colour, tick, *fault),
                }
            }
            moves[colour.index()] = snake.heading();
        }
        moves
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

//! Playing one round between bots.

use std::{
    array,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};
use snake_ai::RoundLimits;
use snake_core::{BUMP_REST, Colour, Direction, End, Game, Outcome, Position, Replay, Speed};

use crate::{Ending, Error, Forfeit, Round, player::BoxedPlayer};

/// Who plays one snake.
pub(crate) struct Seat<'a, const N: usize> {
    /// The bot's place in the run's list.
    pub(crate) index: usize,
    pub(crate) name: &'a str,
    pub(crate) player: &'a mut BoxedPlayer<N>,
}

/// One round, about to be played.
pub(crate) struct Referee<'a, const N: usize> {
    pub(crate) start: &'a Position<N>,
    pub(crate) seed: u64,
    pub(crate) seats: [Seat<'a, N>; N],
    pub(crate) keep_replay: bool,
    /// Raised when nobody wants the result any more.
    pub(crate) abandoned: &'a AtomicBool,
}

/// Each side's seed for its own randomness, green first.
///
/// The fruit's key ends in zeros and this one does not, so the two streams are unrelated. A bot
/// gets 32 bits, which leave about 2^32 of the 64-bit seeds possible.
fn bot_seeds<const N: usize>(seed: u64) -> [u32; N] {
    let mut key = *b"........snake-arena bot seeds v1";
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut words = ChaCha8Rng::from_seed(key);
    array::from_fn(|_| words.next_u32())
}

impl<const N: usize> Referee<'_, N> {
    /// Gives `None` if the round was abandoned.
    pub(crate) fn play(mut self) -> Result<Option<(Round, Option<Replay<N>>)>, Error> {
        for (seat, bot_seed) in self.seats.iter_mut().zip(bot_seeds::<N>(self.seed)) {
            let started = seat.player.start_round(bot_seed);
            started.map_err(|source| Error::CannotStart { bot: seat.name.into(), source })?;
        }
        let mut game = Game::new(self.start.clone(), self.seed);
        let mut limits = RoundLimits::new(self.start.board());
        let mut pace = Pace::new(self.start);
        let (mut played, mut forfeits) = (Vec::new(), Vec::new());
        let mut stopwatch = Stopwatch::start();

        let end = loop {
            if self.abandoned.load(Ordering::Relaxed) {
                return Ok(None);
            }
            let moves = self.ask(&game, &mut stopwatch, &mut forfeits);
            match forfeits[..] {
                [] => {}
                [_] if N == 1 => break Ending::Forfeit,
                [Forfeit { colour, .. }] => break End::Won(colour.rival()).into(),
                _ => break End::Draw.into(),
            }
            if self.keep_replay {
                played.push(moves);
            }
            let step = match game.step(moves) {
                Ok(step) => step,
                Err(over) => break over.end.into(),
            };
            if step.ate() {
                pace.catch_up(&game);
            }
            let cutoff = limits.record(&step);
            if let Some(end) = step.end.map(Ending::from).or(cutoff.map(Ending::from)) {
                break end;
            }
        };
        stopwatch.lap(Colour::Green);
        pace.catch_up(&game);

        let result = Outcome::of(game.position());
        let round = Round {
            seed: self.seed,
            end,
            ticks: game.ticks(),
            bumps: limits.bumps(),
            forfeits,
            snakes: N,
            scores: array::from_fn(|i| result.scores[i % N]),
            seats: array::from_fn(|i| self.seats[i % N].index),
            thinking: stopwatch.spent,
            play_time: pace.time + BUMP_REST * limits.bumps() as u32,
        };
        let replay = self.keep_replay.then(|| Replay {
            start: self.start.clone(),
            seed: self.seed,
            moves: played,
            result: Some(result),
        });
        Ok(Some((round, replay)))
    }

    /// Asks every side, even after one has failed, so that colour gives no advantage.
    #[inline]
    fn ask(
        &mut self,
        game: &Game<N>,
        stopwatch: &mut Stopwatch,
        forfeits: &mut Vec<Forfeit>,
    ) -> [Direction; N] {
        let mut moves = [Direction::Up; N];
        for ((seat, colour), chosen) in self.seats.iter_mut().zip(Colour::ALL).zip(&mut moves) {
            let tick = game.ticks();
            match seat.player.choose(game.position(), colour, tick) {
                Ok(direction) => *chosen = direction,
                Err(fault) => {
                    let bot = seat.name.into();
                    forfeits.push(Forfeit { bot, colour, seed: self.seed, tick, fault: *fault });
                }
            }
            // Reading the clock costs more than a quick bot's move, so a solo round is one lap.
            if N > 1 {
                stopwatch.lap(colour);
            }
        }
        moves
    }
}

/// Shares out the real time of a round between its sides.
struct Stopwatch {
    last: Instant,
    spent: [Duration; 2],
}

impl Stopwatch {
    fn start() -> Self {
        Self { last: Instant::now(), spent: [Duration::ZERO; 2] }
    }

    fn lap(&mut self, colour: Colour) {
        let now = Instant::now();
        self.spent[colour.index()] += now - self.last;
        self.last = now;
    }
}

/// The time that a round would take on screen at Classic speed. It changes pace only at a meal.
struct Pace {
    time: Duration,
    ticks: u64,
    per_tick: Duration,
}

impl Pace {
    fn new<const N: usize>(start: &Position<N>) -> Self {
        Self { time: Duration::ZERO, ticks: 0, per_tick: Self::per_tick(start) }
    }

    fn per_tick<const N: usize>(position: &Position<N>) -> Duration {
        Speed::Classic.tick_duration(position.rules(), position.scores()[0])
    }

    fn catch_up<const N: usize>(&mut self, game: &Game<N>) {
        // A round stalls long before 2^32 ticks pass without a meal.
        self.time += self.per_tick * (game.ticks() - self.ticks) as u32;
        self.ticks = game.ticks();
        self.per_tick = Self::per_tick(game.position());
    }
}

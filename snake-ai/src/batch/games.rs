use alloc::{vec, vec::Vec};
use core::{fmt, mem};

use snake_core::{AnyGame, AnyPosition, AnyRecorder, AnyReplay, Colour, Direction, MAX_SNAKES};

use super::{
    Autoreset, BatchError, Config, Observer, Outputs, Seat, Seen,
    buffers::check_length,
    starts::{Starts, seed_after},
};
use crate::{BoxedBot, RoundLimits, bot_seed, moves::safe_move};

/// Games of one [`Config`], stepped together. See [the module](super).
///
/// A round is over when the rules end it, when every learner is out, or when it stalls. The next
/// round's seed follows from its own, so a game plays the same rounds in a batch of any size.
pub struct Batch<O> {
    config: Config,
    observer: O,
    values_each: usize,
    learners: Vec<Colour>,
    starts: Starts,
    limits: RoundLimits,
    slots: Vec<Slot>,
    /// For each game, one for each seat that has a bot. Like `logs`, it is empty if not needed.
    bots: Vec<(Colour, BoxedBot)>,
    logs: Vec<Log>,
}

struct Slot {
    game: AnyGame,
    limits: RoundLimits,
    is_over: bool,
}

#[derive(Clone, Default)]
struct Log {
    moves: Vec<Direction>,
    /// The seed and the moves of the round before, if it was played to its end.
    last_seed: Option<u64>,
    last_moves: Vec<Direction>,
}

impl<O: Observer> Batch<O> {
    /// Starts `games` games. Game `i` has the seed `seed + i`.
    ///
    /// # Errors
    /// If the seats do not suit the start, a bot cannot play it, or `observer` was made for another.
    pub fn new(config: Config, observer: O, games: usize, seed: u64) -> Result<Self, BatchError> {
        let (learners, start) = (config.learners()?, config.start());
        if !observer.suits(start) {
            return Err(BatchError::WrongObserver);
        }
        let mut bots = Vec::new();
        for (seat, colour) in (0..games).flat_map(|_| config.seats.iter().zip(Colour::ALL)) {
            if let Seat::Bot(name) = seat {
                bots.push((colour, name.build(start)?));
            }
        }
        let limits = RoundLimits::new(start.board()).with_stall_limit(config.stall_limit);
        let slot =
            |_| Slot { game: AnyGame::new(start, seed), limits: limits.clone(), is_over: false };
        let mut batch = Self {
            values_each: observer.shape().iter().product(),
            starts: Starts::new(&config),
            slots: (0..games).map(slot).collect(),
            logs: vec![Log::default(); if config.record { games } else { 0 }],
            config,
            observer,
            learners,
            limits,
            bots,
        };
        (0..games).for_each(|game| batch.restart(game, Some(seed.wrapping_add(game as u64))));
        Ok(batch)
    }

    /// What every game is like.
    pub const fn config(&self) -> &Config {
        &self.config
    }

    /// What writes the observations.
    pub const fn observer(&self) -> &O {
        &self.observer
    }

    /// The seats that the caller plays, in the order in which each game's actions and outputs list them.
    pub fn learners(&self) -> &[Colour] {
        &self.learners
    }

    /// Each game as it stands.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &AnyGame> {
        self.slots.iter().map(|slot| &slot.game)
    }

    /// The first game that holds up the next step, because it has ended and autoreset is disabled.
    pub fn needs_reset(&self) -> Option<usize> {
        let is_disabled = self.config.autoreset == Autoreset::Disabled;
        is_disabled.then(|| self.slots.iter().position(|slot| slot.is_over)).flatten()
    }

    /// Starts a new round in one game: that of `seed`, or else the next.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn reset(&mut self, game: usize, seed: Option<u64>) -> Result<(), BatchError> {
        self.slots.get(game).ok_or(BatchError::NoSuchGame(game))?;
        self.restart(game, seed);
        Ok(())
    }

    /// Writes what the learners see now.
    ///
    /// # Errors
    /// If a buffer has the wrong length.
    pub fn observe(&self, mut seen: Seen<'_, O::Value>) -> Result<(), BatchError> {
        seen.check(self.slots.len() * self.learners.len(), self.values_each)?;
        (0..self.slots.len()).for_each(|game| self.show(game, self.learners.len(), &mut seen));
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
        let learners = self.slots.len() * self.learners.len();
        check_length("actions", actions.len(), learners)?;
        outputs.check(learners, self.values_each)?;
        if let Some(game) = self.needs_reset() {
            return Err(BatchError::NeedsReset(game));
        }
        // The first is compiled apart, with no loop over seats.
        match self.config.seats.len() {
            1 => self.step_all(1, 1, actions, outputs),
            seats => self.step_all(seats, self.learners.len(), actions, outputs),
        }
        Ok(())
    }

    #[inline(always)]
    fn step_all(
        &mut self,
        seats: usize,
        learners: usize,
        actions: &[Direction],
        mut outputs: Outputs<'_, O::Value>,
    ) {
        for (game, actions) in actions.chunks_exact(learners).enumerate() {
            if self.slots[game].is_over {
                self.restart(game, None);
                for place in game * learners..(game + 1) * learners {
                    (outputs.rewards[place], outputs.terminated[place], outputs.truncated[place]) =
                        (0.0, false, false);
                }
            } else if self.tick(game, seats, actions, &mut outputs)
                && self.config.autoreset == Autoreset::SameStep
            {
                if let Some(last) = &mut outputs.last {
                    self.show(game, learners, last);
                }
                self.restart(game, None);
            }
            self.show(game, learners, &mut outputs.seen);
        }
    }

    /// Says whether the round is now over.
    #[inline(always)]
    fn tick(
        &mut self,
        game: usize,
        seats: usize,
        actions: &[Direction],
        outputs: &mut Outputs<'_, O::Value>,
    ) -> bool {
        let (slot, mut moves) = (&mut self.slots[game], [actions[0]; MAX_SNAKES]);
        if seats > 1 {
            self.learners.iter().zip(actions).for_each(|(me, &way)| moves[me.index()] = way);
            let bots = seats - actions.len();
            for (colour, bot) in &mut self.bots[game * bots..][..bots] {
                if slot.game.position().living_snake(*colour).is_some() {
                    moves[colour.index()] = bot.choose(slot.game.position(), *colour);
                }
            }
        }
        let Ok(step) = slot.game.step(&moves[..seats]) else { return true };
        if let Some(log) = self.logs.get_mut(game) {
            log.moves.extend_from_slice(&moves[..seats]);
        }
        let is_cut_short = slot.limits.record(&step).is_some();
        slot.is_over = true;
        for (i, &me) in self.learners[..actions.len()].iter().enumerate() {
            let place = game * actions.len() + i;
            let terminated =
                step.end.is_some() || seats > 2 && slot.game.position().living_snake(me).is_none();
            outputs.rewards[place] =
                self.config.rewards.of(me, step.events()[me.index()], step.end);
            outputs.terminated[place] = terminated;
            outputs.truncated[place] = is_cut_short && !terminated;
            slot.is_over &= terminated || is_cut_short;
        }
        slot.is_over
    }

    #[inline(always)]
    fn show(&self, game: usize, learners: usize, seen: &mut Seen<'_, O::Value>) {
        let position = self.slots[game].game.position();
        for (i, &me) in self.learners[..learners].iter().enumerate() {
            let place = game * learners + i;
            self.observer.observe(
                position,
                me,
                &mut seen.observations[place * self.values_each..][..self.values_each],
            );
            seen.masks[place] = action_mask(position, me);
            seen.scores[place] = position.snakes()[me.index()].score();
        }
    }

    #[inline(never)]
    fn restart(&mut self, game: usize, seed: Option<u64>) {
        let slot = &mut self.slots[game];
        if let Some(log) = self.logs.get_mut(game) {
            if slot.is_over {
                log.last_seed = Some(slot.game.seed());
                mem::swap(&mut log.moves, &mut log.last_moves);
            }
            log.moves.clear();
        }
        let seed = seed.unwrap_or(seed_after(slot.game.seed()));
        slot.game.restart(self.starts.of(&self.config, seed), seed);
        (slot.limits, slot.is_over) = (self.limits.clone(), false);
        let bots = self.config.seats.len() - self.learners.len();
        for (colour, bot) in &mut self.bots[game * bots..][..bots] {
            bot.start_round(bot_seed(seed, *colour).into());
        }
    }

    /// A game's round so far, if the batch [records](Config::record).
    pub fn replay(&self, game: usize) -> Option<AnyReplay> {
        self.replay_of(self.slots.get(game)?.game.seed(), &self.logs.get(game)?.moves)
    }

    /// The last round of a game that was played to its end, if there is one and the batch records.
    pub fn last_replay(&self, game: usize) -> Option<AnyReplay> {
        let log = self.logs.get(game)?;
        if self.slots[game].is_over {
            self.replay(game)
        } else {
            self.replay_of(log.last_seed?, &log.last_moves)
        }
    }

    fn replay_of(&self, seed: u64, moves: &[Direction]) -> Option<AnyReplay> {
        let mut recorder = AnyRecorder::new(self.starts.clone().of(&self.config, seed), seed);
        for tick in moves.chunks_exact(self.config.seats.len()) {
            recorder.step(tick).ok()?;
        }
        Some(recorder.replay())
    }
}

#[inline(always)]
fn action_mask(position: &AnyPosition, me: Colour) -> [i8; 4] {
    let snake = &position.snakes()[me.index()];
    let mut mask = [0; 4];
    for way in Direction::ALL {
        mask[way as usize] = safe_move(position, snake, way).is_some().into();
    }
    if mask == [0; 4] { [1; 4] } else { mask }
}

impl<O> fmt::Debug for Batch<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("config", &self.config)
            .field("games", &self.slots.len())
            .finish_non_exhaustive()
    }
}

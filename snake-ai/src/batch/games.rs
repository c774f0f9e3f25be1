use alloc::{vec, vec::Vec};
use core::{fmt, hint::cold_path, mem, ops::Range};

use snake_core::{
    AnyRecorder, AnyReplay, AnyStep, Colour, Direction, Event, GameOf, MAX_SNAKES, PositionOf,
    Snake, Snakes,
};

use super::{
    Autoreset, BatchError, Config, Observer, Outputs, Seat, Seen,
    buffers::check_length,
    slot::{Slot, Stored, action_mask},
    starts::{Starts, seed_after},
};
use crate::{BoxedBot, RoundLimits, bot_seed};

const BLOCK: usize = 32;

/// Games of one [`Config`], stepped together. See [the module](super).
///
/// A round is over when the rules end it, when every learner is out, or when it meets a limit. The next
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
        let slot = |_| Slot { game: Stored::new(start), limits: limits.clone(), is_over: false };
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
    pub fn games(&self) -> impl ExactSizeIterator<Item = &GameOf<[Snake]>> {
        self.slots.iter().map(|slot| slot.game.get())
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
        self.show_all(0..self.slots.len(), &mut seen);
        Ok(())
    }

    /// Plays a tick of every game, with one action for each learner of each game.
    ///
    /// # Errors
    /// If a list has the wrong length, or a game [needs a reset](Self::needs_reset).
    pub fn step(
        &mut self,
        actions: &[Direction],
        mut outputs: Outputs<'_, O::Value>,
    ) -> Result<(), BatchError> {
        let learners = self.slots.len() * self.learners.len();
        check_length("actions", actions.len(), learners)?;
        outputs.check(learners, self.values_each)?;
        if let Some(game) = self.needs_reset() {
            return Err(BatchError::NeedsReset(game));
        }
        // One learner is compiled apart, with no loop over learners.
        match self.learners.len() {
            1 => self.step_all(1, actions, &mut outputs),
            learners => self.step_all(learners, actions, &mut outputs),
        }
        Ok(())
    }

    #[inline(always)]
    fn step_all(
        &mut self,
        learners: usize,
        actions: &[Direction],
        outputs: &mut Outputs<'_, O::Value>,
    ) {
        // Short loops let the processor fetch several games at once, and a block stays in its cache.
        for (first, block) in (0..).step_by(BLOCK).zip(actions.chunks(BLOCK * learners)) {
            for (game, actions) in (first..).zip(block.chunks_exact(learners)) {
                self.advance(game, actions, outputs);
            }
            self.show_all(first..first + block.len() / learners, &mut outputs.seen);
        }
    }

    #[inline(always)]
    fn advance(&mut self, game: usize, actions: &[Direction], outputs: &mut Outputs<'_, O::Value>) {
        if self.slots[game].is_over {
            self.restart(game, None);
            for place in game * actions.len()..(game + 1) * actions.len() {
                outputs.rewards[place] = 0.0;
                (outputs.terminated[place], outputs.truncated[place]) = (false, false);
            }
        } else if self.tick(game, actions, outputs) && self.config.autoreset == Autoreset::SameStep
        {
            outputs.last.iter_mut().for_each(|last| self.show_all(game..game + 1, last));
            self.restart(game, None);
        }
    }

    /// Says whether the round is now over.
    #[inline(always)]
    fn tick(
        &mut self,
        game: usize,
        actions: &[Direction],
        outputs: &mut Outputs<'_, O::Value>,
    ) -> bool {
        let Stored::Solo(solo) = &mut self.slots[game].game else {
            return self.tick_with_rivals(game, actions, outputs);
        };
        let Ok(step) = solo.step(actions[0]) else { return true };
        // The same call twice, so that the usual tick is compiled knowing that nothing happened.
        if matches!((step.event(), step.end), (Event::Moved, None)) {
            return self.account(game, &actions[..1], 1, step.into(), outputs);
        }
        cold_path();
        self.account(game, &actions[..1], 1, step.into(), outputs)
    }

    #[inline(never)]
    fn tick_with_rivals(
        &mut self,
        game: usize,
        actions: &[Direction],
        outputs: &mut Outputs<'_, O::Value>,
    ) -> bool {
        let (round, seats) = (self.slots[game].game.get_mut(), self.config.seats.len());
        let (mut moves, bots) = ([Direction::Up; MAX_SNAKES], seats - actions.len());
        self.learners.iter().zip(actions).for_each(|(me, &way)| moves[me.index()] = way);
        for (colour, bot) in &mut self.bots[game * bots..][..bots] {
            if round.position().living_snake(*colour).is_some() {
                moves[colour.index()] = bot.choose(round.position(), *colour);
            }
        }
        let Ok(step) = round.step(&moves[..seats]) else { return true };
        self.account(game, &moves[..seats], actions.len(), step, outputs)
    }

    /// Records a tick, writes its rewards and flags, and says whether the round is now over.
    #[inline(always)]
    fn account(
        &mut self,
        game: usize,
        moves: &[Direction],
        learners: usize,
        step: AnyStep,
        outputs: &mut Outputs<'_, O::Value>,
    ) -> bool {
        if let Some(log) = self.logs.get_mut(game) {
            log.moves.extend_from_slice(moves);
        }
        let slot = &mut self.slots[game];
        let is_cut_short = slot.limits.record(&step).is_some()
            | (slot.game.get().ticks() >= self.config.tick_limit);
        slot.is_over = true;
        for i in 0..learners {
            let (me, place) = (
                if moves.len() == 1 { Colour::Green } else { self.learners[i] },
                game * learners + i,
            );
            let event = step.events()[me.index()];
            let terminated = step.end.is_some() | matches!(event, Event::Crashed(_) | Event::Out);
            outputs.rewards[place] = self.config.rewards.of(me, event, step.end);
            outputs.terminated[place] = terminated;
            outputs.truncated[place] = is_cut_short & !terminated;
            slot.is_over &= terminated | is_cut_short;
        }
        slot.is_over
    }

    #[inline(never)]
    fn show_all(&self, games: Range<usize>, seen: &mut Seen<'_, O::Value>) {
        for (game, slot) in games.clone().zip(&self.slots[games]) {
            match &slot.game {
                Stored::Solo(solo) => self.show_to(solo.position(), Colour::Green, game, seen),
                Stored::Rivals(round) => {
                    for (&me, place) in self.learners.iter().zip(game * self.learners.len()..) {
                        self.show_to(round.position(), me, place, seen);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn show_to<T: Snakes + ?Sized>(
        &self,
        position: &PositionOf<T>,
        me: Colour,
        place: usize,
        seen: &mut Seen<'_, O::Value>,
    ) {
        let snake = &position.snakes().as_ref()[me.index()];
        let values = &mut seen.observations[place * self.values_each..][..self.values_each];
        self.observer.observe(position.as_any(), me, values);
        (seen.masks[place], seen.scores[place]) = (action_mask(position, snake), snake.score());
    }

    #[inline(never)]
    fn restart(&mut self, game: usize, seed: Option<u64>) {
        let slot = &mut self.slots[game];
        if let Some(log) = self.logs.get_mut(game) {
            if slot.is_over {
                log.last_seed = Some(slot.game.get().seed());
                mem::swap(&mut log.moves, &mut log.last_moves);
            }
            log.moves.clear();
        }
        let seed = seed.unwrap_or(seed_after(slot.game.get().seed()));
        // Every start has the game's number of snakes.
        _ = slot.game.get_mut().try_restart(self.starts.of(&self.config, seed), seed);
        (slot.limits, slot.is_over) = (self.limits.clone(), false);
        let bots = self.config.seats.len() - self.learners.len();
        for (colour, bot) in &mut self.bots[game * bots..][..bots] {
            bot.start_round(bot_seed(seed, *colour).into());
        }
    }

    /// A game's round so far, if the batch [records](Config::record).
    pub fn replay(&self, game: usize) -> Option<AnyReplay> {
        self.replay_of(self.slots.get(game)?.game.get().seed(), &self.logs.get(game)?.moves)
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

impl<O> fmt::Debug for Batch<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("config", &self.config)
            .field("games", &self.slots.len())
            .finish_non_exhaustive()
    }
}

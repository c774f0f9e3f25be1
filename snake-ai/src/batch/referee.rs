//! All of a batch that does not depend on how its games are stored: seats, limits, rewards and logs.

use alloc::{vec, vec::Vec};

use snake_core::{
    AnyPosition, AnyStep, Colour, Direction, Event, FruitRng, GameOf, MAX_SNAKES, Size, Snake,
};

use super::{BatchError, Config, Outputs, Seat, log::Log, mask::Neighbours};
use crate::{BoxedBot, RoundLimits, bot_seed};

pub(super) struct Referee {
    pub(super) config: Config,
    pub(super) learners: Vec<Colour>,
    pub(super) neighbours: Neighbours,
    /// Those of a round that is about to start.
    pub(super) limits: RoundLimits,
    /// For each game, one for each seat that has a bot.
    bots: Vec<(Colour, BoxedBot)>,
    /// One for each game, or none if the batch does not record.
    pub(super) logs: Vec<Log>,
}

impl Referee {
    pub(super) fn new(config: Config, games: usize) -> Result<Self, BatchError> {
        let (learners, start) = (config.learners()?, config.start());
        let mut bots = Vec::new();
        for (seat, colour) in (0..games).flat_map(|_| config.seats.iter().zip(Colour::ALL)) {
            if let Seat::Bot(name) = seat {
                bots.push((colour, name.build(start)?));
            }
        }
        let limits = RoundLimits::new(start.board()).with_stall_limit(config.stall_limit);
        let logs = vec![Log::default(); if config.record { games } else { 0 }];
        Ok(Self { neighbours: Neighbours::new(start), config, learners, limits, bots, logs })
    }

    #[inline]
    fn bots_of(&mut self, game: usize) -> &mut [(Colour, BoxedBot)] {
        let count = self.config.seats.len() - self.learners.len();
        &mut self.bots[game * count..][..count]
    }

    #[inline]
    pub(super) fn start_round(&mut self, game: usize, seed: u64, is_last_finished: bool) {
        if let Some(log) = self.logs.get_mut(game) {
            log.start_round(seed, is_last_finished);
        }
        for (colour, bot) in self.bots_of(game) {
            bot.start_round(bot_seed(seed, *colour).into());
        }
    }

    /// Each seat's move: a learner's action, or what its bot chooses.
    #[inline]
    pub(super) fn moves(
        &mut self,
        game: usize,
        position: &AnyPosition,
        actions: &[Direction],
    ) -> [Direction; MAX_SNAKES] {
        let mut moves = [Direction::Up; MAX_SNAKES];
        self.learners.iter().zip(actions).for_each(|(me, &way)| moves[me.index()] = way);
        for (colour, bot) in self.bots_of(game) {
            if position.living_snake(*colour).is_some() {
                moves[colour.index()] = bot.choose(position, *colour);
            }
        }
        moves
    }

    #[inline(always)]
    pub(super) fn record(&mut self, game: usize, moves: &[Direction]) {
        if let Some(log) = self.logs.get_mut(game) {
            log.current.moves.extend_from_slice(moves);
        }
    }

    #[inline(always)]
    pub(super) const fn is_out_of_time(&self, ticks: u64) -> bool {
        ticks >= self.config.tick_limit
    }

    /// Writes a tick's rewards and flags, and says whether the round is now over.
    #[inline]
    pub(super) fn settle<S: Size, V>(
        &self,
        game: usize,
        round: &GameOf<[Snake<S>], FruitRng, S>,
        step: &AnyStep,
        is_cut_short: bool,
        outputs: &mut Outputs<'_, V>,
    ) -> bool {
        let (mut is_over, is_out_of_time) = (true, self.is_out_of_time(round.ticks()));
        for (&me, place) in self.learners.iter().zip(game * self.learners.len()..) {
            let event = step.events()[me.index()];
            let terminated = step.end.is_some() | matches!(event, Event::Crashed(_) | Event::Out);
            outputs.rewards[place] = self.config.rewards.of(me, event, round.position());
            outputs.terminated[place] = terminated;
            outputs.truncated[place] = is_cut_short & !terminated | is_out_of_time;
            is_over &= terminated | is_cut_short;
        }
        is_over
    }
}

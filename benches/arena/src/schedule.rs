//! Which rounds a run has, in which order, and playing one of them by its number.

use std::{array, path::Path, sync::atomic::AtomicBool};

use snake_core::Position;

use crate::{
    Entrant, Error, Round,
    exec::Timeouts,
    player::BoxedPlayer,
    referee::{Referee, Seat},
    replay_file::write_replay,
};

type Hire<const N: usize> = fn(&Entrant, &Position<N>, Timeouts) -> Result<BoxedPlayer<N>, Error>;

/// Who plays whom. Every pairing is played on a seed before the next seed begins.
pub(crate) struct Lineup<'a, const N: usize> {
    pub(crate) start: Position<N>,
    pub(crate) entrants: &'a [Entrant],
    /// Places in `entrants`, green first. No bot sits twice in one pairing.
    pub(crate) pairings: Vec<[usize; N]>,
    pub(crate) hire: Hire<N>,
}

/// A lineup, and the settings that a worker needs.
pub(crate) struct Schedule<'a, const N: usize> {
    pub(crate) lineup: Lineup<'a, N>,
    pub(crate) names: Vec<String>,
    pub(crate) first_seed: u64,
    pub(crate) timeouts: Timeouts,
    pub(crate) replays: Option<&'a Path>,
}

/// The entrants' names, with a number added to each repeat.
pub(crate) fn distinct_names(entrants: &[Entrant]) -> Vec<String> {
    let mut names = Vec::with_capacity(entrants.len());
    for entrant in entrants {
        let (mut name, mut copy) = (entrant.name().to_owned(), 1);
        while names.contains(&name) {
            copy += 1;
            name = format!("{}#{copy}", entrant.name());
        }
        names.push(name);
    }
    names
}

impl<const N: usize> Schedule<'_, N> {
    /// One of each bot, for one thread.
    pub(crate) fn hire(&self) -> Result<Vec<BoxedPlayer<N>>, Error> {
        let Lineup { start, entrants, hire, .. } = &self.lineup;
        entrants.iter().map(|entrant| hire(entrant, start, self.timeouts)).collect()
    }

    /// Plays round `number`, and writes its replay. Gives `None` if it was abandoned.
    pub(crate) fn play(
        &self,
        number: u64,
        players: &mut [BoxedPlayer<N>],
        abandoned: &AtomicBool,
    ) -> Result<Option<Round>, Error> {
        let Lineup { start, pairings, .. } = &self.lineup;
        let per_seed = pairings.len() as u64;
        let pairing = pairings[(number % per_seed) as usize];
        let mut chosen = players.get_disjoint_mut(pairing).into_iter().flatten();
        let seats = array::from_fn(|i| Seat {
            index: pairing[i],
            name: &self.names[pairing[i]],
            player: chosen.next().expect("a pairing seats different bots of the lineup"),
        });
        let (seed, keep_replay) = (self.first_seed + number / per_seed, self.replays.is_some());
        let referee = Referee { start, seed, seats, keep_replay, abandoned };
        let Some((round, replay)) = referee.play()? else { return Ok(None) };
        if let (Some(folder), Some(replay)) = (self.replays, replay) {
            write_replay(folder, &replay, &round, &self.names)?;
        }
        Ok(Some(round))
    }
}

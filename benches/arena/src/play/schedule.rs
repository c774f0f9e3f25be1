//! Which rounds a run has, in which order, and playing one of them by its number.

use std::path::PathBuf;

use snake_exec::Timeouts;

use super::{Format, player::Player, referee::Referee, workers::WorkerState};
use crate::{Entrant, Error, Round, conditions::Conditions, replay_file::ReplayFile};

/// Every seating is played on a seed before the next seed begins.
pub(crate) struct Schedule {
    pub(crate) format: Format,
    pub(crate) conditions: Conditions,
    /// The conditions in words.
    pub(crate) rules: String,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) names: Vec<String>,
    /// Places in `entrants`, green first.
    pub(crate) seatings: Vec<Vec<usize>>,
    pub(crate) first_seed: u64,
    pub(crate) games: u64,
    pub(crate) timeouts: Timeouts,
    pub(crate) replays: Option<PathBuf>,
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

impl Schedule {
    /// The number of rounds.
    pub(crate) fn total(&self) -> u64 {
        self.games.saturating_mul(self.seatings.len() as u64)
    }

    /// One of each bot, for one thread.
    pub(super) fn players(&self) -> Result<Vec<Player>, Error> {
        let make = |entrant: &Entrant| entrant.make(&self.conditions.start, self.timeouts);
        self.entrants.iter().map(|entrant| make(entrant).map(Player::new)).collect()
    }

    /// Plays round `number`, and writes its replay. Gives `None` if it was abandoned.
    pub(super) fn play(
        &self,
        number: u64,
        players: &mut [Player],
        worker: &WorkerState,
    ) -> Result<Option<Round>, Error> {
        let (start, per_seed) = (&*self.conditions.start, self.seatings.len() as u64);
        let (seed, seats) =
            (self.first_seed + number / per_seed, &self.seatings[(number % per_seed) as usize]);
        worker.start_round(seed);
        let referee = Referee::new(seed, seats, &self.names, worker);
        let Some((mut round, moves)) = referee.play(start, players)? else { return Ok(None) };

        let panics = round.forfeits.iter().filter(|forfeit| forfeit.is_panic());
        for bot in panics.map(|forfeit| seats[forfeit.colour.index()]) {
            // A panic may have left it half changed.
            players[bot].brain = self.entrants[bot].make(start, self.timeouts)?;
        }
        if self.replays.is_some() || round.forfeits.iter().any(|forfeit| forfeit.is_panic()) {
            let file = ReplayFile::new(&self.conditions, &self.names, &round, &moves);
            let path = self.replays.as_deref().map(|folder| file.write(folder)).transpose()?;
            for forfeit in &mut round.forfeits {
                forfeit.replay.clone_from(&path);
                forfeit.unwritten_replay =
                    (path.is_none() && forfeit.is_panic()).then(|| file.clone());
            }
        }
        Ok(Some(round))
    }
}

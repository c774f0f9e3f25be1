//! Takes in another device's save.

use std::collections::BinaryHeap;
use std::fmt;

use super::{Player, Record, Save, Unreadable};

/// What a merge added.
#[derive(Default)]
pub(crate) struct Added {
    players: u64,
    wins: u64,
    bests: u64,
}

impl Save {
    /// Reads the file `name` that a player has brought.
    pub(crate) fn read_to_merge(name: &str, text: &str) -> Result<Self, String> {
        let problem = match Some(text).filter(|text| text.len() <= Self::MAX_BYTES).map(Self::read)
        {
            Some(Ok(save)) => return Ok(save),
            Some(Err(Unreadable::Damaged(cause))) => {
                format!("is damaged, or is not a save. Export it again ({cause})")
            }
            Some(Err(Unreadable::Newer(_))) => "is from a newer game. Update this one first".into(),
            None => format!("is larger than a save's limit of {} MiB", Self::MAX_BYTES >> 20),
        };
        Err(format!("Nothing was merged: {name} {problem}."))
    }

    /// Adds the players, wins and bests that this save lacks, so that a second merge changes nothing.
    ///
    /// The settings stay this device's: a file must not choose the server that passwords go to.
    pub(crate) fn merge(&mut self, other: &Self) -> Added {
        let mut added = Added::default();
        let ids = self.records().flat_map(Record::uploads).map(|(id, _)| id);
        let known = ids.collect::<BinaryHeap<_>>().into_sorted_vec();
        let mut news = |record: &Record| {
            let mut news = record.clone();
            news.wins.retain(|win| known.binary_search(&win.id).is_err());
            news.dailies.retain(|daily| known.binary_search(&daily.id).is_err());
            added.wins += news.wins.iter().map(|win| u64::from(win.count)).sum::<u64>();
            news
        };
        let players_before = self.players.len();
        for player in &other.players {
            let news = news(&player.record);
            // A player whose every win is here under another name has been renamed.
            if !news.wins.is_empty() || player.record.wins.is_empty() {
                self.players.push(Player { name: player.name.clone(), record: news });
            } else if let Some(place) = self.place_of(&player.name) {
                self.players[place].record.absorb(news);
            }
        }
        self.guest.absorb(news(&other.guest));
        self.join_duplicate_players();
        added.players = self.players.len().saturating_sub(players_before) as u64;
        added.bests = self.add_bests(&other.bests);
        self.drop_old_replays();
        if self.last_round.is_none() {
            self.last_round.clone_from(&other.last_round);
        }
        added
    }
}

impl fmt::Display for Added {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [(self.players, "player"), (self.wins, "win"), (self.bests, "best")];
        let named = |(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let parts: Vec<_> = counts.into_iter().filter(|&(count, _)| count > 0).map(named).collect();
        match parts.split_last() {
            None => f.write_str("it has nothing new"),
            Some((only, [])) => write!(f, "it adds {only}"),
            Some((last, others)) => write!(f, "it adds {} and {last}", others.join(", ")),
        }
    }
}

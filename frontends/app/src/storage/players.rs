//! Players, and what is credited to them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use serde::{Deserialize, Serialize};
use snake_core::{AnyReplay, Speed};
use snake_leaderboard::{Level, Name};

use super::bests::{is_one, limit_moves, one};
use super::{Save, ServerUrl};

/// The moves in the replays of one player's wins that no server has counted: about a thousand duels.
const MOST_MOVES_IN_WINS: u64 = 600_000;

/// The same for those that a server has counted.
const MOST_MOVES_IN_COUNTED_WINS: u64 = 60_000;

/// Three speeds on each of the days on which a Daily can be open at once.
const MOST_DAILIES: usize = 9;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Player {
    pub(crate) name: Name,
    #[serde(default)]
    pub(crate) record: Record,
}

/// What a player or the guest has achieved. Points are worked out from it, so the two cannot disagree.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Record {
    pub(crate) wins: Vec<Win>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) dailies: Vec<DailyEntry>,
}

/// A win against the computer.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Win {
    /// Tells a merge whether it has seen this win, under whatever name.
    pub(crate) id: u64,
    pub(crate) level: Level,
    /// Version 1 kept only totals, so each of those is one entry.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub(crate) count: u32,
    /// The version of the rivals when it was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rivals: Option<u32>,
    #[serde(default, skip_serializing_if = "Upload::is_empty")]
    pub(crate) upload: Upload,
}

/// A player's best round of one Daily at one speed, for the server's board.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DailyEntry {
    pub(crate) id: u64,
    pub(crate) date: u64,
    pub(crate) speed: Speed,
    pub(crate) score: u32,
    #[serde(default)]
    pub(crate) upload: Upload,
}

/// How far a round has got on its way to a server.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Upload {
    /// It outlasts a verdict, in case the player moves to another server or this one loses its data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) replay: Option<AnyReplay>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    /// Whose verdict it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    server: Option<ServerUrl>,
}

/// A server's last word on a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Counted,
    Refused(String),
}

impl Upload {
    pub(crate) fn of(replay: AnyReplay) -> Self {
        Self { replay: Some(replay), ..Self::default() }
    }

    pub(crate) fn verdict_of(&self, server: &ServerUrl) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|_| self.server.as_ref() == Some(server))
    }

    /// The replay, if it is still to be sent to this server.
    pub(crate) fn waiting_for(&self, server: &ServerUrl) -> Option<&AnyReplay> {
        self.replay.as_ref().filter(|_| self.verdict_of(server).is_none())
    }

    pub(super) fn judge(&mut self, server: &ServerUrl, verdict: &Verdict) {
        (self.server, self.verdict) = (Some(server.clone()), Some(verdict.clone()));
    }

    /// Makes it wait again, if it can still be sent.
    pub(super) fn forget_verdict(&mut self) {
        if self.replay.is_some() {
            (self.server, self.verdict) = (None, None);
        }
    }

    fn is_empty(&self) -> bool {
        self.replay.is_none() && self.verdict.is_none()
    }
}

impl Record {
    pub(crate) fn wins_against(&self, level: Level) -> u64 {
        self.wins.iter().filter(|win| win.level == level).map(|win| u64::from(win.count)).sum()
    }

    pub(crate) fn points(&self) -> u64 {
        self.wins.iter().map(|win| win.level.points() * u64::from(win.count)).sum()
    }

    /// Each win and Daily, by its id.
    pub(crate) fn uploads(&self) -> impl Iterator<Item = (u64, &Upload)> {
        let wins = self.wins.iter().map(|win| (win.id, &win.upload));
        wins.chain(self.dailies.iter().map(|daily| (daily.id, &daily.upload)))
    }

    pub(super) fn uploads_mut(&mut self) -> impl Iterator<Item = (u64, &mut Upload)> {
        let wins = self.wins.iter_mut().map(|win| (win.id, &mut win.upload));
        wins.chain(self.dailies.iter_mut().map(|daily| (daily.id, &mut daily.upload)))
    }

    pub(super) fn drop_old_replays(&mut self) {
        for (is_counted, most) in [(false, MOST_MOVES_IN_WINS), (true, MOST_MOVES_IN_COUNTED_WINS)]
        {
            let uploads = self.wins.iter_mut().map(|win| &mut win.upload);
            let alike =
                uploads.filter(|upload| (upload.verdict == Some(Verdict::Counted)) == is_counted);
            limit_moves(alike.map(|upload| &mut upload.replay), most);
        }
    }

    /// Adds every win of `other`, and each of its Dailies that beats this record's.
    pub(super) fn absorb(&mut self, other: Self) {
        self.wins.extend(other.wins);
        self.drop_old_replays();
        for daily in other.dailies {
            let is_rival = |own: &DailyEntry| (own.date, own.speed) == (daily.date, daily.speed);
            if !self.dailies.iter().any(|own| is_rival(own) && own.score >= daily.score) {
                self.dailies.retain(|own| !is_rival(own));
                let place = self.dailies.partition_point(|own| own.date < daily.date);
                self.dailies.insert(place, daily);
                self.dailies.drain(..self.dailies.len().saturating_sub(MOST_DAILIES));
            }
        }
    }
}

impl Save {
    pub(crate) fn player(&self, name: &Name) -> Option<&Player> {
        self.players.get(self.place_of(name)?)
    }

    /// A player's record, or the guest's.
    pub(crate) fn record(&self, name: Option<&Name>) -> Option<&Record> {
        name.map_or(Some(&self.guest), |name| Some(&self.player(name)?.record))
    }

    /// Most points first. Of equals, the one who joined first.
    pub(crate) fn leaderboard(&self) -> Vec<&Player> {
        // A heap sort, since the slice's sorts would add kilobytes to the web page.
        let points = self.players.iter().map(|player| Reverse(player.record.points()));
        let ranked = points.zip(0..).collect::<BinaryHeap<(_, usize)>>().into_sorted_vec();
        ranked.into_iter().map(|(_, place)| &self.players[place]).collect()
    }

    /// The win or Daily with this id, and its player unless that is the guest.
    pub(crate) fn credited(&self, id: u64) -> Option<(Option<&Name>, &Upload)> {
        let names = self.players.iter().map(|player| Some(&player.name)).chain([None]);
        names.zip(self.records()).find_map(|(name, record)| {
            record.uploads().find(|&(other, _)| other == id).map(|(_, upload)| (name, upload))
        })
    }

    pub(super) fn records(&self) -> impl Iterator<Item = &Record> {
        self.players.iter().map(|player| &player.record).chain([&self.guest])
    }

    pub(super) fn records_mut(&mut self) -> impl Iterator<Item = &mut Record> {
        self.players.iter_mut().map(|player| &mut player.record).chain([&mut self.guest])
    }

    pub(super) fn place_of(&self, name: &Name) -> Option<usize> {
        let spelt_so = self.players.iter().position(|player| player.name == *name);
        spelt_so.or_else(|| {
            let key = name.key();
            self.players.iter().position(|player| player.name.key() == key)
        })
    }

    /// The player of this name, who is created if need be.
    pub(super) fn join(&mut self, name: &Name) -> &mut Player {
        match self.place_of(name) {
            Some(place) => &mut self.players[place],
            None => self.players.push_mut(Player { name: name.clone(), record: Record::default() }),
        }
    }

    /// An old or edited save may have names that count as one. The first spelling stands, with the wins of all.
    pub(super) fn join_duplicate_players(&mut self) {
        let mut places = BTreeMap::new();
        for player in std::mem::take(&mut self.players) {
            let place = *places.entry(player.name.key()).or_insert(self.players.len());
            match self.players.get_mut(place) {
                Some(first) => first.record.absorb(player.record),
                None => self.players.push(player),
            }
        }
        self.signed_in = self.signed_in.take().map(|name| self.join(&name).name.clone());
    }
}

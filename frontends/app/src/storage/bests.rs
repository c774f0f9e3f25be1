//! The best score of each category, and the last round.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use snake_core::{AnyReplay, Date, Speed};

use super::Save;
use crate::options::{Lawn, Listed, MazeChoice, SoloMode};

/// A longer round, about two hours at the quickest, is saved without its replay.
const MOST_TICKS_IN_A_REPLAY: u64 = 100_000;

/// The moves in the replays of all bests together. It keeps the save within its limit.
const MOST_MOVES_IN_BESTS: u64 = 3_500_000;

/// The rounds among which one is the best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Category {
    pub(crate) mode: SoloMode,
    pub(crate) lawn: Lawn,
    pub(crate) speed: Speed,
    /// A built-in maze's name, or a file's name and fingerprint. The lawn is then the medium one.
    pub(crate) maze: Option<String>,
    pub(crate) fruit: u8,
    /// `YYYYMMDD` for one day's Daily. Without it, the Daily's category spans all days.
    pub(crate) date: Option<u64>,
}

impl Category {
    /// The category of a round played on `today`, with no maze and one fruit. The Daily's lawn cannot be chosen.
    pub(crate) fn new(mode: SoloMode, lawn: Lawn, speed: Speed, today: Date) -> Self {
        let open = Self { mode, lawn, speed, maze: None, fruit: 1, date: None };
        match mode {
            SoloMode::Daily => Self { lawn: Lawn::Medium, date: Some(today.seed()), ..open },
            _ => open,
        }
    }

    /// Such as `Wrap, Spiral, 3 fruit`.
    pub(crate) fn label(&self) -> String {
        let place = match &self.maze {
            Some(id) => MazeChoice::label_of(id),
            None => self.lawn.label().into(),
        };
        let fruit = if self.fruit == 1 { String::new() } else { format!(", {} fruit", self.fruit) };
        format!("{}, {place}{fruit}", self.mode.label())
    }

    pub(crate) fn on_any_day(&self) -> Self {
        Self { date: None, ..self.clone() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Best {
    pub(crate) mode: SoloMode,
    pub(crate) lawn: Lawn,
    pub(crate) speed: Speed,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) maze: Option<String>,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub(crate) fruit: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) date: Option<u64>,
    pub(crate) score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) replay: Option<AnyReplay>,
}

pub(super) fn one<T: From<u8>>() -> T {
    1.into()
}

pub(super) fn is_one<T: From<u8> + PartialEq>(count: &T) -> bool {
    *count == one()
}

impl Best {
    pub(crate) fn new(category: Category, score: u32, replay: Option<AnyReplay>) -> Self {
        let Category { mode, lawn, speed, maze, fruit, date } = category;
        Self { mode, lawn, speed, maze, fruit, date, score, replay }
    }

    /// For one day's Daily, a line such as `Snake Daily 2027-01-02: 23 fruit, Brisk speed`.
    pub(crate) fn line_to_share(&self) -> Option<String> {
        let (date, score, speed) = (self.date?, self.score, self.speed.label());
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        Some(format!("Snake Daily {year:04}-{month:02}-{day:02}: {score} fruit, {speed} speed"))
    }

    pub(crate) fn category(&self) -> Category {
        let Self { mode, lawn, speed, fruit, date, .. } = *self;
        Category { mode, lawn, speed, maze: self.maze.clone(), fruit, date }
    }

    fn is_in(&self, category: &Category) -> bool {
        (self.date, self.mode, self.lawn, self.speed, self.fruit)
            == (category.date, category.mode, category.lawn, category.speed, category.fruit)
            && self.maze == category.maze
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastRound {
    pub(crate) speed: Speed,
    pub(crate) replay: AnyReplay,
}

pub(crate) fn fits_in_save(replay: &AnyReplay) -> bool {
    replay.ticks() <= MOST_TICKS_IN_A_REPLAY
}

/// Drops replays from the start of the list until the rest have no more than `most` moves together.
pub(super) fn limit_moves<'a>(
    replays: impl DoubleEndedIterator<Item = &'a mut Option<AnyReplay>>,
    most: u64,
) {
    let mut total = 0;
    for replay in replays.rev() {
        total += replay
            .as_ref()
            .map_or(0, |replay| replay.ticks() * replay.start().snake_count() as u64);
        if total > most {
            *replay = None;
        }
    }
}

impl Save {
    pub(crate) fn best(&self, category: &Category) -> Option<&Best> {
        self.bests.iter().find(|best| best.is_in(category))
    }

    pub(crate) fn best_score(&self, category: &Category) -> u32 {
        self.best(category).map_or(0, |best| best.score)
    }

    /// The highest of one day's Daily bests, at whatever speed.
    pub(crate) fn daily_best(&self, date: Date) -> Option<&Best> {
        self.bests
            .iter()
            .filter(|best| best.date == Some(date.seed()))
            .max_by_key(|best| best.score)
    }

    /// Keeps a score if it beats the best. A Daily competes both on its day and with those of all days.
    pub(crate) fn offer(&mut self, score: &Best) {
        let category = score.category();
        if score.score <= self.best_score(&category) {
            return;
        }
        if score.date.is_some() {
            self.offer(&Best { date: None, ..score.clone() });
        }
        self.bests.retain(|best| !best.is_in(&category));
        self.bests.push(score.clone());
        self.drop_old_replays();
    }

    /// Keeps the highest best of each category among its own and these, and returns how many of these it kept.
    pub(super) fn add_bests(&mut self, others: &[Best]) -> u64 {
        let own = std::mem::take(&mut self.bests).into_iter().map(|best| (best, 0));
        let (mut places, mut added) = (BTreeMap::new(), 0);
        for (best, news) in own.chain(others.iter().map(|best| (best.clone(), 1))) {
            let key = serde_json::to_string(&best.category()).unwrap_or_default();
            let place = *places.entry(key).or_insert(self.bests.len());
            match self.bests.get_mut(place) {
                Some(first) if best.score <= first.score => continue,
                Some(first) => *first = best,
                None => self.bests.push(best),
            }
            added += news;
        }
        added
    }

    /// An edited save may have several bests for one category. The highest stands.
    pub(super) fn join_duplicate_bests(&mut self) {
        self.add_bests(&[]);
    }

    /// An earlier day's Daily keeps its score but not its replay, so that the save does not grow without end.
    pub(super) fn drop_old_replays(&mut self) {
        let latest = self.bests.iter().filter_map(|best| best.date).max();
        for earlier in self.bests.iter_mut().filter(|best| best.date.is_some()) {
            earlier.replay.take_if(|_| earlier.date < latest);
        }
        limit_moves(self.bests.iter_mut().map(|best| &mut best.replay), MOST_MOVES_IN_BESTS);
    }
}

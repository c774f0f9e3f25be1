//! Keeps a round while it is played, and records it when it ends.

use snake_core::{AnyReplay, Speed};
use snake_leaderboard::{Level, Name};

use super::{Context, KeptRound, LeftRound, Session};
use crate::storage::{
    Best, Category, Change, DailyEntry, LastRound, Record, Upload, Win, fits_in_save,
};

/// Of more rounds than this left on one device, the oldest go. Their scores have counted by then.
const MOST_LEFT: usize = 8;

impl Session {
    /// The latest round that the present player left unfinished, and that no open game is playing.
    pub(crate) fn round_to_continue(&self) -> Option<&KeptRound> {
        let mut latest_first = self.left_rounds.iter().rev();
        latest_first.find(|left| left.is_open_to(self.player.as_ref())).map(|left| &left.round)
    }
}

impl Context<'_> {
    /// An id that no kept round, win or Daily has.
    pub(crate) fn new_id(&mut self) -> u64 {
        let mut id = self.fresh_seed() >> 1;
        let (save, left) = (self.session.save(), &self.session.left_rounds);
        while save.credited(id).is_some()
            || save.ended.contains(&id)
            || left.iter().any(|left| left.round.id == id)
        {
            id += 1;
        }
        id
    }

    /// Keeps the round in play, so that it can be continued if the game dies. It does not wait for a disk.
    pub(crate) fn keep_round(&mut self, round: KeptRound) {
        let id = round.id;
        let is_first = self.session.round_in_play.replace(id) != Some(id);
        self.session.is_keeping_failed &= !is_first;
        let Some(store) = self.host.system().round_store() else { return };
        let text = serde_json::to_string(&LeftRound::new(self.session.player.clone(), round));
        let kept = text.map_err(|error| error.to_string()).and_then(|text| store.keep(id, text));
        if let Err(cause) = kept
            && !std::mem::replace(&mut self.session.is_keeping_failed, true)
        {
            self.tell(&format!("This round cannot be kept for later: {cause}"));
        }
    }

    /// Leaves the round to be continued. Its score so far counts.
    pub(crate) fn leave_round(&mut self, round: KeptRound) {
        self.count_so_far(self.session.player.clone(), &round);
        self.keep_round(round);
        self.session.round_in_play = None;
        self.sync();
        self.find_left_rounds();
    }

    /// The round is over or thrown away. Writes whatever was recorded of it, and only then lets go of it, so that a
    /// game that dies between the two neither loses the round nor plays its end twice.
    pub(crate) fn end_round(&mut self, kept_as: Option<u64>) {
        kept_as.into_iter().for_each(|id| self.session.store.change(Change::RoundEnded(id)));
        if self.session.store.has_unwritten() {
            self.sync();
        }
        if let Some((id, store)) = kept_as.zip(self.host.system().round_store()) {
            store.remove(id);
            self.session.round_in_play = None;
            self.session.left_rounds.retain(|left| left.round.id != id);
        }
    }

    /// Takes over [`Session::round_to_continue`].
    pub(crate) fn continue_round(&mut self) -> Result<KeptRound, String> {
        let id = self.session.round_to_continue().map(|round| round.id);
        self.sync();
        let claimed = id
            .filter(|id| !self.session.save().ended.contains(id))
            .and_then(|id| LeftRound::read(id, &self.host.system().round_store()?.claim(id)?));
        self.session.left_rounds.retain(|left| Some(left.round.id) != id);
        let round = claimed.ok_or("Another open game has taken up that round.")?.round;
        self.session.round_in_play = Some(round.id);
        Ok(round)
    }

    /// Looks for rounds that no game is playing, and counts their scores.
    pub(super) fn find_left_rounds(&mut self) {
        let Some(store) = self.host.system().round_store() else { return };
        let others =
            store.left().into_iter().filter(|&(id, _)| Some(id) != self.session.round_in_play);
        let (ended, mut left): (Vec<_>, Vec<_>) = others
            .filter_map(|(id, text)| LeftRound::read(id, &text))
            .partition(|left| self.session.save().ended.contains(&left.round.id));
        let mut has_new_best = false;
        for LeftRound { player, round, .. } in &mut left {
            // Its player may have been renamed or deleted since.
            player.take_if(|name| self.session.save().player(name).is_none());
            let best = |category| self.session.save().best_score(category);
            if round.category.as_ref().is_some_and(|category| round.score > best(category)) {
                self.count_so_far(player.clone(), round);
                has_new_best = true;
            }
        }
        if has_new_best {
            self.sync();
        }
        let is_saved = !self.session.store.has_unwritten();
        let surplus = if is_saved { left.len().saturating_sub(MOST_LEFT) } else { 0 };
        for id in ended.into_iter().chain(left.drain(..surplus)).map(|left| left.round.id) {
            if let Some(store) = self.host.system().round_store()
                && store.claim(id).is_some()
            {
                store.remove(id);
            }
        }
        self.session.left_rounds = left;
    }

    fn count_so_far(&mut self, player: Option<Name>, round: &KeptRound) {
        if let Some(category) = &round.category {
            self.credit_score(player, category, round.score, &round.replay);
        }
    }

    /// Queues a solo score. For a Daily, returns the id under which it waits for a server.
    pub(crate) fn record_score(
        &mut self,
        category: &Category,
        score: u32,
        replay: &AnyReplay,
    ) -> Option<u64> {
        self.credit_score(self.session.player.clone(), category, score, replay)
    }

    fn credit_score(
        &mut self,
        player: Option<Name>,
        category: &Category,
        score: u32,
        replay: &AnyReplay,
    ) -> Option<u64> {
        let replay = fits_in_save(replay).then(|| replay.clone());
        self.session.store.change(Change::Score(Best::new(
            category.clone(),
            score,
            replay.clone(),
        )));
        let (date, upload) = (category.date.filter(|_| score > 0)?, Upload::of(replay?));
        let id = self.new_id();
        let dailies = vec![DailyEntry { id, date, speed: category.speed, score, upload }];
        self.session.store.change(Change::Credit(player, Record { dailies, ..Record::default() }));
        Some(id)
    }

    /// Queues a ranked win for the present player, and returns its id.
    pub(crate) fn record_win(&mut self, level: Level, replay: &AnyReplay) -> u64 {
        let (id, upload) = (self.new_id(), Upload::of(replay.clone()));
        let wins =
            vec![Win { id, level, count: 1, rivals: Some(snake_ai::RIVALS_VERSION), upload }];
        let record = Record { wins, ..Record::default() };
        self.session.store.change(Change::Credit(self.session.player.clone(), record));
        id
    }

    /// Queues the round as the last one played.
    pub(crate) fn record_last_round(&mut self, speed: Speed, replay: &AnyReplay) {
        if fits_in_save(replay) {
            self.session
                .store
                .change(Change::LastRound(LastRound { speed, replay: replay.clone() }));
        }
    }
}

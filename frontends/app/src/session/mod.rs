//! What outlives a screen, and the means by which a screen reaches it and the host.

mod kept;
mod players;
mod rounds;
mod transfer;

use std::time::Duration;

use snake_core::Date;
use snake_leaderboard::Name;

pub(crate) use self::kept::{KeptRound, LeftRound};
use crate::online::{Client, Outbox};
use crate::options::Choices;
use crate::round::own_bot::OwnBot;
use crate::storage::{Change, Record, Save, ServerUrl, Store};
use crate::view::text;
use crate::{Abilities, Frontend, Sound};

/// Stands in for a date that the calendar does not have.
const FALLBACK_DATE: Date = match Date::new(2000, 1, 1) {
    Ok(date) => date,
    Err(_) => unreachable!(),
};

/// A host tells the date but not the time, so a screen that shows today looks this often for midnight.
pub(crate) const DATE_POLL: Duration = Duration::from_secs(30);

pub(crate) struct Session {
    store: Store,
    /// The choices, the player and the server start from the save, and are then this game's own: a second open game
    /// must not change them under the player's hands.
    pub(crate) choices: Choices,
    pub(crate) player: Option<Name>,
    pub(crate) client: Client,
    pub(crate) outbox: Outbox,
    /// Whether the host has a network, and leaves the server to the player.
    pub(crate) may_choose_server: bool,
    /// The id of the kept round that this game is playing.
    round_in_play: Option<u64>,
    /// Whether the player has been told that this round cannot be kept.
    is_keeping_failed: bool,
    left_rounds: Vec<LeftRound>,
    has_gained_focus: bool,
    /// Whether a menu has started a round in this game, and so passed over any that could be continued.
    pub(crate) has_started_round: bool,
    /// The bots that the host has added.
    pub(crate) own_bots: Vec<OwnBot>,
    pub(crate) notice: Option<String>,
    pub(crate) abilities: Abilities,
    pub(crate) today: Date,
    system_prefers_reduced_motion: bool,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            store: Store::default(),
            choices: Choices::default(),
            player: None,
            client: Client::default(),
            outbox: Outbox::default(),
            may_choose_server: false,
            round_in_play: None,
            is_keeping_failed: false,
            left_rounds: Vec::new(),
            has_gained_focus: false,
            has_started_round: false,
            own_bots: Vec::new(),
            notice: None,
            abilities: Abilities::default(),
            today: FALLBACK_DATE,
            system_prefers_reduced_motion: false,
        }
    }
}

impl Session {
    pub(crate) fn save(&self) -> &Save {
        self.store.save()
    }

    /// The present player's record, or the guest's.
    pub(crate) fn record(&self) -> Option<&Record> {
        self.save().record(self.player.as_ref())
    }

    pub(crate) fn server(&self) -> Option<&ServerUrl> {
        self.client.server()
    }

    pub(crate) fn reduced_motion(&self) -> bool {
        self.save().settings.reduced_motion.unwrap_or(self.system_prefers_reduced_motion)
    }

    /// Why some change is not in storage.
    pub(crate) fn unsaved(&self) -> Option<&str> {
        self.store.failure().filter(|_| self.store.has_unwritten())
    }
}

/// The session and the host during one frame.
pub(crate) struct Context<'a> {
    pub(crate) session: &'a mut Session,
    pub(crate) host: &'a mut dyn Frontend,
    /// When the frame began.
    pub(crate) now: Duration,
}

impl Context<'_> {
    /// Reads the storage for the first time.
    pub(crate) fn begin(&mut self) {
        self.sync();
        self.check_date();
        self.session.choices = self.session.save().choices.clone();
        self.restore_player();
        self.find_left_rounds();
    }

    /// Does the work that no input calls for, and returns when it next needs a frame. While a round is running it
    /// touches neither the storage nor the network, so that no tick is late.
    pub(crate) fn poll(&mut self, is_playing: bool) -> Option<Duration> {
        self.session.system_prefers_reduced_motion = self.host.system().prefers_reduced_motion();
        if is_playing {
            return None;
        }
        if std::mem::take(&mut self.session.has_gained_focus) {
            self.refresh();
            self.reload_token();
            self.session.outbox.refresh();
        }
        if self.session.store.retry_at().is_some_and(|at| at <= self.now) {
            self.sync();
        }
        let answered = self.exchange().then_some(self.now);
        let Session { store, client, outbox, .. } = &*self.session;
        [answered, store.retry_at(), client.next_poll(self.now), outbox.retry_at()]
            .into_iter()
            .flatten()
            .min()
    }

    /// The player is back, or the network is. A round may be running, so the work is left to [`poll`](Self::poll).
    pub(crate) fn focus_gained(&mut self) {
        self.session.has_gained_focus = true;
    }

    /// Makes a last attempt at what is unwritten, before the game closes.
    pub(crate) fn flush(&mut self) {
        if self.session.store.has_unwritten()
            && let Some(news) = self.session.store.flush(self.host.system())
        {
            self.tell(&news);
        }
    }

    pub(crate) fn check_date(&mut self) {
        let today = self.host.system().today();
        self.session.today = Date::new(today.year, today.month, today.day).unwrap_or(FALLBACK_DATE);
    }

    /// Below 2^53, so that JavaScript tools do not round it in a replay.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.host.system().fresh_seed() >> 11
    }

    fn sync(&mut self) {
        if let Some(news) = self.session.store.sync(self.host.system(), self.now) {
            self.tell(&news);
        }
    }

    /// Picks up what other games have saved or left. A problem that the player has been told of is not told again.
    pub(crate) fn refresh(&mut self) {
        self.check_date();
        if self.session.store.failure().is_none() {
            self.sync();
        }
        self.check_player();
        self.find_left_rounds();
    }

    pub(crate) fn commit(&mut self, change: Change) {
        self.session.store.change(change);
        self.sync();
    }

    pub(crate) fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        let before = self.session.choices.clone();
        change(&mut self.session.choices);
        if self.session.choices != before {
            self.commit(Change::Choices(self.session.choices.clone().into()));
        }
    }

    pub(crate) fn tell(&mut self, notice: &str) {
        self.session.notice = Some(text::notice(notice));
    }

    fn report(&mut self, outcome: Result<(), String>) {
        if let Err(problem) = outcome {
            self.tell(&problem);
        }
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        if self.session.save().settings.sound {
            self.host.play(sound);
        }
    }
}

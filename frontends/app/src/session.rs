//! What outlives a screen, and the means by which a screen reaches it and the host.

use std::time::Duration;

use snake_core::Date;

use crate::storage::{Change, Choices, Name, Save, Store};
use crate::view::text;
use crate::{Abilities, Frontend, Sound};

/// Stands in for a date that the calendar does not have.
const FALLBACK_DATE: Date = match Date::new(2000, 1, 1) {
    Ok(date) => date,
    Err(_) => unreachable!(),
};

pub(crate) struct Session {
    pub(crate) store: Store,
    /// The choices and the player start from the save, and are then this game's own: a second open game must not
    /// change them under the player's hands.
    pub(crate) choices: Choices,
    pub(crate) player: Option<Name>,
    pub(crate) notice: Option<String>,
    pub(crate) abilities: Abilities,
    pub(crate) today: Date,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            store: Store::default(),
            choices: Choices::default(),
            player: None,
            notice: None,
            abilities: Abilities::default(),
            today: FALLBACK_DATE,
        }
    }
}

impl Session {
    pub(crate) fn save(&self) -> &Save {
        self.store.save()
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
    /// Reads the save for the first time.
    pub(crate) fn begin(&mut self) {
        self.sync();
        self.check_date();
        self.session.choices = self.session.save().choices.clone();
        self.session.player = self.session.save().signed_in.clone();
    }

    pub(crate) fn check_date(&mut self) {
        let today = self.host.system().today();
        self.session.today = Date::new(today.year, today.month, today.day).unwrap_or(FALLBACK_DATE);
    }

    /// Below 2^53, so that JavaScript tools do not round it in a replay.
    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.host.system().fresh_seed() >> 11
    }

    pub(crate) fn sync(&mut self) {
        if let Some(news) = self.session.store.sync(self.host.system()) {
            self.tell(&news);
        }
    }

    /// Picks up what another open game has saved. A problem that the player has been told of is not told again.
    pub(crate) fn refresh(&mut self) {
        if !self.session.store.is_failing() {
            self.sync();
        }
    }

    pub(crate) fn commit(&mut self, change: Change) {
        self.session.store.change(change);
        self.sync();
    }

    pub(crate) fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        let before = self.session.choices.clone();
        change(&mut self.session.choices);
        if self.session.choices != before {
            self.commit(Change::Choices(self.session.choices.clone()));
        }
    }

    pub(crate) fn tell(&mut self, notice: &str) {
        self.session.notice = Some(text::notice(notice));
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        if self.session.save().settings.sound {
            self.host.play(sound);
        }
    }
}

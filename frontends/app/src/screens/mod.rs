//! The pages. Each is built afresh from the session, together with what its items do.

mod help;
mod home;
mod picture;
pub(crate) mod play;
mod players;
pub(crate) mod scores;
mod setups;
pub(crate) mod watch;

use std::ops::Range;

use snake_core::{AnyReplay, Speed};

pub(crate) use self::home::first_selected;
use crate::options::{Listed, RoundKind, labels};
use crate::screens::watch::Show;
use crate::session::Session;
use crate::storage::{Category, Change, Choices, Name, Save};
use crate::{Item, ItemKind, Page};

/// A page that is not part of a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Home,
    FriendDuel,
    WatchSolo,
    WatchDuel,
    Scores,
    Replays,
    Leaderboard,
    Players,
    NewPlayer,
    Help,
    Settings,
}

/// A page that is open, and what the player has done on it.
pub(crate) struct Visit {
    pub(crate) place: Place,
    /// Which part of a long list or of the help is showing.
    pub(crate) page: usize,
    /// The text field's text.
    pub(crate) draft: String,
}

impl Visit {
    pub(crate) fn new(place: Place) -> Self {
        Self { place, page: 0, draft: String::new() }
    }

    pub(crate) fn menu(&self, session: &Session, selected: usize) -> Menu {
        let mut menu = match self.place {
            Place::Home => return home::menu(session, selected),
            Place::FriendDuel => setups::friend_duel(&session.choices),
            Place::WatchSolo => setups::watch_solo(&session.choices),
            Place::WatchDuel => setups::watch_duel(&session.choices),
            Place::Settings => setups::settings(session.save()),
            Place::Scores => scores::bests(session),
            Place::Replays => scores::replays(session, self.page),
            Place::Leaderboard => scores::leaderboard(session, self.page),
            Place::Players => players::list(session, self.page),
            Place::NewPlayer => players::new(&self.draft),
            Place::Help => help::menu(self.page),
        };
        menu.button("Back", Action::Back);
        menu
    }
}

/// What a menu item does.
pub(crate) enum Action {
    Open(Place),
    Back,
    Home,
    Quit,
    Play(RoundKind),
    Watch(Show),
    Finish,
    Again,
    WatchThisRound,
    ExportThisRound,
    WatchKept(Kept),
    ExportKept(Kept),
    PickReplay,
    Copy(String),
    SignIn(Name),
    /// Signs in under the name in the text field.
    SubmitName(String),
    SignOut,
    /// These three belong to choices, and take the index of the option.
    Choose(fn(&mut Choices, usize)),
    Set(fn(usize) -> Change),
    TurnPage,
}

/// A round whose replay the save may hold.
#[derive(Clone, Copy)]
pub(crate) enum Kept {
    LastRound,
    Best(Category),
}

impl Kept {
    pub(crate) fn find(self, save: &Save) -> Option<(&AnyReplay, Speed)> {
        match self {
            Self::LastRound => save.last_round.as_ref().map(|round| (&round.replay, round.speed)),
            Self::Best(category) => Some((save.best(category)?.replay.as_ref()?, category.speed)),
        }
    }
}

/// A page, with an action for each of its items.
pub(crate) struct Menu {
    pub(crate) page: Page,
    pub(crate) actions: Vec<Action>,
}

impl Menu {
    pub(crate) fn new(title: &str) -> Self {
        Self { page: Page { title: title.into(), ..Page::default() }, actions: Vec::new() }
    }

    pub(crate) fn say(&mut self, paragraph: impl Into<String>) {
        self.page.text.push(paragraph.into());
    }

    fn item(&mut self, label: &str, kind: ItemKind, action: Action) -> &mut Item {
        self.actions.push(action);
        self.page.items.push_mut(Item {
            label: label.into(),
            note: String::new(),
            help: "",
            starts_group: false,
            kind,
        })
    }

    pub(crate) fn button(&mut self, label: &str, action: Action) -> &mut Item {
        self.item(label, ItemKind::Button, action)
    }

    fn options(
        &mut self,
        label: &str,
        options: Vec<String>,
        chosen: usize,
        action: Action,
    ) -> &mut Item {
        self.item(label, ItemKind::Choice { options, chosen }, action)
    }

    fn choice<T: Listed>(&mut self, label: &str, value: T, action: Action) -> &mut Item {
        self.options(label, labels::<T>(), value.index(), action)
    }

    /// The part of a list of `length` entries that belongs on this page. Adds a way to the others if there are any.
    fn paginate(&mut self, length: usize, page: usize) -> Range<usize> {
        const PER_PAGE: usize = 10;
        let count = length.div_ceil(PER_PAGE).max(1);
        let page = page.min(count - 1);
        if count > 1 {
            let options = (1..=count).map(|number| format!("{number} of {count}")).collect();
            self.options("Page", options, page, Action::TurnPage);
        }
        page * PER_PAGE..length.min((page + 1) * PER_PAGE)
    }

    pub(crate) fn offer_copy(&mut self, line: Option<&str>, session: &Session) {
        if let Some(line) = line.filter(|_| session.abilities.copy) {
            self.button("Copy Daily result", Action::Copy(line.into()));
        }
    }
}

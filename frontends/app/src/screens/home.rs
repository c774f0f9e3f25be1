//! The home menu.

use std::time::Duration;

use super::help::Help;
use super::picture::Picture;
use super::play::Round;
use super::scores::Scores;
use super::settings::Settings;
use super::setups::{self, FriendDuel, Melee, SoloModes, WatchSolo, setup_of};
use super::{Cursor, Go, Menu, Outcome, Screen, players};
use crate::options::RoundKind;
use crate::round::setup::Setup;
use crate::session::{Context, DATE_POLL, Session};
use crate::{Edges, Item, PageKind};

const SOLO: Picture = Picture {
    description: "A green snake winds its way to an apple",
    snakes: &[(1, 8, "RRRUULLUUURRRRDDRRUU")],
    fruit: (8, 1),
    ..Picture::EMPTY
};
const WRAP: Picture = Picture {
    description: "A green snake crosses the edge of a lawn with no walls",
    edges: Edges::Wrap,
    snakes: &[(4, 8, "RRUURRRRRRRRUUURRR")],
    fruit: (8, 3),
    ..Picture::EMPTY
};
const DUEL: Picture = Picture {
    description: "A green and an amber snake close in on one fruit",
    snakes: &[(1, 8, "UUURRUURR"), (10, 1, "DDDDDDLLLUU")],
    fruit: (7, 3),
    ..Picture::EMPTY
};

/// The rounds that have a button of their own here.
const DIRECT: [RoundKind; 3] = [RoundKind::Classic, RoundKind::Daily, RoundKind::Computer];

#[derive(Default)]
pub(crate) struct Home {
    /// Whether it shows a score that is only good until midnight.
    shows_today: bool,
}

impl Screen for Home {
    fn menu(&self, session: &Session, cursor: Cursor) -> Option<Menu<Self>> {
        let choices = &session.choices;
        let mut menu = Menu::of_kind(PageKind::Home, "Snake");
        let last = setup_of(choices.played, session);
        let left = session.round_to_continue();
        if let Some(round) = left {
            let score = if round.setup.is_solo() {
                format!(", {} fruit", round.score)
            } else {
                String::new()
            };
            menu.button("Continue", |_, context| Round::resume(context).map(Go::open))
                .with_note(round.setup.title()[0].clone() + &score)
                .with_help("Goes on with the round that was left unfinished.");
        }
        if DIRECT.iter().all(|&kind| setup_of(kind, session) != last) {
            let shares_row = left.is_some() && session.abilities.rows;
            add_round(&mut menu, "Play again", choices.played, &last, session)
                .with_note(last.title()[..if shares_row { 1 } else { 2 }].join(", "))
                .with_help("The kind of round that you played last.")
                .beside_previous = shares_row;
        }

        let solo = menu.page.items.len();
        add_round(&mut menu, "Classic", RoundKind::Classic, &last, session).in_new_group();
        add_round(&mut menu, "Daily", RoundKind::Daily, &last, session);
        let modes = menu.page.items.len();
        menu.link("Modes and mazes", || SoloModes)
            .with_help("Wrap and Calm, and the lawn, maze, fruit and speed.")
            .in_same_row();

        let duel = menu.page.items.len();
        add_round(&mut menu, "Duel the computer", RoundKind::Computer, &last, session)
            .with_note(format!("{} points", choices.level.points()))
            .in_new_group();
        menu.remembered("Level", choices.level, |choices, level| choices.level = level)
            .with_help("A win earns 10, 30 or 100 points.");
        menu.link("Duel a friend", || FriendDuel).with_help("Two players, one keyboard or screen.");
        menu.link("Melee", || Melee)
            .with_help("Up to four snakes, each a person or a bot.")
            .in_same_row();

        let rest = menu.page.items.len();
        add_the_rest(&mut menu, session);

        let picture = match cursor.selected.unwrap_or(menu.page.selected) {
            item if item == modes => WRAP,
            item if (duel..rest).contains(&item) => DUEL,
            0 if let Some(round) = left => {
                if round.setup.is_solo() {
                    SOLO
                } else {
                    DUEL
                }
            }
            item if item < solo && !last.is_solo() => DUEL,
            _ => SOLO,
        };
        menu.page.picture = Some(picture.view());
        Some(menu)
    }

    fn update(&mut self, context: &mut Context) -> Outcome {
        self.shows_today = setups::best_of(RoundKind::Daily, context.session) > 0;
        Ok(Go::Stay)
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.shows_today.then(|| now.saturating_add(DATE_POLL))
    }
}

/// The menu opens on the kind of round last played, so that one key starts the next.
fn add_round<'a>(
    menu: &'a mut Menu<Home>,
    label: &str,
    kind: RoundKind,
    last: &Setup,
    session: &Session,
) -> &'a mut Item {
    let was_left_last = session.round_to_continue().is_some() && !session.has_started_round;
    if setup_of(kind, session) == *last && !was_left_last {
        menu.open_on_next();
    }
    setups::add_start(menu, label, kind, session)
}

fn add_the_rest(menu: &mut Menu<Home>, session: &Session) {
    menu.link("Watch a bot", || WatchSolo)
        .with_help("See how the bots fill a lawn, or fight.")
        .in_new_group();
    menu.link("Scores", || Scores).in_same_row();
    menu.link("How to play", || Help);
    menu.link("Settings", || Settings).in_same_row();
    players::add_player_item(menu, session);
    if session.abilities.quit {
        menu.button("Quit", |_, _| Ok(Go::Quit)).in_same_row();
    }
}

//! The pages on which bots are chosen: to watch, or as rivals in a melee.

use snake_ai::BotName;

use super::options::{add_garden, add_link};
use super::{add_start, start};
use crate::input::keys::KEY_SETS;
use crate::options::{Choices, Listed, RoundKind, SoloMode};
use crate::round::setup::{Seat, Setup, remembered_seats};
use crate::screens::{Cursor, Go, Menu, OptionsOf, Screen};
use crate::session::Session;
use crate::{Colour, Item};

/// The built-in bots of one kind, and then the host's own.
fn bots<'a>(built_in: &'a [BotName], session: &'a Session) -> impl Iterator<Item = Seat> {
    built_in.iter().copied().map(Seat::Bot).chain(session.own_bots.iter().cloned().map(Seat::Own))
}

fn summary(seat: Option<&Seat>) -> &'static str {
    match seat {
        Some(Seat::Person) => "Steers with keys, a controller or a pad",
        Some(Seat::Bot(bot)) => bot.summary(),
        Some(Seat::Own(_)) => "A bot of your own. Its rounds are unranked",
        None => "The seat is empty",
    }
}

/// A choice of who takes a seat. `remember` gets the name to store, which is empty for nobody.
fn add_seat<'a, S: Screen>(
    menu: &'a mut Menu<S>,
    label: &str,
    mut offered: Vec<Option<Seat>>,
    chosen: Option<&Seat>,
    name_of: fn(&Seat) -> String,
    remember: impl FnOnce(&mut Choices, String) + 'static,
) -> &'a mut Item {
    let names = offered.iter().map(|seat| match seat {
        Some(Seat::Person) => "Person".into(),
        Some(bot) => name_of(bot),
        None => "None".into(),
    });
    let (names, index) = (names.collect(), offered.iter().position(|seat| seat.as_ref() == chosen));
    menu.options(label, names, index.unwrap_or_default(), move |_, context, at| {
        context.choose(|choices| {
            remember(choices, offered.swap_remove(at).map(String::from).unwrap_or_default());
        });
        Ok(Go::Stay)
    })
    .with_help(summary(chosen))
}

/// Two to four seats. The snakes take their colours in order, so an empty seat hides those after it.
fn add_seats<S: Screen>(
    menu: &mut Menu<S>,
    seats: &[Option<Seat>; 4],
    offered: &[Seat],
    name_of: fn(&Seat) -> String,
    stored: fn(&mut Choices) -> &mut Vec<String>,
) {
    let taken: Vec<_> = seats.iter().flatten().cloned().collect();
    let mut keys = KEY_SETS
        .into_iter()
        .filter(|_| taken.iter().filter(|&seat| *seat == Seat::Person).count() > 1);
    for index in 0..seats.len().min(taken.len() + 1) {
        let offered =
            (index >= 2).then_some(None).into_iter().chain(offered.iter().cloned().map(Some));
        let mut names: Vec<String> = taken.iter().cloned().map(String::from).collect();
        let remember = move |choices: &mut Choices, name: String| {
            let rest = names.split_off(index).into_iter().skip(1);
            *stored(choices) = names
                .into_iter()
                .chain([name])
                .chain(rest)
                .take_while(|name| !name.is_empty())
                .collect();
        };
        let item = add_seat(
            menu,
            Colour::ALL[index].label(),
            offered.collect(),
            taken.get(index),
            name_of,
            remember,
        );
        item.starts_group = index == 0;
        if taken.get(index) == Some(&Seat::Person) {
            item.note = keys.next().unwrap_or_default().into();
        }
    }
}

fn add_watch<S: Screen>(menu: &mut Menu<S>, setup: Setup) -> &mut Item {
    menu.button("Watch", |_, context| start(setup, context))
}

pub(crate) struct Melee;

impl Screen for Melee {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, choices) = (Menu::new("Melee"), &session.choices);
        add_start(&mut menu, "Start", RoundKind::Melee, session);
        let offered: Vec<_> =
            [Seat::Person].into_iter().chain(bots(BotName::DUEL, session)).collect();
        let seats = remembered_seats(&choices.melee_seats, &session.own_bots);
        add_seats(&mut menu, &seats, &offered, Seat::rival_name, |choices| {
            &mut choices.melee_seats
        });
        add_link(&mut menu, &choices.melee, self.options()?);
        menu.back();
        Some(menu)
    }

    fn options(&self) -> Option<OptionsOf> {
        Some(|choices| &mut choices.melee)
    }
}

pub(crate) struct WatchSolo;

impl Screen for WatchSolo {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, choices) = (Menu::new("Watch a bot"), &session.choices);
        let remembered =
            bots(BotName::SOLO, session).find(|bot| String::from(bot.clone()) == choices.watch_bot);
        let bot = remembered.unwrap_or(Seat::Bot(BotName::Champion));
        let mode = SoloMode::ALL[choices.watch_mode.index()];
        add_watch(&mut menu, Setup::solo(bot.clone(), mode, choices.watch_solo.clone()))
            .with_help(summary(Some(&bot)));
        let offered = bots(BotName::SOLO, session).map(Some).collect();
        add_seat(&mut menu, "Bot", offered, Some(&bot), Seat::bot_name, |choices, name| {
            choices.watch_bot = name;
        });
        menu.remembered("Mode", choices.watch_mode, |choices, mode| choices.watch_mode = mode);
        add_garden(&mut menu, &choices.watch_solo, self.options()?);
        menu.link("Two bots in a duel", || WatchDuel)
            .with_help("Or up to four in a melee.")
            .in_new_group();
        menu.back();
        Some(menu)
    }

    fn options(&self) -> Option<OptionsOf> {
        Some(|choices| &mut choices.watch_solo)
    }
}

struct WatchDuel;

impl Screen for WatchDuel {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, choices) = (Menu::new("Watch a duel"), &session.choices);
        let seats = remembered_seats(&choices.watch_bots, &session.own_bots);
        add_watch(
            &mut menu,
            Setup::versus(seats.iter().flatten().cloned(), choices.watch_duel.clone()),
        );
        let offered: Vec<_> = bots(BotName::DUEL, session).collect();
        add_seats(&mut menu, &seats, &offered, Seat::bot_name, |choices| &mut choices.watch_bots);
        add_link(&mut menu, &choices.watch_duel, self.options()?);
        menu.back();
        Some(menu)
    }

    fn options(&self) -> Option<OptionsOf> {
        Some(|choices| &mut choices.watch_duel)
    }
}

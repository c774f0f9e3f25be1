//! The pages on which a round is set up.

use snake_ai::BotName;

use super::play::Round;
use super::watch::Watch;
use super::{Cursor, Go, Menu, Screen};
use crate::Item;
use crate::options::{Choices, Listed, RoundKind, RoundOptions, SoloMode};
use crate::round::setup::{Seat, Setup};
use crate::session::Session;

/// Finds one page's options among the choices.
type Options = fn(&mut Choices) -> &mut RoundOptions;

/// A button that starts a round, with its best beside it.
pub(super) fn add_start<'a, S: Screen>(
    menu: &'a mut Menu<S>,
    label: &str,
    kind: RoundKind,
    session: &Session,
) -> &'a mut Item {
    let item = menu.button(label, move |_, context| {
        let round = Round::new(Setup::of(kind, &context.session.choices), context)?;
        context.choose(|choices| choices.played = kind);
        Ok(Go::open(round))
    });
    let category = Setup::of(kind, &session.choices).category(session.today);
    if let Some(best @ 1..) = category.map(|category| session.save().best_score(&category)) {
        item.note = format!("{} {best}", if kind == RoundKind::Daily { "Today" } else { "Best" });
    }
    item.with_help(match kind {
        RoundKind::Classic | RoundKind::Custom => "Eat and grow. Mind the walls and your tail.",
        RoundKind::Wrap => "No outer walls: each edge leads to the far side.",
        RoundKind::Calm => "As Wrap, but slower, and a bite costs tail if you have some to spare.",
        RoundKind::Daily => "Today's fruit, the same for everyone, on the medium lawn.",
        RoundKind::Computer => "First to 15 fruit, or the last one alive.",
        RoundKind::Friend | RoundKind::Melee => "First to the target, or the last one alive.",
    })
}

fn add_garden<S: Screen>(menu: &mut Menu<S>, now: &RoundOptions, options: Options) {
    menu.remembered("Lawn", now.lawn, move |choices, lawn| options(choices).lawn = lawn)
        .with_help("10, 14 or 20 cells a side.")
        .in_new_group();
}

fn add_speed<'a, S: Screen>(
    menu: &'a mut Menu<S>,
    now: &RoundOptions,
    options: Options,
) -> &'a mut Item {
    menu.remembered("Speed", now.speed, move |choices, speed| options(choices).speed = speed)
}

pub(super) struct SoloModes;

impl Screen for SoloModes {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::new("Modes and mazes");
        for (label, kind) in
            [("Classic", RoundKind::Custom), ("Wrap", RoundKind::Wrap), ("Calm", RoundKind::Calm)]
        {
            if kind == session.choices.played {
                menu.open_on_next();
            }
            add_start(&mut menu, label, kind, session);
        }
        add_garden(&mut menu, &session.choices.solo, |choices| &mut choices.solo);
        add_speed(&mut menu, &session.choices.solo, |choices| &mut choices.solo)
            .with_help("Each lawn, maze, fruit count and speed has its own best.");
        menu.back().in_new_group();
        Some(menu)
    }
}

pub(super) struct FriendDuel;

impl Screen for FriendDuel {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, duel) = (Menu::new("Duel a friend"), &session.choices.duel);
        menu.say("Green has W A S D and amber the arrows.");
        add_start(&mut menu, "Start", RoundKind::Friend, session);
        add_garden(&mut menu, duel, |choices| &mut choices.duel);
        menu.remembered("Target", duel.target, |choices, target| choices.duel.target = target);
        add_speed(&mut menu, duel, |choices| &mut choices.duel);
        menu.back().in_new_group();
        Some(menu)
    }
}

/// The place in `bots` of the one with this name, or else of the strongest.
fn index_of(name: Option<&String>, bots: &[BotName]) -> usize {
    bots.iter().position(|bot| Some(&bot.to_string()) == name).unwrap_or(bots.len() - 1)
}

fn add_bots<S: Screen>(
    menu: &mut Menu<S>,
    label: &str,
    bots: &'static [BotName],
    chosen: usize,
    set: impl FnOnce(&mut Choices, String) + 'static,
) {
    let names = bots.iter().map(BotName::to_string).collect();
    menu.options(label, names, chosen, |_, context, at| {
        context.choose(|choices| set(choices, bots[at].to_string()));
        Ok(Go::Stay)
    })
    .with_help(bots[chosen].summary());
}

fn add_watch<S: Screen>(menu: &mut Menu<S>, setup: Setup) -> &mut Item {
    menu.button("Watch", |_, context| Ok(Go::open(Watch::bots(setup, context)?)))
}

pub(super) struct WatchSolo;

impl Screen for WatchSolo {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, choices) = (Menu::new("Watch a bot"), &session.choices);
        let bot = index_of(Some(&choices.watch_bot), BotName::SOLO);
        let mode = SoloMode::ALL[choices.watch_mode.index()];
        add_watch(
            &mut menu,
            Setup::solo(Seat::Bot(BotName::SOLO[bot]), mode, choices.watch_solo.clone()),
        )
        .with_help(BotName::SOLO[bot].summary());
        add_bots(&mut menu, "Bot", BotName::SOLO, bot, |choices, name| choices.watch_bot = name);
        menu.remembered("Mode", choices.watch_mode, |choices, mode| choices.watch_mode = mode);
        add_garden(&mut menu, &choices.watch_solo, |choices| &mut choices.watch_solo);
        menu.link("Two bots in a duel", || WatchDuel).in_new_group();
        menu.back();
        Some(menu)
    }
}

struct WatchDuel;

impl Screen for WatchDuel {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, choices) = (Menu::new("Watch a duel"), &session.choices);
        let bots = [0, 1].map(|seat| index_of(choices.watch_bots.get(seat), BotName::DUEL));
        let seats = bots.map(|bot| Seat::Bot(BotName::DUEL[bot]));
        add_watch(&mut menu, Setup::versus(seats.into(), choices.watch_duel.clone()));
        for (seat, label) in ["Green", "Amber"].into_iter().enumerate() {
            add_bots(&mut menu, label, BotName::DUEL, bots[seat], move |choices, name| {
                choices.watch_bots.resize(2, String::new());
                choices.watch_bots[seat] = name;
            });
        }
        add_garden(&mut menu, &choices.watch_duel, |choices| &mut choices.watch_duel);
        menu.back().in_new_group();
        Some(menu)
    }
}

//! The pages that are mostly choices: a duel between friends, the bots to watch, and the settings.

use snake_ai::BotName;

use super::{Action, Menu, Place};
use crate::options::{RoundKind, nth};
use crate::screens::watch::{Cast, Show};
use crate::storage::{Change, Choices, Save};

pub(super) fn friend_duel(choices: &Choices) -> Menu {
    let mut menu = Menu::new("Duel a friend");
    menu.say(
        "Green has W A S D and amber the arrows. Reach the target first, or be the last one alive.",
    );
    menu.button("Start", Action::Play(RoundKind::Friend));
    menu.choice(
        "Lawn",
        choices.duel_lawn,
        Action::Choose(|choices, at| choices.duel_lawn = nth(at)),
    );
    menu.choice(
        "Target",
        choices.duel_target,
        Action::Choose(|choices, at| choices.duel_target = nth(at)),
    );
    menu.choice(
        "Speed",
        choices.duel_speed,
        Action::Choose(|choices, at| choices.duel_speed = nth(at)),
    );
    menu
}

/// The place in `bots` of the one with this name, or else of the strongest.
fn index_of(name: &str, bots: &[BotName]) -> usize {
    bots.iter().position(|bot| bot.to_string() == name).unwrap_or(bots.len() - 1)
}

fn add_bots(
    menu: &mut Menu,
    label: &str,
    bots: &[BotName],
    chosen: usize,
    set: fn(&mut Choices, usize),
) {
    let names = bots.iter().map(BotName::to_string).collect();
    menu.options(label, names, chosen, Action::Choose(set)).help = bots[chosen].summary();
}

pub(super) fn watch_solo(choices: &Choices) -> Menu {
    let mut menu = Menu::new("Watch a bot");
    let bot = index_of(&choices.watch_bot, BotName::SOLO);
    let cast = Cast::Solo(BotName::SOLO[bot], choices.watch_mode, choices.watch_lawn.board());
    menu.button("Watch", Action::Watch(Show::new(cast))).help = BotName::SOLO[bot].summary();
    add_bots(&mut menu, "Bot", BotName::SOLO, bot, |choices, at| {
        choices.watch_bot = BotName::SOLO[at].to_string();
    });
    menu.choice(
        "Mode",
        choices.watch_mode,
        Action::Choose(|choices, at| choices.watch_mode = nth(at)),
    );
    menu.choice(
        "Lawn",
        choices.watch_lawn,
        Action::Choose(|choices, at| choices.watch_lawn = nth(at)),
    );
    menu.button("Two bots in a duel", Action::Open(Place::WatchDuel)).starts_group = true;
    menu
}

pub(super) fn watch_duel(choices: &Choices) -> Menu {
    let mut menu = Menu::new("Watch a duel");
    let [green, amber] =
        [&choices.watch_green, &choices.watch_amber].map(|name| index_of(name, BotName::DUEL));
    let cast = Cast::Duel([BotName::DUEL[green], BotName::DUEL[amber]], choices.duel_lawn.board());
    menu.button("Watch", Action::Watch(Show::new(cast)));
    add_bots(&mut menu, "Green", BotName::DUEL, green, |choices, at| {
        choices.watch_green = BotName::DUEL[at].to_string();
    });
    add_bots(&mut menu, "Amber", BotName::DUEL, amber, |choices, at| {
        choices.watch_amber = BotName::DUEL[at].to_string();
    });
    menu.choice(
        "Lawn",
        choices.duel_lawn,
        Action::Choose(|choices, at| choices.duel_lawn = nth(at)),
    );
    menu
}

pub(super) fn settings(save: &Save) -> Menu {
    let (mut menu, settings) = (Menu::new("Settings"), save.settings);
    menu.choice("Sound", settings.sound, Action::Set(|at| Change::Sound(nth(at))));
    menu.choice("Arrow pad", settings.pad, Action::Set(|at| Change::Pad(nth(at)))).help =
        "In a window or a browser. Auto shows it on touch screens.";
    menu.choice(
        "Reduced motion",
        settings.reduced_motion,
        Action::Set(|at| Change::ReducedMotion(nth(at))),
    )
    .help = "Snakes step from cell to cell, with no effects.";
    menu
}

//! The home menu.

use super::picture::Picture;
use super::{Action, Menu, Place};
use crate::Edges;
use crate::options::{Listed, RoundKind, SoloMode, nth};
use crate::session::Session;
use crate::storage::Category;

const SOLO: Picture =
    Picture { snakes: &[(1, 8, "RRRUULLUUURRRRDDRRUU")], fruit: (8, 1), ..Picture::EMPTY };
const WRAP: Picture = Picture {
    edges: Edges::Wrap,
    snakes: &[(4, 8, "RRUURRRRRRRRUUURRR")],
    fruit: (8, 3),
    ..Picture::EMPTY
};
const DUEL: Picture = Picture {
    snakes: &[(1, 8, "UUURRUURR"), (10, 1, "DDDDDDLLLUU")],
    fruit: (7, 3),
    ..Picture::EMPTY
};

pub(super) fn menu(session: &Session, selected: usize) -> Menu {
    let mut menu = Menu::new("Snake");
    add_solo(&mut menu, session);
    add_duels(&mut menu, session);
    menu.button("Watch a bot", Action::Open(Place::WatchSolo)).help =
        "See how the bots fill a lawn, or duel.";
    menu.button("Scores", Action::Open(Place::Scores)).starts_group = true;
    menu.button("How to play", Action::Open(Place::Help));
    menu.button("Settings", Action::Open(Place::Settings));
    add_player(&mut menu, session);
    if session.abilities.quit {
        menu.button("Quit", Action::Quit);
    }
    let kind = match menu.actions.get(selected) {
        Some(&Action::Play(kind)) => kind,
        Some(Action::Open(Place::FriendDuel)) => RoundKind::Friend,
        _ => session.choices.played,
    };
    let picture = match kind {
        RoundKind::Solo(mode) if mode.rules().wraps() => WRAP,
        RoundKind::Solo(_) => SOLO,
        RoundKind::Computer | RoundKind::Friend => DUEL,
    };
    menu.page.picture = Some(picture.view());
    menu
}

/// The item for the kind of round last played, so that one key starts the next.
pub(crate) fn first_selected(session: &Session) -> usize {
    let is_last_played = |action: &Action| match *action {
        Action::Play(kind) => kind == session.choices.played,
        Action::Open(Place::FriendDuel) => session.choices.played == RoundKind::Friend,
        _ => false,
    };
    menu(session, 0).actions.iter().position(is_last_played).unwrap_or_default()
}

fn add_solo(menu: &mut Menu, session: &Session) {
    let choices = &session.choices;
    for &mode in SoloMode::ALL {
        let item = menu.button(mode.label(), Action::Play(RoundKind::Solo(mode)));
        item.help = match mode {
            SoloMode::Classic => "Eat and grow. Mind the walls and your tail.",
            SoloMode::Wrap => "No walls: each edge leads to the far side.",
            SoloMode::Calm => "Slower, no walls, and a bite only costs some tail.",
            SoloMode::Daily => "Today's fruit, the same for everyone, on the medium lawn.",
        };
        let best = session.save().best_score(Category::new(
            mode,
            choices.lawn,
            choices.speed,
            session.today,
        ));
        if best > 0 {
            item.note =
                format!("{} {best}", if mode == SoloMode::Daily { "Today" } else { "Best" });
        }
    }
    menu.choice("Lawn", choices.lawn, Action::Choose(|choices, at| choices.lawn = nth(at))).help =
        "10, 14 or 20 cells a side.";
    menu.choice("Speed", choices.speed, Action::Choose(|choices, at| choices.speed = nth(at)))
        .help = "Each lawn and speed has its own best.";
}

fn add_duels(menu: &mut Menu, session: &Session) {
    let level = session.choices.level;
    let item = menu.button("Duel the computer", Action::Play(RoundKind::Computer));
    item.note = format!("{} points", level.points());
    item.help = "First to 15 fruit, or the last one alive.";
    item.starts_group = true;
    menu.choice("Level", level, Action::Choose(|choices, at| choices.level = nth(at))).help =
        "A win earns 10, 30 or 100 points.";
    menu.button("Duel a friend", Action::Open(Place::FriendDuel)).help =
        "Two players, one keyboard or screen.";
}

fn add_player(menu: &mut Menu, session: &Session) {
    let held = session.save().guest.points();
    let label = if session.player.is_some() { "Player" } else { "Sign in" };
    let item = menu.button(label, Action::Open(Place::Players));
    item.help = "Put your wins on this device's leaderboard.";
    item.note = match &session.player {
        Some(name) => name.as_str().into(),
        None if held > 0 => format!("{held} points held"),
        None => String::new(),
    };
}

//! The pages on which a round is set up.

mod bots;
mod mazes;
mod options;

pub(super) use self::bots::{Melee, WatchSolo};
use self::options::{add_garden, add_rules, add_speed};
use super::play::Round;
use super::watch::Watch;
use super::{Cursor, Go, Menu, OptionsOf, Outcome, Screen};
use crate::Item;
use crate::options::RoundKind;
use crate::round::Setup;
use crate::session::{Context, Session};

/// Opens a round to play or, if it has no person in it, to watch.
pub(crate) fn start(setup: Setup, context: &mut Context) -> Outcome {
    Ok(if setup.people().count() == 0 {
        Go::open(Watch::bots(setup, context)?)
    } else {
        Go::open(Round::new(setup, context)?)
    })
}

pub(super) fn setup_of(kind: RoundKind, session: &Session) -> Setup {
    Setup::of(kind, &session.choices, &session.own_bots)
}

/// A button that starts a round, with its best beside it.
pub(super) fn add_start<'a, S: Screen>(
    menu: &'a mut Menu<S>,
    label: &str,
    kind: RoundKind,
    session: &Session,
) -> &'a mut Item {
    let item = menu.button(label, move |_, context| {
        let round = start(setup_of(kind, context.session), context)?;
        context.choose(|choices| choices.played = kind);
        context.session.has_started_round = true;
        Ok(round)
    });
    if let best @ 1.. = best_of(kind, session) {
        item.note = format!("{} {best}", if kind == RoundKind::Daily { "Today" } else { "Best" });
    }
    item.with_help(match kind {
        RoundKind::Classic | RoundKind::Custom => "Eat and grow. Mind the walls and your tail.",
        RoundKind::Wrap => "No outer walls: each edge leads to the far side.",
        RoundKind::Calm => "As Wrap, but slower, and a bump costs tail if you have some to spare.",
        RoundKind::Daily => "Today's fruit, the same for everyone, on the medium lawn.",
        RoundKind::Computer => "First to 15 fruit, or the last one alive.",
        RoundKind::Friend | RoundKind::Melee => "First to the target, or the last one alive.",
    })
}

pub(super) fn best_of(kind: RoundKind, session: &Session) -> u32 {
    setup_of(kind, session)
        .category(session.today)
        .map_or(0, |category| session.save().best_score(&category))
}

pub(crate) struct SoloModes;

impl SoloModes {
    pub(crate) const OPTIONS: OptionsOf = |choices| &mut choices.solo;
}

impl Screen for SoloModes {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, solo) = (Menu::new("Modes and mazes"), &session.choices.solo);
        for (label, kind) in
            [("Classic", RoundKind::Custom), ("Wrap", RoundKind::Wrap), ("Calm", RoundKind::Calm)]
        {
            if kind == session.choices.played {
                menu.open_on_next();
            }
            add_start(&mut menu, label, kind, session);
        }
        add_garden(&mut menu, solo, Self::OPTIONS);
        add_speed(&mut menu, solo, Self::OPTIONS)
            .with_help("Each lawn, maze, fruit count and speed has its own best.");
        menu.back().in_new_group();
        Some(menu)
    }

    fn options(&self) -> Option<OptionsOf> {
        Some(Self::OPTIONS)
    }
}

pub(super) struct FriendDuel;

impl Screen for FriendDuel {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, duel) = (Menu::new("Duel a friend"), &session.choices.duel);
        menu.say("Green has W A S D and amber the arrows.");
        add_start(&mut menu, "Start", RoundKind::Friend, session);
        add_garden(&mut menu, duel, self.options()?);
        add_rules(&mut menu, duel, self.options()?);
        menu.back().in_new_group();
        Some(menu)
    }

    fn options(&self) -> Option<OptionsOf> {
        Some(|choices| &mut choices.duel)
    }
}

//! Routes an input to the screen in front.

use super::{Screen, Screens};
use crate::input::keys::{self, Intent};
use crate::screens::watch::Show;
use crate::screens::{Action, Menu, Place};
use crate::session::Context;
use crate::storage::Name;
use crate::view::grid;
use crate::{Command, Direction, Input, ItemKind, Key, KeyCode, Sound};

impl Screens {
    pub(super) fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Key(key) => self.press(key, context),
            Input::Steer(colour, direction) => {
                self.intend(Intent::Steer(colour, direction), context);
            }
            Input::Command(command) => self.intend(Intent::Command(command), context),
            Input::Select(item) => {
                if self
                    .menu(context.session, context.now)
                    .is_some_and(|menu| item < menu.actions.len())
                {
                    self.front.selected = item;
                }
            }
            Input::Activate(item) => self.click(item, None, context),
            Input::Choose { item, option } => self.click(item, Some(option), context),
            Input::Type(text) => self.edit(|draft| draft.push_str(&text)),
            Input::SetText(text) => self.edit(|draft| *draft = text),
            Input::FocusLost => self.lose_focus(context),
            Input::FocusGained => {
                context.check_date();
                context.refresh();
            }
            Input::OpenReplay { name, text } => {
                self.lose_focus(context);
                let opened = Show::open(&name, &text).and_then(|show| {
                    if matches!(self.front.screen, Screen::Watch(_)) {
                        self.pop();
                    }
                    context.session.notice = None;
                    self.watch(show, context)
                });
                context.report(opened);
            }
            Input::Notice(text) => context.tell(&text),
            Input::Close => self.quit(context),
        }
    }

    fn lose_focus(&mut self, context: &mut Context) {
        if let Screen::Round(round) = &mut self.front.screen {
            round.lose_focus(context);
        }
    }

    fn draft(&mut self) -> Option<&mut String> {
        match &mut self.front.screen {
            Screen::Page(visit) if visit.place == Place::NewPlayer => Some(&mut visit.draft),
            _ => None,
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if let Some(draft) = self.draft() {
            change(draft);
            *draft = Name::draft(draft);
        }
    }

    fn press(&mut self, key: Key, context: &mut Context) {
        if key.code == KeyCode::Backspace {
            return self.edit(|draft| _ = draft.pop());
        }
        let Some(intent) = keys::intent(key, self.draft().is_some()) else { return };
        // A held key moves through a menu or steps through a replay. It never steers, or presses a button twice.
        let may_repeat = match intent {
            Intent::Steer(..) => !matches!(self.front.screen, Screen::Round(_)),
            Intent::Command(command) => !matches!(command, Command::Confirm | Command::Back),
            Intent::Leave => false,
        };
        if may_repeat || !key.repeat {
            self.intend(intent, context);
        }
    }

    fn intend(&mut self, intent: Intent, context: &mut Context) {
        if let Some(menu) = self.menu(context.session, context.now) {
            context.session.notice = None;
            return self.work_menu(intent, menu, context);
        }
        self.front.selected = 0;
        let is_back = matches!(intent, Intent::Leave | Intent::Command(Command::Back));
        let is_confirm = intent == Intent::Command(Command::Confirm);
        match (&mut self.front.screen, intent) {
            // The end menu is about to appear. A late turn must not wipe a notice that the round could not be saved.
            (Screen::Round(round), Intent::Steer(..)) if round.is_over() => return,
            (Screen::Round(round), _) if round.is_over() && is_confirm => {
                return self.act(Action::Again, 0, context);
            }
            (Screen::Round(round), Intent::Steer(colour, way)) => {
                round.steer(colour, grid::to_engine(way), context.now);
            }
            (Screen::Round(round), _) if is_back || (is_confirm && round.is_running()) => {
                return round.show_menu();
            }
            (Screen::Watch(_), _) if is_back => self.pop(),
            (Screen::Watch(watch), Intent::Command(command)) => watch.command(command, context),
            (Screen::Watch(watch), Intent::Steer(_, Direction::Up)) => {
                watch.command(Command::Faster, context);
            }
            (Screen::Watch(watch), Intent::Steer(_, Direction::Down)) => {
                watch.command(Command::Slower, context);
            }
            (Screen::Watch(watch), Intent::Steer(_, Direction::Right)) => {
                watch.command(Command::Step, context);
            }
            _ => {}
        }
        context.session.notice = None;
    }

    fn work_menu(&mut self, intent: Intent, menu: Menu, context: &mut Context) {
        let (selected, count) = (menu.page.selected, menu.actions.len());
        match (intent, &menu.page.items[selected].kind) {
            (Intent::Steer(_, Direction::Up), _) => {
                self.front.selected = (selected + count - 1) % count;
            }
            (Intent::Steer(_, Direction::Down), _) => self.front.selected = (selected + 1) % count,
            (Intent::Steer(_, way), ItemKind::Choice { options, chosen }) => {
                let step = if way == Direction::Right { 1 } else { options.len() - 1 };
                self.click(selected, Some((chosen + step) % options.len()), context);
            }
            (Intent::Command(Command::Confirm), _) => self.click(selected, None, context),
            (Intent::Leave, _) if self.behind.is_empty() && context.session.abilities.quit => {
                self.quit(context);
            }
            (Intent::Leave, _) if matches!(self.front.screen, Screen::Round(_)) => {
                self.act(Action::Home, 0, context);
            }
            (Intent::Leave | Intent::Command(Command::Back), _) => {
                self.act(Action::Back, 0, context);
            }
            _ => {}
        }
    }

    /// Activates an item, or picks one of its options. A choice that is activated goes on to its next option.
    fn click(&mut self, item: usize, option: Option<usize>, context: &mut Context) {
        let Some(mut menu) = self.menu(context.session, context.now) else { return };
        let option = match (menu.page.items.get(item).map(|item| &item.kind), option) {
            (Some(ItemKind::Choice { options, chosen }), None) => (chosen + 1) % options.len(),
            (Some(ItemKind::Choice { options, .. }), Some(option)) if option < options.len() => {
                option
            }
            (Some(_), None) => 0,
            _ => return,
        };
        self.front.selected = item;
        context.session.notice = None;
        self.act(menu.actions.swap_remove(item), option, context);
        context.play(Sound::Click);
    }
}

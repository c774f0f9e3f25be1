//! Does what a menu item stands for.

use super::{Screen, Screens};
use crate::screens::play::Setup;
use crate::screens::watch::{self, Show};
use crate::screens::{Action, Place, Visit};
use crate::session::Context;
use crate::storage::{Change, Name};

impl Screens {
    /// `option` is the index picked, if the action is a choice's.
    pub(super) fn act(&mut self, action: Action, option: usize, context: &mut Context) {
        let outcome = self.try_to(action, option, context);
        context.report(outcome);
    }

    fn try_to(
        &mut self,
        action: Action,
        option: usize,
        context: &mut Context,
    ) -> Result<(), String> {
        const GONE: &str = "That replay is no longer in the save.";
        match action {
            Action::Open(place) => {
                context.check_date();
                context.refresh();
                self.push(Screen::Page(Visit::new(place)));
            }
            Action::Home => {
                self.finish_rounds(context);
                self.pop_while(|_| true);
                context.check_date();
            }
            Action::Quit => self.quit(context),
            Action::Play(kind) => {
                context.choose(|choices| choices.played = kind);
                self.play(Setup::new(&context.session.choices, None), context)?;
            }
            Action::Watch(show) => self.watch(show, context)?,
            Action::WatchKept(kept) => {
                let (replay, speed) = kept.find(context.session.save()).ok_or(GONE)?;
                self.watch(Show::replay(replay.clone(), speed), context)?;
            }
            Action::ExportKept(kept) => {
                let (replay, _) = kept.find(context.session.save()).ok_or(GONE)?;
                watch::export(&replay.clone(), context)?;
            }
            Action::PickReplay => context.host.pick_replay(),
            Action::Copy(line) => {
                context.host.copy(&line).map_err(|cause| format!("Cannot copy: {cause}"))?;
                context.tell("Copied.");
            }
            Action::SignIn(name) => self.sign_in(&name, context),
            Action::SubmitName(text) => {
                self.sign_in(
                    &Name::try_from(text).map_err(|cause| format!("Cannot sign in: {cause}."))?,
                    context,
                );
            }
            Action::SignOut => {
                context.session.player = None;
                context.commit(Change::SignOut);
                self.front.selected = 0;
            }
            Action::Choose(set) => context.choose(|choices| set(choices, option)),
            Action::Set(change) => context.commit(change(option)),
            action => self.act_on_screen(action, option, context)?,
        }
        Ok(())
    }

    /// The actions whose meaning depends on the screen in front.
    fn act_on_screen(
        &mut self,
        action: Action,
        option: usize,
        context: &mut Context,
    ) -> Result<(), String> {
        match (&mut self.front.screen, action) {
            (Screen::Page(visit), Action::TurnPage) => visit.page = option,
            (Screen::Round(round), Action::Back) if !round.is_over() => round.wait(),
            (Screen::Round(round), Action::Finish) => {
                round.finish(context);
                self.front.selected = 0;
            }
            (Screen::Round(round), Action::Again) => {
                round.again(context)?;
                self.front.selected = 0;
            }
            (Screen::Round(round), Action::WatchThisRound) => {
                let show = round.as_show();
                self.watch(show, context)?;
            }
            (Screen::Round(round), Action::ExportThisRound) => {
                watch::export(&round.replay(), context)?;
            }
            (Screen::Watch(watch), Action::Again) => watch.again(context)?,
            (Screen::Watch(watch), Action::ExportThisRound) => {
                watch::export(&watch.replay(), context)?;
            }
            (_, Action::Back) => self.pop(),
            _ => {}
        }
        Ok(())
    }

    fn pop_while(&mut self, leave: impl Fn(&Screen) -> bool) {
        while !self.behind.is_empty() && leave(&self.front.screen) {
            self.pop();
        }
    }

    fn sign_in(&mut self, name: &Name, context: &mut Context) {
        let held = context.session.save().guest.points();
        context.commit(Change::SignIn(name.clone()));
        // An existing player keeps their own capitals.
        let name = context.session.save().player(name).map_or(name, |player| &player.name).clone();
        if held > 0 && context.session.notice.is_none() {
            context.tell(&format!("{held} points go to {}.", name.as_str()));
        }
        context.session.player = Some(name);
        self.pop_while(|screen| matches!(screen, Screen::Page(visit) if [Place::Players, Place::NewPlayer].contains(&visit.place)));
        if matches!(self.front.screen, Screen::Round(_)) {
            self.front.selected = 0;
        }
    }

    /// A round can be behind a replay that was opened in the middle of it.
    fn finish_rounds(&mut self, context: &mut Context) {
        for layer in self.behind.iter_mut().chain([&mut self.front]) {
            if let Screen::Round(round) = &mut layer.screen {
                round.finish(context);
                layer.selected = 0;
            }
        }
    }

    pub(super) fn quit(&mut self, context: &mut Context) {
        self.finish_rounds(context);
        if context.session.store.has_unwritten() {
            context.sync();
        }
        self.wants_quit = true;
    }
}

//! Routes an input to the screen in front.

use super::stack::Stack;
use crate::input::guard::Cause;
use crate::input::keys::{self, Intent, Source};
use crate::screens::{Go, Outcome};
use crate::session::Context;
use crate::{Command, Input, Key, KeyCode, Point};

impl Stack {
    pub(super) fn handle(&mut self, mut input: Input, context: &mut Context) {
        let mut cause = Cause::Key;
        while let Input::Tap { x, y, input: tapped } = input {
            let place = Point::new(x.into(), y.into());
            if !self.guard.admits_tap(place, context.now) {
                return;
            }
            (input, cause) = (*tapped, Cause::Tap(place));
        }
        let outcome = self.outcome_of(input, context);
        self.go(outcome, context);
        self.note_changes(cause, context);
    }

    fn outcome_of(&mut self, input: Input, context: &mut Context) -> Outcome {
        match input {
            Input::Key(key) => return self.press(key, context),
            Input::Steer(colour, way) => {
                return self.intend(Intent::Steer(Source::Snake(colour), way), context);
            }
            Input::PadPress(colour, way) => {
                return self.intend(Intent::PadPress(colour, way), context);
            }
            Input::PadSwipe(colour, way) => {
                return self.intend(Intent::PadSwipe(colour, way), context);
            }
            Input::Command(command) => return self.intend(Intent::Command(command), context),
            Input::Seek(tick) => return self.front.screen.handle(Intent::Seek(tick), context),
            Input::Activate(item) => return self.click(item, None, context),
            Input::Choose { item, option } => return self.click(item, Some(option), context),
            Input::OpenFile { name, text } => return self.open_file(&name, &text, context),
            Input::Close => return Ok(Go::Quit),
            Input::Select(item) => self.select(item, context.session),
            Input::Type(text) => self.edit(None, context.session, |field| field.push_str(&text)),
            Input::SetText(text) => self.edit(None, context.session, |field| *field = text),
            Input::SetField { item, text } => {
                self.edit(Some(item), context.session, |field| *field = text);
            }
            Input::FocusLost => self.front.screen.lose_focus(context),
            Input::FocusGained => context.focus_gained(),
            Input::Notice(text) => context.tell(&text),
            Input::Tap { .. } => {}
        }
        Ok(Go::Stay)
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Outcome {
        let page = self.page(context.session);
        match (key.code, &page) {
            (KeyCode::Backspace, _) => self.edit(None, context.session, |field| _ = field.pop()),
            (KeyCode::Tab, Some(page)) => {
                self.select((page.selected + 1) % page.items.len(), context.session);
            }
            _ => {}
        }
        let is_typing = page.iter().flat_map(|page| &page.items).any(|item| item.purpose.is_some());
        // A held key moves through a menu or steps through a replay. It never steers, or presses a button twice.
        let may_repeat = |intent: &Intent| match intent {
            Intent::Steer(..) => self
                .front
                .screen
                .play(context.session, context.now)
                .is_none_or(|play| play.steered.is_empty()),
            Intent::Command(command) => {
                use Command::{Faster, Forward, Rewind, Slower, Step, StepBack};
                matches!(command, Step | StepBack | Faster | Slower | Rewind | Forward)
            }
            _ => false,
        };
        match keys::intent(key, is_typing).filter(|intent| !key.repeat || may_repeat(intent)) {
            Some(intent) => self.intend(intent, context),
            None => Ok(Go::Stay),
        }
    }

    fn intend(&mut self, intent: Intent, context: &mut Context) -> Outcome {
        let is_too_soon = self.guard.closed_until(context.now).is_some();
        match self.page(context.session) {
            Some(_) if is_too_soon && intent != Intent::Command(Command::Back) => Ok(Go::Stay),
            Some(page) => self.work_page(intent, &page, context),
            None => self.front.screen.handle(intent, context),
        }
    }
}

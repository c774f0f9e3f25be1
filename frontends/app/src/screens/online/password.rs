//! What an account's password is asked for again: changing it, and deleting the account.

use snake_leaderboard::api;

use super::{ASKING, new_password, take_answer};
use crate::TextPurpose::{NewPassword, Password};
use crate::online::{Call, Endpoint};
use crate::screens::{Cursor, Go, Menu, Outcome, Screen};
use crate::session::{Context, Session};
use crate::storage::Change;

#[derive(Default)]
pub(super) struct ChangePassword {
    old: String,
    new: String,
    again: String,
    call: Option<Call<()>>,
}

impl ChangePassword {
    fn submit(&mut self, context: &mut Context) -> Outcome {
        let new_password = new_password(&self.new, &self.again)?;
        if self.call.is_none() {
            let change = api::PasswordChange { password: self.old.clone().into(), new_password };
            self.call = context.call(Endpoint::new("PUT", "/account/password").body(&change));
        }
        Ok(Go::Stay)
    }
}

impl Screen for ChangePassword {
    fn menu(&self, _: &Session, _: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::<Self>::new("Change password");
        menu.say("Your other devices will be signed out.");
        menu.text("Old password", Password, &self.old, |this| &mut this.old, Self::submit);
        menu.text("New password", NewPassword, &self.new, |this| &mut this.new, Self::submit);
        menu.text(
            "New password again",
            NewPassword,
            &self.again,
            |this| &mut this.again,
            Self::submit,
        );
        menu.button("Change", Self::submit).with_note(self.call.as_ref().map_or("", |_| ASKING));
        menu.back();
        Some(menu)
    }

    fn update(&mut self, context: &mut Context) -> Outcome {
        let Some(()) = take_answer(&mut self.call)? else { return Ok(Go::Stay) };
        context.tell("Your password is changed.");
        Ok(Go::Back(1))
    }
}

#[derive(Default)]
pub(super) struct DeleteAccount {
    password: String,
    call: Option<Call<()>>,
}

impl DeleteAccount {
    fn submit(&mut self, context: &mut Context) -> Outcome {
        if self.call.is_none() {
            let confirmation = api::Confirmation { password: self.password.clone().into() };
            self.call = context.call(Endpoint::new("DELETE", "/account").body(&confirmation));
        }
        Ok(Go::Stay)
    }
}

impl Screen for DeleteAccount {
    fn menu(&self, _: &Session, _: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::<Self>::new("Delete account");
        menu.say("The server forgets your name, points and replays for good. Your wins stay on this device, but cannot be sent again.");
        menu.text("Password", Password, &self.password, |this| &mut this.password, Self::submit);
        menu.button("Delete for good", Self::submit)
            .with_note(self.call.as_ref().map_or("", |_| ASKING));
        menu.back();
        Some(menu)
    }

    fn update(&mut self, context: &mut Context) -> Outcome {
        let Some(()) = take_answer(&mut self.call)? else { return Ok(Go::Stay) };
        context.tell("Your account is deleted.");
        if let (Some(name), Some(server)) = (&context.session.player, context.session.server()) {
            context.commit(Change::AccountDeleted(name.clone(), server.clone()));
        }
        context.forget_token();
        Ok(Go::Back(1))
    }
}

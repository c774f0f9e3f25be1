//! The settings.

use super::{Cursor, Go, Menu, Outcome, Screen};
use crate::TextPurpose;
use crate::options::Listed;
use crate::session::{Context, Session};
use crate::storage::{Change, ServerUrl};

impl Listed for Option<bool> {
    const ALL: &[Self] = &[None, Some(true), Some(false)];
    const LABELS: &[&str] = &["System", "On", "Off"];
}

pub(super) struct Settings;

impl Screen for Settings {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, settings) = (Menu::new("Settings"), &session.save().settings);
        menu.choice("Sound", settings.sound, |_, context, on| context.commit(Change::Sound(on)));
        menu.choice("Arrow pad", settings.pad, |_, context, pad| context.commit(Change::Pad(pad)))
            .with_help("In a window or a browser. Auto shows it on touch screens.");
        menu.choice("Reduced motion", settings.reduced_motion, |_, context, on| {
            context.commit(Change::ReducedMotion(on));
        })
        .with_help("Snakes step from cell to cell, with no effects.");
        if session.may_choose_server {
            let address = session.server().map(ServerUrl::to_string).unwrap_or_default();
            menu.link("Server", || Server { address })
                .with_note(session.server().map_or("None", ServerUrl::host))
                .with_help("Shares a leaderboard with a club, a class or a site.");
        }
        menu.button("Export save", |_, context| context.export_save().map(|()| Go::Stay))
            .with_help("All players, bests and replays in one file, to keep or to merge elsewhere.")
            .in_new_group();
        menu.button("Merge a save", |_, context| {
            if !context.session.abilities.pick_file {
                return Err("Run: snake merge FILE. In a window, just drop the file on it.".into());
            }
            context.host.pick_file();
            Ok(Go::Stay)
        })
        .with_help("Adds another device's players, wins and bests. Nothing counts twice.");
        menu.back().in_new_group();
        Some(menu)
    }
}

struct Server {
    address: String,
}

impl Server {
    fn submit(&mut self, context: &mut Context) -> Outcome {
        let server =
            Some(self.address.trim()).filter(|address| !address.is_empty()).map(str::parse);
        context.set_server(server.transpose().map_err(|cause| format!("Not changed: {cause}."))?);
        Ok(Go::Back(1))
    }
}

impl Screen for Server {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::<Self>::new("Server");
        menu.say("The address of a shared leaderboard, such as snake.example.org. Wins are sent once you sign in to an account there.");
        menu.text(
            "Address",
            TextPurpose::Address,
            &self.address,
            |this| &mut this.address,
            Self::submit,
        );
        menu.button("Use this server", Self::submit);
        if session.server().is_some() {
            menu.button("Use no server", |_, context| {
                context.set_server(None);
                Ok(Go::Back(1))
            });
        }
        menu.back();
        Some(menu)
    }
}

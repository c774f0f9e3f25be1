//! The settings.

use super::{Cursor, Menu, Screen};
use crate::session::Session;
use crate::storage::Change;

pub(super) struct Settings;

impl Screen for Settings {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, settings) = (Menu::new("Settings"), session.save().settings);
        menu.choice("Sound", settings.sound, |_, context, on| context.commit(Change::Sound(on)));
        menu.choice("Arrow pad", settings.pad, |_, context, pad| context.commit(Change::Pad(pad)))
            .with_help("In a window or a browser. Auto shows it on touch screens.");
        menu.choice("Reduced motion", settings.reduced_motion, |_, context, on| {
            context.commit(Change::ReducedMotion(on));
        })
        .with_help("Snakes step from cell to cell, with no effects.");
        menu.back();
        Some(menu)
    }
}

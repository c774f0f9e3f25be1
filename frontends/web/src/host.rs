//! The browser as the app's frontend.

use js_sys::futures::spawn_local;
use snake_app::{Abilities, Frontend, Input, Sound, System, View};

use crate::dom::window;
use crate::screen::Screen;
use crate::speaker::Speaker;
use crate::system::Browser;
use crate::{files, inputs, listen};

#[derive(Default)]
pub(crate) struct Host {
    screen: Screen,
    speaker: Speaker,
    system: Browser,
}

impl Frontend for Host {
    fn next_input(&mut self) -> Option<Input> {
        inputs::next()
    }

    fn draw(&mut self, view: &View) {
        self.screen.show(view);
        listen::steer(view.play.as_ref().filter(|_| view.page.is_none()));
        // Firefox puts the question to the player, so it waits until a round has stopped.
        if view.play.is_some() && view.page.is_some() {
            self.system.ask_to_persist();
        }
        // A browser may ration history entries, and the game goes on without one.
        let _ = listen::catch_back(view.can_go_back);
    }

    fn system(&mut self) -> &mut dyn System {
        &mut self.system
    }

    fn play(&mut self, sound: Sound) {
        // Having no sound device is no error.
        let _ = self.speaker.play(sound);
    }

    fn abilities(&self) -> Abilities {
        // Only a secure page has a clipboard.
        Abilities {
            copy: window().is_secure_context(),
            pick_file: true,
            rows: true,
            ..Abilities::default()
        }
    }

    fn copy(&mut self, text: &str) -> Result<(), String> {
        let copied = window().navigator().clipboard().write_text(text);
        spawn_local(async {
            if copied.await.is_err() {
                let notice = "Cannot copy: this browser keeps the clipboard from the page.";
                inputs::send(Input::Notice(notice.into()));
            }
        });
        Ok(())
    }

    fn pick_file(&mut self) {
        files::pick();
    }
}

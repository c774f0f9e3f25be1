//! The browser as the app's frontend.

use snake_app::{Abilities, Frontend, Input, Sound, System, View};
use wasm_bindgen::prelude::*;

use crate::dom::{cause, window};
use crate::screen::Screen;
use crate::speaker::Speaker;
use crate::system::Browser;
use crate::{files, frames, listen};

#[derive(Default)]
pub(crate) struct Host {
    screen: Screen,
    speaker: Speaker,
    system: Browser,
}

impl Frontend for Host {
    fn next_input(&mut self) -> Option<Input> {
        frames::next_input()
    }

    fn draw(&mut self, view: &View) {
        self.screen.show(view);
        listen::steer(view.play.as_ref().filter(|_| view.page.is_none()));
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
        Abilities { quit: false, copy: window().is_secure_context(), pick_replay: true }
    }

    fn copy(&mut self, line: &str) -> Result<(), String> {
        thread_local! {
            static REFUSED: Closure<dyn FnMut(JsValue)> = Closure::new(|error| {
                frames::send(Input::Notice(format!("Cannot copy: {}", cause(error))));
            });
        }
        let copied = window().navigator().clipboard().write_text(line);
        let _ = REFUSED.with(|refused| copied.catch(refused));
        Ok(())
    }

    fn pick_replay(&mut self) {
        files::pick();
    }
}

//! The browser's clock, calendar, storage and network.

mod network;
mod rounds;
mod storage;

use std::time::Duration;

use snake_app::{Day, Network, RoundStore, SaveChange, Saved, System};
use wasm_bindgen::prelude::*;

use crate::dom::{matches, window};
use crate::files;
use network::Server;
use rounds::Rounds;

pub(crate) use rounds::find_unheld as find_unheld_rounds;
pub(crate) use storage::SAVE_KEY;

const TAB_PLAYER_KEY: &str = "snake.player";

pub(crate) struct Browser {
    rounds: Rounds,
    server: Option<Server>,
    has_asked_to_persist: bool,
}

impl Default for Browser {
    fn default() -> Self {
        Self {
            rounds: Rounds::default(),
            server: Server::of_this_page(),
            has_asked_to_persist: false,
        }
    }
}

impl Browser {
    /// Asks the browser, once, not to clear the save to make room or after a week without a visit.
    pub(crate) fn ask_to_persist(&mut self) {
        let manager = window().navigator().storage();
        if !std::mem::replace(&mut self.has_asked_to_persist, true) && !manager.is_undefined() {
            js_sys::futures::spawn_local(async move {
                if let Ok(answer) = manager.persist() {
                    let _ = answer.await;
                }
            });
        }
    }
}

impl System for Browser {
    fn now(&mut self) -> Duration {
        Duration::from_micros((window().performance().unwrap_throw().now() * 1000.0) as u64)
    }

    fn today(&mut self) -> Day {
        let now = js_sys::Date::new_0();
        Day {
            year: now.get_full_year() as u16,
            month: now.get_month() as u8 + 1,
            day: now.get_date() as u8,
        }
    }

    fn fresh_seed(&mut self) -> u64 {
        let mut bytes = [0; 8];
        let crypto = window().crypto().unwrap_throw();
        crypto.get_random_values_with_u8_array(&mut bytes).unwrap_throw();
        u64::from_le_bytes(bytes)
    }

    fn update_save(
        &mut self,
        change: &mut dyn FnMut(Option<&str>) -> SaveChange,
    ) -> Result<Saved, String> {
        storage::update_save(change)
    }

    fn export(&mut self, file_name: &str, json: &str) -> Result<String, String> {
        files::download(file_name, json).map_err(|_| "this browser refused the download")?;
        Ok(file_name.into())
    }

    fn prefers_reduced_motion(&mut self) -> bool {
        matches("(prefers-reduced-motion)")
    }

    fn tab_player(&mut self) -> Option<String> {
        window().session_storage().ok()??.get_item(TAB_PLAYER_KEY).ok()?
    }

    fn set_tab_player(&mut self, name: &str) {
        // Where this fails, so does the save, and the player is told of that.
        if let Ok(Some(tab)) = window().session_storage() {
            let _ = tab.set_item(TAB_PLAYER_KEY, name);
        }
    }

    fn round_store(&mut self) -> Option<&mut dyn RoundStore> {
        Some(&mut self.rounds)
    }

    fn network(&mut self) -> Option<&mut dyn Network> {
        Some(self.server.as_mut()?)
    }
}

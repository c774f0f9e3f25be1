//! The browser's clock, calendar and storage.

use std::time::Duration;

use snake_app::{Day, SaveChange, Saved, System};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use crate::dom::{cause, window};
use crate::files;

const SAVE_KEY: &str = "snake.save";
const BLOCKED: &str = "this browser blocks storage for the page";

#[derive(Default)]
pub(crate) struct Browser;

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

    // Browsers have no lock that can be taken here. The focus serves as one: only the tab that has it plays.
    fn update_save(
        &mut self,
        change: &mut dyn FnMut(Option<&str>) -> SaveChange,
    ) -> Result<Saved, String> {
        let storage = window().local_storage().ok().flatten().ok_or(BLOCKED)?;
        update(&storage, change).map_err(cause)
    }

    fn export(&mut self, file_name: &str, json: &str) -> Result<String, String> {
        files::download(file_name, json).map_err(cause)?;
        Ok(file_name.into())
    }
}

fn update(
    storage: &Storage,
    change: &mut dyn FnMut(Option<&str>) -> SaveChange,
) -> Result<Saved, JsValue> {
    let old = storage.get_item(SAVE_KEY)?;
    let (text, set_aside) = match change(old.as_deref()) {
        SaveChange::Keep => return Ok(Saved::default()),
        SaveChange::Write(text) => (text, None),
        SaveChange::SetAsideAndWrite(text) => {
            (text, Some(set_aside(storage, &old.unwrap_or_default())?))
        }
    };
    storage.set_item(SAVE_KEY, &text)?;
    Ok(Saved { set_aside })
}

/// Keeps a damaged save under a key that holds nothing yet, and says where.
fn set_aside(storage: &Storage, damaged: &str) -> Result<String, JsValue> {
    let mut number = 1_u32;
    loop {
        let key = format!("{SAVE_KEY}.damaged-{number}");
        if storage.get_item(&key)?.is_none() {
            storage.set_item(&key, damaged)?;
            return Ok(format!("{key} in this browser's local storage"));
        }
        number += 1;
    }
}

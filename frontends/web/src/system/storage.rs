//! The site's local storage, with errors in a player's words.

use js_sys::Object;
use snake_app::{SaveChange, Saved};
use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::dom::window;

pub(crate) const SAVE_KEY: &str = "snake.save";
const BLOCKED: &str = "this browser blocks storage for the page. Allow site data in its settings";
const FULL: &str =
    "this browser's storage for the page is full. Free some space, or export your save";

fn open() -> Result<Storage, String> {
    window().local_storage().ok().flatten().ok_or_else(|| BLOCKED.into())
}

pub(super) fn get(key: &str) -> Result<Option<String>, String> {
    open()?.get_item(key).map_err(|_| BLOCKED.into())
}

/// Stores the text, or with none removes the key. The only error that the standard gives `setItem` is the quota's.
pub(super) fn set(key: &str, text: Option<&str>) -> Result<(), String> {
    let storage = open()?;
    let stored = text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text));
    stored.map_err(|_| FULL.into())
}

pub(super) fn keys() -> impl Iterator<Item = String> {
    let keys = open().map(|storage| Object::keys(&storage)).unwrap_or_default();
    keys.into_iter().filter_map(|key: JsValue| key.as_string())
}

/// Browsers have no lock that can be taken without waiting. The focus serves as one: only the tab that has it plays.
pub(super) fn update_save(
    change: &mut dyn FnMut(Option<&str>) -> SaveChange,
) -> Result<Saved, String> {
    let old = get(SAVE_KEY)?;
    let (text, set_aside) = match change(old.as_deref()) {
        SaveChange::Keep => return Ok(Saved::default()),
        SaveChange::Write(text) => (text, None),
        SaveChange::SetAsideAndWrite(text) => (text, Some(set_aside(&old.unwrap_or_default())?)),
    };
    set(SAVE_KEY, Some(&text))?;
    Ok(Saved { set_aside })
}

/// Keeps a damaged save under a key that holds nothing else, and says where.
fn set_aside(damaged: &str) -> Result<String, String> {
    let mut number = 1_u32;
    loop {
        let key = format!("{SAVE_KEY}.damaged-{number}");
        if get(&key)?.is_none_or(|kept| kept == damaged) {
            set(&key, Some(damaged))?;
            return Ok(format!("{key} in this browser's local storage"));
        }
        number += 1;
    }
}

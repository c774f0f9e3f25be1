//! Rounds in play, each under a key of its own. A tab holds one by a Web Lock, which ends with the tab.

use std::cell::RefCell;

use js_sys::futures::spawn_local;
use js_sys::{Array, Date, Function, Promise, Reflect};
use snake_app::{Input, RoundStore};
use wasm_bindgen::prelude::*;

use super::storage;
use crate::inputs::send;

const PREFIX: &str = "snake.round.";

// web-sys has these only among its unstable bindings. A page that is not secure has no locks, so the calls throw.
#[wasm_bindgen(js_namespace = ["navigator", "locks"])]
extern "C" {
    #[wasm_bindgen(catch)]
    fn request(name: &str, while_held: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch)]
    fn query() -> Result<Promise, JsValue>;
}

thread_local! {
    /// The rounds that no tab held when the browser was last asked.
    static UNHELD: RefCell<Vec<u64>> = RefCell::default();
}

/// The rounds that this tab holds, each with the function that releases its lock.
#[derive(Default)]
pub(super) struct Rounds(Vec<(u64, Function)>);

impl Rounds {
    fn holds(&self, id: u64) -> bool {
        self.0.iter().any(|(held, _)| *held == id)
    }

    fn hold(&mut self, id: u64) {
        if !self.holds(id) {
            let released = Promise::new(&mut |release, _| self.0.push((id, release)));
            let _ = request(&key(id), &Closure::once_into_js(|| released));
        }
    }

    /// When it was last kept, and its text.
    fn read(&self, id: u64) -> Option<(u64, String)> {
        let is_available = self.holds(id) || UNHELD.with_borrow(|unheld| unheld.contains(&id));
        let stored = storage::get(&key(id)).ok()?.filter(|_| is_available)?;
        let (time, text) = stored.split_once(' ')?;
        Some((time.parse().ok()?, text.into()))
    }
}

impl RoundStore for Rounds {
    fn keep(&mut self, id: u64, text: String) -> Result<(), String> {
        self.hold(id);
        storage::set(&key(id), Some(&format!("{} {text}", Date::now() as u64)))
    }

    fn remove(&mut self, id: u64) {
        let _ = storage::set(&key(id), None);
        for (_, release) in self.0.extract_if(.., |(held, _)| *held == id) {
            let _ = release.call0(&JsValue::NULL);
        }
    }

    fn left(&mut self) -> Vec<(u64, String)> {
        spawn_local(async {
            if find_unheld().await {
                send(Input::FocusGained);
            }
        });
        let mut left = Vec::new();
        for (id, (time, text)) in stored().filter_map(|id| Some((id, self.read(id)?))) {
            left.insert(left.partition_point(|(earlier, _)| *earlier < time), (time, (id, text)));
        }
        left.into_iter().map(|(_, round)| round).collect()
    }

    fn claim(&mut self, id: u64) -> Option<String> {
        let (_, text) = self.read(id)?;
        self.hold(id);
        Some(text)
    }
}

/// Asks the browser which rounds no tab holds, and says whether that has changed.
pub(crate) async fn find_unheld() -> bool {
    let locked = lock_names().await.unwrap_or_default();
    let unheld: Vec<_> = stored().filter(|&id| !locked.contains(&key(id))).collect();
    UNHELD.replace(unheld.clone()) != unheld
}

async fn lock_names() -> Result<Vec<String>, JsValue> {
    let held: Array = Reflect::get(&query()?.await?, &"held".into())?.unchecked_into();
    let name = |lock| Reflect::get(&lock, &"name".into()).ok()?.as_string();
    Ok(held.into_iter().filter_map(name).collect())
}

fn key(id: u64) -> String {
    format!("{PREFIX}{id}")
}

fn stored() -> impl Iterator<Item = u64> {
    storage::keys().filter_map(|key| key.strip_prefix(PREFIX)?.parse().ok())
}

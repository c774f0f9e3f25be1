//! Replays, mazes and saves as files, out and in.

use js_sys::Array;
use snake_app::{Input, MAX_REPLAY_BYTES};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, FileList, FileReader, HtmlElement, Url};

use crate::dom::find;
use crate::inputs::send;

pub(crate) fn download(file_name: &str, json: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options)?;
    let link: HtmlElement = find("#download").unwrap_throw();
    // Each file is kept until the next, since nothing says when the browser has finished with it.
    if let Some(previous) = link.get_attribute("href") {
        Url::revoke_object_url(&previous)?;
    }
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
    link.set_attribute("download", file_name)?;
    link.click();
    Ok(())
}

pub(crate) fn pick() {
    find::<HtmlElement>("#picker").unwrap_throw().click();
}

/// Reads the first of the files that the player picked or dropped, and sends it to the app.
pub(crate) fn open(files: Option<FileList>) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    let name = file.name();
    if file.size() > MAX_REPLAY_BYTES as f64 {
        let limit = MAX_REPLAY_BYTES >> 20;
        return send(Input::Notice(format!("Cannot open {name}: it is larger than {limit} MiB.")));
    }
    let reader = FileReader::new().unwrap_throw();
    let finished = reader.clone();
    let deliver = Closure::once_into_js(move || {
        send(match finished.result().ok().and_then(|text| text.as_string()) {
            Some(text) => Input::OpenFile { name, text },
            None => Input::Notice(format!("Cannot open {name}: the browser cannot read it.")),
        });
    });
    reader.set_onloadend(Some(deliver.unchecked_ref()));
    reader.read_as_text(&file).unwrap_throw();
}

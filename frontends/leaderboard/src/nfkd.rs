//! Unicode's compatibility decomposition, which never changes for a character once it is assigned.

#[cfg(not(all(feature = "js", target_family = "wasm")))]
pub(crate) fn nfkd(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}

#[cfg(all(feature = "js", target_family = "wasm"))]
pub(crate) fn nfkd(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}

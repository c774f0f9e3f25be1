//! What needs Unicode's tables. A web page borrows the browser's.

#[cfg(not(all(feature = "js", target_family = "wasm")))]
mod tables {
    use unicode_normalization::UnicodeNormalization;
    use unicode_segmentation::UnicodeSegmentation;

    /// The compatibility decomposition, which never changes for a character once it is assigned.
    pub(crate) fn nfkd(text: &str) -> String {
        text.nfkd().collect()
    }

    /// How many `char`s each grapheme cluster has.
    pub(crate) fn grapheme_lengths(text: &str) -> Vec<usize> {
        text.graphemes(true).map(|grapheme| grapheme.chars().count()).collect()
    }
}

#[cfg(all(feature = "js", target_family = "wasm"))]
mod tables {
    use js_sys::{Array, Intl::Segmenter, JsString, Object};

    pub(crate) fn nfkd(text: &str) -> String {
        JsString::from(text).normalize("NFKD").into()
    }

    pub(crate) fn grapheme_lengths(text: &str) -> Vec<usize> {
        let graphemes = Segmenter::new(&Array::new(), &Object::new()).segment(text);
        let mut start = 0;
        let next = || {
            let grapheme = graphemes.containing(start)?.segment();
            start += grapheme.length();
            Some(String::from(grapheme).chars().count())
        };
        std::iter::from_fn(next).collect()
    }
}

pub(crate) use tables::{grapheme_lengths, nfkd};
